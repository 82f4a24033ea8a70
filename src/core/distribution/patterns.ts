// The live quest app shows each player one of a knot puzzle's patterns. It deals them itself, whichever deal a project uses.
import { allLevels } from '../project/lookup'
import { type Level, type Project, storedId } from '../project/schema'
import { isRecord } from '../text/json'
import { deal } from './deal'

const KNOT_TYPE = 'witch_knot_simple'

export interface Knot {
  readonly level: Level
  /** The patterns' names. There are none if the quest keeps the puzzle's data elsewhere. */
  readonly patterns: readonly string[]
}

export const patternId = (index: number): string => `pattern_${index}`

/** Drafts are left out. */
export function knotsOf(project: Project): Knot[] {
  return allLevels(project).flatMap((level) => {
    const { draft, quest, board } = level
    if (draft || !quest || !isRecord(board) || board.type !== KNOT_TYPE) return []
    const data = quest.data || (isRecord(quest.interaction_data) && quest.interaction_data.puzzle_data)
    const patterns: unknown[] = isRecord(data) && Array.isArray(data.patterns) ? data.patterns : []
    const nameOf = (pattern: unknown, index: number): string =>
      isRecord(pattern) && typeof pattern.name === 'string' && pattern.name ? pattern.name : `Pattern ${index + 1}`
    return { level, patterns: patterns.map(nameOf) }
  })
}

export interface PatternHand extends Knot {
  readonly seed: string
  /** By member, in the order of the deal: the index of their pattern. */
  readonly patternOf: ReadonlyMap<string, number>
}

/** Unlike an object's puzzles, patterns go to late joiners too. */
export function dealPatterns(
  project: Project,
  { seedStem, present }: { readonly seedStem: string; readonly present: readonly string[] },
): PatternHand[] {
  return knotsOf(project).map((knot) => {
    const seed = seedStem + storedId(knot.level)
    return { ...knot, seed, patternOf: new Map(deal([...knot.patterns.keys()], present, seed)) }
  })
}
