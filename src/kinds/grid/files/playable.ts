import { groupBy } from '@/core/group'
import type { Level } from '@/core/project/schema'
import type { RuleSet } from '@/core/rule-sets/schema'
import { sokoban } from '@/core/rule-sets/sokoban'
import { type Board, boardSchema } from '../board'
import { gameOf } from '../rule-set'
import { readScene } from '../scene'

interface Sorted {
  readonly byRuleSet: ReadonlyMap<RuleSet, readonly { readonly level: Level; readonly board: Board }[]>
  /** Each reason completes the sentence "Left out, as …". */
  readonly leftOut: ReadonlyMap<Level, string>
}

/** The levels that another program can be given, and why it cannot have the rest. */
export function sortPlayable(levels: readonly Level[], ruleSets: readonly RuleSet[]): Sorted {
  const leftOut = new Map<Level, string>()
  const playable = levels.flatMap((level) => {
    const board = boardSchema.safeParse(level.board).data
    const ruleSet = [...ruleSets, sokoban].find(({ id }) => id === board?.ruleSet)
    const game = ruleSet && gameOf(ruleSet)
    if (game?.mistakes.some(({ severity }) => severity === 'error'))
      leftOut.set(level, `the rule set "${ruleSet?.name}" has mistakes`)
    else if (!board || !game || readScene(game, board).faults.length > 0)
      leftOut.set(level, 'the board cannot be played')
    else return { level, board, ruleSet }
    return []
  })
  return { byRuleSet: groupBy(playable, ({ ruleSet }) => [ruleSet]), leftOut }
}
