import { buildStory, type StoryNode } from '../story/graph'
import { Playthrough } from '../story/playthrough'
import { threadsOf, ungated } from '../story/threads'
import { listNames } from '../text/words'
import type { Plan } from './plan'

export interface MissingFlag {
  /** Indexes of the plan's puzzles. */
  readonly waiting: number
  readonly leftOut: readonly number[]
  readonly flag: string
  readonly games: number
}

/** Counts the games in which a team meets a puzzle that it cannot start, because the deal left out the way to its flag. */
export class MissingFlagTally {
  games = 0
  private readonly victims = new Map<StoryNode, { causes: Set<StoryNode>; games: number }>()
  /** For each node of the story that is watched, its index in the plan. */
  private readonly planIndexes: readonly number[]
  private readonly start: Playthrough
  /** The levels that wait for a flag, and would get it if everything were dealt. */
  private readonly waiting: readonly StoryNode[]

  constructor(private readonly plan: Plan) {
    const isSure = ({ index }: StoryNode): boolean => plan.puzzles[index]?.isAlwaysPlayed ?? true
    const whole = Playthrough.start(buildStory(plan.story)).finish((level) => (isSure(level) ? 'both' : 'wait'))
    // Only the threads that a deal can break are played in each game.
    const watched = threadsOf(whole)
      .filter((thread) => thread.length > 1 && !thread.every(isSure))
      .flat()
    this.planIndexes = watched.map(({ index }) => index)
    this.start = Playthrough.start(ungated(watched, whole))
    const full = this.start.copy().finish(() => 'both')
    this.waiting = this.start.story.nodes.filter(
      (node) => node.type === 'level' && full.has(node) && !this.start.has(node),
    )
  }

  /** `lastDealtIn` holds, for each of the plan's puzzles, the number of the last game that dealt it. */
  add(game: number, lastDealtIn: Int32Array): void {
    if (this.waiting.length === 0) return
    const isPlayed = (node: StoryNode): boolean => {
      const index = this.planIndexOf(node)
      // With timelines, the app shows nobody what they were dealt.
      return (
        (lastDealtIn[index] === game && !this.plan.usesTimeline) || (this.plan.puzzles[index]?.isAlwaysPlayed ?? true)
      )
    }
    const play = this.start.copy().finish((level) => (isPlayed(level) ? 'both' : 'wait'))
    const stuck = this.waiting.filter((node) => !play.has(node) && isPlayed(node))
    if (stuck.length === 0) return
    this.games++
    for (const victim of stuck) {
      const causes = leftOutBefore(victim, play, isPlayed)
      if (causes.length === 0) continue
      const tally = this.victims.get(victim) ?? { causes: new Set(), games: 0 }
      for (const cause of causes) tally.causes.add(cause)
      tally.games++
      this.victims.set(victim, tally)
    }
  }

  /** The commonest first. */
  get missing(): MissingFlag[] {
    return [...this.victims]
      .map(([victim, { causes, games }]) => ({
        waiting: this.planIndexOf(victim),
        flag: victim.requires[0] ?? '',
        leftOut: [...causes].map((cause) => this.planIndexOf(cause)),
        games,
      }))
      .sort((left, right) => right.games - left.games)
  }

  private planIndexOf({ index }: StoryNode): number {
    return this.planIndexes[index] ?? 0
  }
}

/** The puzzles that would have led straight to the victim, or through game flags alone. */
function leftOutBefore(victim: StoryNode, play: Playthrough, isPlayed: (node: StoryNode) => boolean): StoryNode[] {
  const causes: StoryNode[] = []
  const behind = new Set([victim])
  for (const { needs } of behind) {
    for (const need of needs) {
      for (const { node } of play.isMet(need) ? [] : need.sources) {
        if (node.type === 'flag') behind.add(node)
        else if (!isPlayed(node)) causes.push(node)
      }
    }
  }
  return causes
}

export function describeMissing({ puzzles }: Plan, { waiting, flag, leftOut }: MissingFlag): string {
  const [victim, ...causes] = [waiting, ...leftOut].map((index) => `"${puzzles[index]?.name}"`)
  return `stuck at ${victim}, which needs ${flag}, for want of ${listNames(causes)}`
}

/** For one team, which was dealt the puzzles with these ids. */
export function missingFor(plan: Plan, dealtIds: ReadonlySet<string>): MissingFlag[] {
  const tally = new MissingFlagTally(plan)
  tally.add(
    1,
    Int32Array.from(plan.puzzles, ({ id }) => Number(dealtIds.has(id))),
  )
  return tally.missing
}
