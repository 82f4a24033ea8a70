import { listNames } from '../text/words'
import { FlagWatch } from './flag-watch'
import type { Plan } from './plan'

export interface MissingFlag {
  /** Indexes of the plan's puzzles. */
  readonly waiting: number
  readonly leftOut: readonly number[]
  /** Puzzles that lead to the flag, but are further down a timeline than the team can get. */
  readonly later: readonly number[]
  readonly flag: string
  readonly games: number
}

/** Counts the games in which a team meets a puzzle that it cannot start, because the way to its flag was not dealt or comes later. */
export class MissingFlagTally {
  games = 0
  private readonly victims = new Map<number, { flag: string; causes: Set<number>; games: number }>()
  private readonly watch: FlagWatch

  constructor(private readonly plan: Plan) {
    this.watch = new FlagWatch(plan)
  }

  /** `lastDealtIn` holds, for each of the plan's puzzles, the number of the last game that dealt it. */
  add(game: number, lastDealtIn: Int32Array): void {
    const stuck = this.watch.blocked((puzzle) => lastDealtIn[puzzle] === game).filter(({ isMet }) => isMet)
    if (stuck.length === 0) return
    this.games++
    for (const victim of stuck) {
      const causes = victim.causes()
      if (causes.length === 0) continue
      const tally = this.victims.get(victim.puzzle) ?? { flag: victim.flag, causes: new Set(), games: 0 }
      for (const cause of causes) tally.causes.add(cause)
      tally.games++
      this.victims.set(victim.puzzle, tally)
    }
  }

  /** The commonest first. */
  get missing(): MissingFlag[] {
    const isOnTimeline = (index: number): boolean => this.plan.puzzles[index]?.isOnTimeline ?? false
    return [...this.victims]
      .map(([waiting, { flag, causes, games }]) => ({
        waiting,
        flag,
        leftOut: [...causes].filter((index) => !isOnTimeline(index)),
        later: [...causes].filter(isOnTimeline),
        games,
      }))
      .sort((left, right) => right.games - left.games)
  }
}

const namesIn = ({ puzzles }: Plan, indexes: readonly number[]): string =>
  listNames(indexes.map((index) => `"${puzzles[index]?.name}"`))

export function describeMissing(plan: Plan, { waiting, flag, leftOut, later }: MissingFlag): string {
  const causes = [
    leftOut.length > 0 && `for want of ${namesIn(plan, leftOut)}`,
    later.length > 0 && `since ${namesIn(plan, later)} ${later.length === 1 ? 'comes' : 'come'} too late on a timeline`,
  ]
  return `stuck at ${namesIn(plan, [waiting])}, which needs ${flag}, ${causes.filter(Boolean).join(', and ')}`
}

export function describeRemedy(plan: Plan, { waiting, leftOut, later }: MissingFlag): string {
  const victim = namesIn(plan, [waiting])
  return later.length > 0
    ? `Move ${namesIn(plan, later)} up, so that everyone plays ${later.length === 1 ? 'it' : 'them'} before ${victim}.`
    : `Put ${namesIn(plan, leftOut)} on a timeline, where everyone plays ${leftOut.length === 1 ? 'it' : 'them'} before ${victim}.`
}

/** For one team, which was dealt the puzzles with these ids. */
export function missingFor(plan: Plan, dealtIds: ReadonlySet<string>): MissingFlag[] {
  const tally = new MissingFlagTally(plan)
  const lastDealtIn = Int32Array.from(plan.puzzles, ({ id }) => Number(dealtIds.has(id)))
  tally.add(1, lastDealtIn)
  return tally.missing
}
