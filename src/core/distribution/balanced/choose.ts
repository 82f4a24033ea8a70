import { groupBy, sumOf } from '../../group'
import type { Blocked, FlagWatch } from '../flag-watch'
import { displaced, setCounts, type Table } from './table'

/** A stuck team is worse than any number of changes, and a change is worse than any number of locked puzzles. */
const COSTS = { stuck: 2 ** 36, change: 2 ** 18, locked: 1 }
/** Each pass tries this many choices, and two more for each puzzle that waits for a flag. */
const TRIES = { stuck: 400, locked: 20 }
/** The tries of one pass times the size of one. */
const MAX_WORK = 2_000_000
/** How many blocked puzzles are compared, to find the one with the fewest ways out. */
const COMPARED = 8

/** Something to try: that this column is dealt, or that it is not. */
type Demand = readonly [table: Table, column: number, isDealt: boolean]

/** Decides which puzzles are dealt where a team is too small for all of them, so that needed flags are set. */
export class Chooser {
  private readonly partial: readonly Table[]
  private readonly places: ReadonlyMap<number, readonly (readonly [Table, number])[]>
  private readonly alwaysDealt: ReadonlySet<number>
  private readonly demands = new Map<Table, Map<number, boolean>>()
  /** Roughly the work of judging one choice. */
  readonly size: number

  constructor(
    tables: readonly Table[],
    private readonly watch: FlagWatch,
  ) {
    const isWatched = ({ puzzles }: Table): boolean => puzzles.some((puzzle) => watch.isWatched(puzzle))
    this.partial = tables.filter((table) => table.share === 0 && isWatched(table))
    this.alwaysDealt = new Set(tables.flatMap(({ share, puzzles }) => (share > 0 ? puzzles : [])))
    const places = this.partial.flatMap((table) => table.ranked.map((column) => [table, column] as const))
    this.places = groupBy(places, ([{ puzzles }, column]) => [puzzles[column] ?? 0])
    this.size = watch.size + places.length
  }

  /** Sets the tables' counts. */
  choose(): void {
    if (this.partial.length === 0) return
    this.search('stuck')
    this.search('locked')
  }

  /** Whether dealing one column in place of another could keep a flag from a puzzle. */
  isAtStake({ share, puzzles }: Table, from: number, to: number): boolean {
    return share === 0 && (this.watch.isSource(puzzles[from] ?? 0) || this.watch.isWaiting(puzzles[to] ?? 0))
  }

  /** What the puzzles that lack their flags cost, with the counts as they are. */
  penalty(): number {
    return this.partial.length === 0 ? 0 : sumOf(this.blocked().map(costOf))
  }

  private blocked(): Blocked[] {
    return this.watch.blocked(
      (puzzle) =>
        this.alwaysDealt.has(puzzle) ||
        (this.places.get(puzzle)?.some(([{ counts }, column]) => counts[column] === 1) ?? false),
    )
  }

  /**
   * Branch and bound. A blocked puzzle is mended by dealing something on the way to it, or by not dealing it, or else
   * is given up. Each demand can only add changes, so the changes so far are a bound.
   */
  private search(aim: keyof typeof TRIES): void {
    const snapshot = (): Int32Array[] => this.partial.map(({ counts }) => counts.slice())
    const changes = (): number => sumOf(this.partial.map(displaced)) * COSTS.change
    let best = { cost: this.penalty() + changes(), counts: snapshot() }
    let tries = Math.min(TRIES[aim] + 2 * this.watch.waiting.length, MAX_WORK / this.size)
    const givenUp = new Set<number>()
    const visit = (lost: number): void => {
      const changed = changes()
      if (lost + changed >= best.cost || tries-- <= 0) return
      const blocked = this.blocked()
      const cost = changed + sumOf(blocked.map(costOf))
      if (cost < best.cost) best = { cost, counts: snapshot() }
      const open = blocked.filter(({ puzzle }) => !givenUp.has(puzzle))
      const stuck = open.filter(({ isMet }) => isMet)
      const [next] = (stuck.length > 0 || aim === 'stuck' ? stuck : open)
        .slice(0, COMPARED)
        .map((victim) => ({ victim, ways: this.waysOut(victim) }))
        .sort((left, right) => left.ways.length - right.ways.length)
      if (!next) return
      for (const [table, column, isDealt] of next.ways) {
        if (this.demand(table, column, isDealt)) visit(lost)
        // The later branches need not try it again.
        if (!this.demand(table, column, !isDealt)) break
      }
      for (const [table, column] of next.ways) this.demand(table, column, undefined)
      givenUp.add(next.victim.puzzle)
      visit(lost + costOf(next.victim))
      givenUp.delete(next.victim.puzzle)
    }
    for (const table of this.partial) this.fill(table)
    visit(0)
    for (const [index, { counts }] of this.partial.entries()) counts.set(best.counts[index] ?? [])
  }

  private waysOut({ puzzle, isMet, behind }: Blocked): Demand[] {
    const undecided = (each: number, isDealt: boolean): Demand[] =>
      (this.places.get(each) ?? []).flatMap(([table, column]) =>
        this.demands.get(table)?.has(column) || (table.counts[column] === 1) === isDealt
          ? []
          : [[table, column, isDealt] as const],
      )
    const dropping = isMet && !this.alwaysDealt.has(puzzle) ? undecided(puzzle, false) : []
    return [...behind().flatMap((each) => undecided(each, true)), ...dropping]
  }

  /** False if the table cannot meet all of its demands. */
  private demand(table: Table, column: number, isDealt: boolean | undefined): boolean {
    const demands = this.demands.get(table) ?? new Map<number, boolean>()
    this.demands.set(table, demands)
    if (isDealt === undefined) demands.delete(column)
    else demands.set(column, isDealt)
    return this.fill(table)
  }

  private fill(table: Table): boolean {
    const demands = this.demands.get(table)
    const withDemand = (demand?: boolean): number[] => table.ranked.filter((column) => demands?.get(column) === demand)
    const [wanted, free] = [withDemand(true), withDemand(undefined)]
    setCounts(table, [...wanted, ...free].slice(0, table.extra))
    return wanted.length <= table.extra && wanted.length + free.length >= table.extra
  }
}

const costOf = ({ isMet }: Blocked): number => (isMet ? COSTS.stuck : COSTS.locked)
