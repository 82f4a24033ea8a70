import { buildStory, type StoryNode } from '../story/graph'
import { Playthrough } from '../story/playthrough'
import { threadsOf, ungated } from '../story/threads'
import type { Plan } from './plan'

export interface MissingFlag {
  /** Indexes of the plan's puzzles. */
  readonly leftOut: number
  readonly waiting: number
  readonly flag: string
  readonly games: number
}

/** Counts the games in which a team meets a puzzle that it cannot start, because the deal left out the way to its flag. */
export class MissingFlagTally {
  games = 0
  private readonly causes = new Map<StoryNode, MissingFlag>()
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
      return lastDealtIn[index] === game || (this.plan.puzzles[index]?.isAlwaysPlayed ?? true)
    }
    const play = this.start.copy().finish((level) => (isPlayed(level) ? 'both' : 'wait'))
    const stuck = this.waiting.filter((node) => !play.has(node) && isPlayed(node))
    if (stuck.length === 0) return
    this.games++
    const blamed = new Set<StoryNode>()
    for (const victim of stuck) {
      const behind = new Set([victim])
      for (const { needs } of behind) {
        for (const need of needs) {
          for (const { node } of play.isMet(need) ? [] : need.sources) {
            if (node.type === 'flag') behind.add(node)
            else if (!isPlayed(node) && !blamed.has(node)) this.blame(node, victim, need.flag, blamed)
          }
        }
      }
    }
  }

  /** The commonest first. */
  get missing(): MissingFlag[] {
    return [...this.causes.values()].sort((left, right) => right.games - left.games)
  }

  private planIndexOf({ index }: StoryNode): number {
    return this.planIndexes[index] ?? 0
  }

  private blame(node: StoryNode, victim: StoryNode, flag: string, blamed: Set<StoryNode>): void {
    const known = this.causes.get(node) ?? {
      leftOut: this.planIndexOf(node),
      waiting: this.planIndexOf(victim),
      flag,
      games: 0,
    }
    this.causes.set(node, { ...known, games: known.games + 1 })
    blamed.add(node)
  }
}
