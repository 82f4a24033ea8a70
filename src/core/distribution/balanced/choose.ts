import { groupBy, sumOf } from '../../group'
import type { Mulberry32 } from '../deal'
import type { Blocked, FlagWatch } from '../flag-watch'
import { displaced, setCounts, type Table } from './table'

/** A stuck team is worse than any number of changes, and a change is worse than any number of locked puzzles. */
const COSTS = { stuck: 2 ** 36, change: 2 ** 18, locked: 1 }
/** Each pass tries this many choices, and two more for each puzzle that waits for a flag. */
const TRIES = { stuck: 400, locked: 20 }
/** The tries of one pass times the size of one. */
const MAX_WORK = 2_000_000
/** One move in `odds` that sticks one more puzzle is accepted. */
const WANDER = { tries: 4000, work: 4_000_000, odds: 8 }
/** How many blocked puzzles are compared, to find the one with the fewest ways out. */
const COMPARED = 32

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
  choose(random: Mulberry32): void {
    if (this.partial.length === 0) return
    if (!this.search('stuck')) this.wander(random)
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
   * is given up. Each demand can only add changes, so the changes so far are a bound. True if it ran to its end.
   */
  private search(aim: keyof typeof TRIES): boolean {
    let best = { cost: this.penalty() + this.changes(), counts: this.snapshot() }
    let tries = Math.min(TRIES[aim] + 2 * this.watch.waiting.length, MAX_WORK / this.size)
    const givenUp = new Set<number>()
    const visit = (lost: number): void => {
      const changed = this.changes()
      if (lost + changed >= best.cost || tries-- <= 0) return
      const blocked = this.blocked()
      const cost = changed + sumOf(blocked.map(costOf))
      if (cost < best.cost) best = { cost, counts: this.snapshot() }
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
    this.restore(best.counts)
    return tries >= 0
  }

  /** For a story too tangled to search in order: mends one stuck puzzle at a time, and at times accepts a worse deal. */
  private wander(random: Mulberry32): void {
    const pick = <Item>(items: readonly Item[]): Item | undefined => items[random.below(items.length)]
    const judge = (): { stuck: Blocked[]; cost: number } => {
      const stuck = this.blocked().filter(({ isMet }) => isMet)
      return { stuck, cost: stuck.length * COSTS.stuck + this.changes() }
    }
    let now = judge()
    let best = { cost: now.cost, counts: this.snapshot() }
    for (let tries = Math.min(WANDER.tries, WANDER.work / this.size); tries > 0 && now.stuck.length > 0; tries--) {
      const victim = pick(now.stuck)
      const way = victim && pick(this.waysOut(victim))
      if (!way) continue
      const [{ counts, ranked }, column, isDealt] = way
      const other = pick(ranked.filter((each) => counts[each] === Number(isDealt))) ?? column
      const swap = (): void => {
        ;[counts[column], counts[other]] = [counts[other] ?? 0, counts[column] ?? 0]
      }
      swap()
      const next = judge()
      const worse = next.stuck.length - now.stuck.length
      if (worse > 0 && random.below(WANDER.odds * worse * worse) > 0) swap()
      else now = next
      if (now.cost < best.cost) best = { cost: now.cost, counts: this.snapshot() }
    }
    this.restore(best.counts)
  }

  private changes(): number {
    return sumOf(this.partial.map(displaced)) * COSTS.change
  }

  private snapshot(): Int32Array[] {
    return this.partial.map(({ counts }) => counts.slice())
  }

  private restore(snapshot: readonly Int32Array[]): void {
    for (const [index, { counts }] of this.partial.entries()) counts.set(snapshot[index] ?? [])
  }

  private waysOut({ puzzle, isMet, keys }: Blocked): Demand[] {
    const undecided = (each: number, isDealt: boolean): Demand[] =>
      (this.places.get(each) ?? []).flatMap(([table, column]) =>
        this.demands.get(table)?.has(column) || (table.counts[column] === 1) === isDealt
          ? []
          : [[table, column, isDealt] as const],
      )
    const dropping = isMet && !this.alwaysDealt.has(puzzle) ? undecided(puzzle, false) : []
    return [...keys().flatMap((each) => undecided(each, true)), ...dropping]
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
