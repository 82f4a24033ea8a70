import seedrandom from 'seedrandom'
import { balancedDealer, SEED_END } from './balanced/dealer'
import { stepsFor } from './balanced/even-out'
import { type DealName, hashSeed, shuffleDeal, teamSeedStem } from './deal'
import { formatInstant } from './instant'
import { type MissingFlag, MissingFlagTally } from './missing-flags'
import type { Plan } from './plan'
import { testUniformity, type Uniformity } from './uniformity'
import { secondsOf, type Workload, WorkloadTally } from './workload'

export const MAX_GAMES = 1_000_000
export const LARGEST_TEAM = 100
const DEFAULT_GAMES = 10_000
const DEFAULT_BALANCED_GAMES = 400
const REPORTS = 200
const QUICK_GAMES = [200, 100, 50, 20, 10]
const FEWEST_GAMES = 5
const QUICK_STEPS = 3_000_000
/** Choosing puzzles for their flags takes about this many steps for each pair of things that need one. */
const FLAG_STEPS = 40
/** Roughly how many of the app's deals take as long as a balanced one. */
const SLOWER = 200

const CODE_LETTERS = 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789'
const CODE_LENGTH = 6
/** Teams start at some moment of 2026. */
const SEASON = { from: 1_767_225_600_000, length: 365 * 86_400_000 }
const HOUR = 3_600_000

export interface Trial {
  readonly fewestPlayers: number
  readonly mostPlayers: number
  /** For each team size. */
  readonly games: number
  readonly seed: string
  /** The deal that is reported in full. It is the app's unless it is given. */
  readonly deal?: DealName
}

export type SizeTrial = Pick<Trial, 'games' | 'seed' | 'deal'> & { readonly players: number }

export interface ObjectResult {
  /** By roster place and then by the object's puzzle: the games in which that player got that puzzle. */
  readonly counts: readonly (readonly number[])[]
  /** By the object's puzzle: the games in which nobody got it. */
  readonly unseen: readonly number[]
  /** Players who get a puzzle that a teammate also has. It is the same in every game. */
  readonly sharing: number
  readonly uniformity?: Uniformity
}

/** What the two deals are compared by. */
export interface Figures {
  readonly games: number
  readonly workload?: Workload
  /** The number of games in which a team is stuck because a flag is never set. */
  readonly brokenGames: number
}

export interface SizeResult extends Figures {
  readonly players: number
  /** In the plan's order. */
  readonly objects: readonly ObjectResult[]
  /** For each of the plan's knots. */
  readonly patterns: readonly ObjectResult[]
  readonly missingFlags: readonly MissingFlag[]
  readonly deals: Readonly<Record<DealName, Figures>>
}

/** Gives a team code and a start time, as a real team has, so that the test covers the real seeds and their hash. */
function teamsFrom(seed: string): () => string {
  const random = seedrandom.alea(seed)
  // Writing out a date is slow, so each hour of the season and each second of an hour is written once.
  const [hours, seconds] = [new Map<number, string>(), new Map<number, string>()]
  const part = (known: Map<number, string>, at: number, from: number, to: number): string =>
    known.get(at) ?? known.set(at, formatInstant(at).slice(from, to)).get(at) ?? ''
  return () => {
    let code = ''
    while (code.length < CODE_LENGTH) code += CODE_LETTERS[Math.floor(random() * CODE_LETTERS.length)]
    const at = SEASON.from + Math.floor(random.double() * SEASON.length)
    const [past, fraction] = [at % HOUR, at % 1000]
    const time = part(hours, at - past, 0, 14) + part(seconds, past - fraction, 14, 20)
    return teamSeedStem(code, `${time}${String(fraction).padStart(3, '0')}Z`)
  }
}

/** How many teams of one size the balanced deal gets through in about a quarter of a second. */
function quickGames({ objects, story }: Plan, players: number): number {
  const cells = players * objects.filter(({ dealt }) => dealt.length > 0).length
  const waiting = story.filter(({ requires }) => requires.length > 0).length
  const steps = stepsFor(cells) + 10 * cells + FLAG_STEPS * waiting * waiting
  return QUICK_GAMES.find((games) => games * steps <= QUICK_STEPS) ?? FEWEST_GAMES
}

/** Unless told otherwise, a simulation is small enough to finish in seconds. */
export function defaultGames(plan: Plan, name: DealName, mostPlayers: number): number {
  return name === 'app' ? DEFAULT_GAMES : Math.min(DEFAULT_BALANCED_GAMES, 4 * quickGames(plan, mostPlayers))
}

