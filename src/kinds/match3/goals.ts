import { type Board, GEM_NAMES } from './board'
import { openingOf } from './solver/deal'
import type { State } from './state'

export interface Goal {
  readonly type: 'collect' | 'jelly' | 'blockers' | 'score'
  /** Of the gems to collect, from 1. */
  readonly colour?: number
  /** In the plural, to follow a number. */
  readonly name: string
  /** Jelly and blockers count by the cell. */
  readonly left: number
}

/** The goals that asked for something at the opening, as they stand. */
export function goalsOf(board: Board, state: State): Goal[] {
  const { collect, jelly, blockers, score } = board.goals
  const standing = (at: State): Goal[] => [
    ...collect.map(
      (count, index): Goal => ({
        type: 'collect',
        colour: index + 1,
        name: `${GEM_NAMES[index]}s`,
        left: Math.max(0, count - (at.collected[index] ?? 0)),
      }),
    ),
    { type: 'jelly', name: 'jellies', left: jelly ? at.jelly.filter(Boolean).length : 0 },
    { type: 'blockers', name: 'blockers', left: blockers ? at.blockers.filter(Boolean).length : 0 },
    { type: 'score', name: 'points', left: Math.max(0, score - at.score) },
  ]
  const atOpening = standing(openingOf(board))
  return standing(state).filter((_, index) => atOpening[index]?.left)
}
