import type { Kinds } from '../kind'
import { canFailForGood } from '../play/stakes'
import { allLevels } from '../project/lookup'
import { type Level, type Project, storedId } from '../project/schema'
import { BARE_NODE, flagSpec, type NodeSpec } from '../story/graph'
import { dealtPuzzles, objectName, timelinePuzzles } from './objects'
import { knotsOf } from './patterns'

export interface PlannedPuzzle {
  readonly id: string
  readonly name: string
  /** Its estimate or else its par time. 0 if it has neither. */
  readonly seconds: number
  /** Whether a team meets it whatever the deal: it is on a timeline, or at no object. */
  readonly isAlwaysPlayed: boolean
  readonly isOnTimeline: boolean
}

export interface PlannedObject {
  readonly id: string
  readonly name: string
  /** Indexes of the plan's puzzles. */
  readonly dealt: readonly number[]
  readonly timeline: readonly number[]
}

/** All that a simulation needs of a project, as plain data for a worker. */
export interface Plan {
  readonly usesTimeline: boolean
  readonly puzzles: readonly PlannedPuzzle[]
  readonly objects: readonly PlannedObject[]
  /** The puzzles whose patterns the live app deals. */
  readonly knots: readonly { readonly id: string; readonly name: string; readonly patterns: readonly string[] }[]
  /** A node for each puzzle, in the same order, and then the game flags. */
  readonly story: readonly NodeSpec[]
}

/** Without `kinds`, every fail flag is taken as one that can be set. */
export function planOf(project: Project, kinds?: Kinds): Plan {
  const hands = project.objects.map((object) => ({
    object,
    dealt: dealtPuzzles(project, object),
    timeline: timelinePuzzles(project, object),
  }))
  const dealt = new Set(hands.flatMap((hand) => hand.dealt))
  const onTimeline = new Set(hands.flatMap((hand) => hand.timeline))
  const hasFlags = ({ config }: Level): boolean =>
    Boolean(config.requiredFlag || config.onSolveFlag || config.onFailFlag)
  const levels = allLevels(project).filter(
    (level) => dealt.has(level) || onTimeline.has(level) || (!level.draft && hasFlags(level)),
  )
  const indexes = new Map(levels.map((level, index) => [level, index]))
  const indexesOf = (some: readonly Level[]): number[] => some.map((level) => indexes.get(level) ?? 0)
  // Other checks report faults in boards and gates, so the plan treats every level as reachable and solvable.
  const nodeOf = (level: Level): NodeSpec => {
    const { requiredFlag, onSolveFlag, onFailFlag } = level.config
    const requires = requiredFlag ? [requiredFlag] : []
    const onFail = !kinds || canFailForGood(level, kinds.get(level.kind)) ? onFailFlag : ''
    // `canFail` makes every level a choice, so that it is not played until the simulation says that it was dealt.
    return { ...BARE_NODE, type: 'level', requires, onSolve: onSolveFlag, onFail, canFail: true }
  }
  return {
    usesTimeline: project.settings.distribution === 'timeline',
    puzzles: levels.map((level) => ({
      id: storedId(level),
      name: level.name,
      seconds: level.estimate || level.parTime,
      isOnTimeline: onTimeline.has(level),
      isAlwaysPlayed: onTimeline.has(level) || !dealt.has(level),
    })),
    objects: hands.map((hand) => ({
      id: hand.object.id,
      name: objectName(hand.object),
      dealt: indexesOf(hand.dealt),
      timeline: indexesOf(hand.timeline),
    })),
    knots: knotsOf(project).flatMap(({ level, patterns }) =>
      patterns.length > 0 ? { id: storedId(level), name: level.name, patterns } : [],
    ),
    story: [...levels.map(nodeOf), ...project.gameFlags.map(flagSpec)],
  }
}