/** The games of one team size, and the first of the same teams under the other deal. `onProgress` gets the share that is done. */
export function simulate(plan: Plan, trial: SizeTrial, onProgress?: (done: number) => void): SizeResult {
  const { players, games, deal = 'app' } = trial
  const balancedGames = deal === 'balanced' ? games : Math.min(games, quickGames(plan, players))
  const appShare = games / (games + balancedGames * SLOWER)
  const results = {
    app: play(plan, { ...trial, deal: 'app' }, (done) => onProgress?.(done * appShare)),
    balanced: play(plan, { ...trial, deal: 'balanced', games: balancedGames }, (done) =>
      onProgress?.(appShare + done * (1 - appShare)),
    ),
  }
  const figuresOf = ({ games, workload, brokenGames }: Figures): Figures => ({ games, workload, brokenGames })
  return { ...results[deal], deals: { app: figuresOf(results.app), balanced: figuresOf(results.balanced) } }
}

function play(plan: Plan, trial: SizeTrial, onProgress: (done: number) => void): Omit<SizeResult, 'deals'> {
  const { players, games, seed } = trial
  const nextTeam = teamsFrom(`${seed} ${players}`)
  const seconds = secondsOf(plan)
  const [workload, flags] = [new WorkloadTally(plan, seconds), new MissingFlagTally(plan)]
  const dealer = trial.deal === 'balanced' ? balancedDealer(plan) : undefined
  const tallies = plan.objects.map(({ id, dealt }) => new Tally(id, dealt.length, players))
  const knots = plan.knots.map(({ id, patterns }) => new Tally(id, patterns.length, players))
  const loads = new Float64Array(players)
  const lastDealtIn = new Int32Array(plan.puzzles.length)
  const stride = Math.ceil(games / REPORTS)
  for (let game = 1; game <= games; game++) {
    const stem = hashSeed(nextTeam())
    const balanced = dealer?.(hashSeed(SEED_END, stem), players)
    loads.fill(0)
    for (let index = 0; index < tallies.length; index++) {
      const tally = tallies[index]
      const dealt = plan.objects[index]?.dealt
      if (!tally || !dealt?.length) continue
      const columns = balanced?.[index] ?? tally.deal(stem)
      tally.add(columns)
      for (let player = 0; player < players; player++) {
        const puzzle = dealt[columns[player] ?? 0] ?? 0
        loads[player] = (loads[player] ?? 0) + (seconds[puzzle] ?? 0)
        lastDealtIn[puzzle] = game
      }
    }
    for (const knot of knots) knot.add(knot.deal(stem))
    workload.add(loads)
    flags.add(game, lastDealtIn)
    if (game % stride === 0) onProgress(game / games)
  }
  return {
    players,
    games,
    // The balanced deal prefers some puzzles on purpose, so it is not tested for uniformity.
    objects: tallies.map((tally) => tally.result(games, !dealer)),
    patterns: knots.map((knot) => knot.result(games, true)),
    workload: workload.workload,
    brokenGames: flags.games,
    missingFlags: flags.missing,
  }
}

/** Counts who gets which of an object's puzzles, or of a knot's patterns. */
class Tally {
  private readonly order: Int32Array
  private readonly seats: Int32Array
  private readonly columns: Int32Array
  private readonly cells: Int32Array

  constructor(
    private readonly id: string,
    private readonly puzzles: number,
    private readonly players: number,
  ) {
    this.order = new Int32Array(puzzles)
    this.seats = new Int32Array(players)
    this.columns = new Int32Array(players)
    this.cells = new Int32Array(players * puzzles)
  }

  /** The app's deal: by player, the place of their puzzle. */
  deal(stem: number): Int32Array {
    const { order, seats, columns } = this
    shuffleDeal(hashSeed(this.id, stem), order, seats)
    for (let turn = 0; turn < seats.length; turn++) columns[seats[turn] ?? 0] = order[turn % order.length] ?? 0
    return columns
  }

  add(columns: Int32Array): void {
    for (let player = 0; player < columns.length; player++) {
      const cell = player * this.puzzles + (columns[player] ?? 0)
      this.cells[cell] = (this.cells[cell] ?? 0) + 1
    }
  }

  result(games: number, isTested: boolean): ObjectResult {
    const { players, puzzles, cells } = this
    const counts = Array.from({ length: players }, (_, player) => [
      ...cells.subarray(player * puzzles, (player + 1) * puzzles),
    ])
    // With fewer players than puzzles, a puzzle is dealt at most once in a game. Otherwise it always is.
    const unseen = Array.from({ length: puzzles }, (_, column) =>
      players < puzzles ? counts.reduce((left, row) => left - (row[column] ?? 0), games) : 0,
    )
    const sharing = Math.min(players, puzzles > 0 ? 2 * Math.max(0, players - puzzles) : 0)
    return { counts, unseen, sharing, uniformity: isTested ? testUniformity(counts, games) : undefined }
  }
}
