import { difficultyFor } from '@/core/difficulty/scale'
import type { Insight, Verdict } from '@/core/kind'
import { piecesOf } from '../shared/sliding/layout'
import type { Board } from './board'
import { layoutOf } from './layout'
import type { Move } from './rules'

/** The effort at which a board is rated about 63 of 100. */
const SCALE = 32

export function examine(board: Board, verdict: Verdict<Move>): Insight {
  if (verdict.type !== 'solved') return {}
  const movers = verdict.solution.map(({ piece }) => piece)
  // Consecutive moves of one piece count as one turn, whatever the metric.
  const turns = movers.filter((piece, at) => piece !== movers[at - 1]).length
  const moved = new Set(movers).size
  // A solution is harder to see if pieces must move again, so each repeat turn counts 1.5 times.
  const effort = turns + (turns - moved) / 2
  return {
    measures: { Moves: movers.length, Pieces: piecesOf(layoutOf(board)).length, 'Moved again': turns - moved },
    difficulty: difficultyFor(effort, SCALE),
  }
}
