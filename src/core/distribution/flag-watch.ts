import { buildStory, type StoryNode } from '../story/graph'
import { Playthrough } from '../story/playthrough'
import { playAlone, threadsOf } from '../story/threads'
import type { Plan } from './plan'
import { playInOrder } from './timeline-order'

/** A puzzle whose flag a team never gets. Puzzles go by their indexes in the plan. */
export interface Blocked {
  readonly puzzle: number
  readonly flag: string
  /** Whether the team meets it, and so is stuck. */
  readonly isMet: boolean
  /** The unplayed puzzles that would have unlocked it, directly or through game flags. */
  readonly causes: () => number[]
  /** Undealt puzzles, of which any deal that unlocks it must have at least one. */
  readonly keys: () => number[]
}

/** Plays the part of a story that a deal or a timeline's order can break. */
export class FlagWatch {
  /** For each node of the story that is watched, its index in the plan. */
  private readonly planIndexes: readonly number[]
  /** By index in the plan, the nodes that a team could reach. */
  private readonly nodes: ReadonlyMap<number, StoryNode>
  private readonly start: Playthrough
  private readonly timelines: readonly (readonly StoryNode[])[]
  /** The levels that wait for a flag, and would get it if everything were played in any order. */
  readonly waiting: readonly StoryNode[]

  constructor(private readonly plan: Plan) {
    const story = buildStory(plan.story)
    const isAtNoObject = ({ index }: StoryNode): boolean => this.isAtNoObject(index)
    const whole = Playthrough.start(story)
    const timelines = plan.objects.map(({ timeline }) => timeline.flatMap((index) => story.nodes[index] ?? []))
    const reached = playInOrder(whole, timelines, isAtNoObject)
    const isSure = (node: StoryNode): boolean => isAtNoObject(node) || (reached.has(node) && whole.has(node))
    const watched = threadsOf(whole)
      .filter((thread) => thread.length > 1 && !thread.every(isSure))
      .flat()
    this.planIndexes = watched.map(({ index }) => index)
    this.start = playAlone(watched, whole)
    const full = this.start.hope()
    const reachable = this.start.story.nodes.filter((node) => full.has(node))
    this.nodes = new Map(reachable.map((node) => [this.planIndexOf(node), node]))
    this.timelines = plan.objects
      .map(({ timeline }) => timeline.flatMap((index) => this.nodes.get(index) ?? []))
      .filter((timeline) => timeline.length > 0)
    this.waiting = reachable.filter((node) => node.type === 'level' && !this.start.has(node))
  }

  get size(): number {
    return this.planIndexes.length
  }

  isWatched(puzzle: number): boolean {
    return this.nodes.has(puzzle)
  }

  /** Whether it sets a flag that something needs. */
  isSource(puzzle: number): boolean {
    const gives = this.nodes.get(puzzle)?.gives
    return gives !== undefined && gives.solve.length + gives.fail.length > 0
  }

  isWaiting(puzzle: number): boolean {
    const node = this.nodes.get(puzzle)
    return node !== undefined && !this.start.has(node)
  }

  /** For a team that was dealt these puzzles. */
  blocked(isDealt: (puzzle: number) => boolean): Blocked[] {
    if (this.waiting.length === 0) return []
    const isFree = (node: StoryNode): boolean => {
      const index = this.planIndexOf(node)
      // In timeline mode the quest app does not show dealt puzzles, so being dealt does not make one playable.
      return (isDealt(index) && !this.plan.usesTimeline) || this.isAtNoObject(index)
    }
    const play = this.start.copy()
    const reached = playInOrder(play, this.timelines, isFree)
    const isPlayed = (node: StoryNode): boolean => reached.has(node) || isFree(node)
    const unplayedBefore = (victim: StoryNode, isNext: boolean): number[] => {
      const [found, passed] = [new Set<number>(), new Set([victim])]
      for (const { needs } of passed) {
        const unmet = needs.filter((need) => !play.isMet(need))
        for (const node of play.awaited(isNext ? unmet.slice(0, 1) : unmet)) {
          const isWaitedOut = isPlayed(node) || this.plan.puzzles[this.planIndexOf(node)]?.isOnTimeline
          if (node.type === 'flag' || (isNext && isWaitedOut)) passed.add(node)
          else if (!isPlayed(node) && (!isNext || this.isWatched(this.planIndexOf(node))))
            found.add(this.planIndexOf(node))
        }
      }
      return [...found]
    }
    return this.waiting
      .filter((node) => !play.has(node))
      .map((node) => ({
        puzzle: this.planIndexOf(node),
        flag: node.requires[0] ?? '',
        isMet: isPlayed(node),
        causes: () => unplayedBefore(node, false),
        keys: () => unplayedBefore(node, true),
      }))
  }

  /** True for game flags too, since they belong to no object. */
  private isAtNoObject(index: number): boolean {
    const puzzle = this.plan.puzzles[index]
    return !puzzle || (puzzle.isAlwaysPlayed && !puzzle.isOnTimeline)
  }

  private planIndexOf({ index }: StoryNode): number {
    return this.planIndexes[index] ?? 0
  }
}
