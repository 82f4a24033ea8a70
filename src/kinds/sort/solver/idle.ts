import type { Budget } from '@/core/kind'
import { type Board, shapeOf, tallestOf } from '../board'
import { check } from '../check'
import { partOf } from '../pointing'
import { type Move, start } from '../rules'
import { solve } from './solve'

/** The spare tubes that could each go without making the shortest solution longer. */
export function idleTubes(board: Board, solution: readonly Move[], budget: Budget): string[] {
  const isIdle = (tube: number): boolean => {
    const without = { ...board, tubes: board.tubes.filter((_, at) => at !== tube) }
    if (tallestOf(without) < tallestOf(board) || check(without).length > 0) return false
    const verdict = solve(without, start(without), budget)
    return verdict.type === 'solved' && verdict.solution.length === solution.length
  }
  const shapes = board.tubes.map((tube) => shapeOf(tube) + tube.layers)
  // Of like tubes, only the last is tried and marked.
  return board.tubes.flatMap(({ layers }, tube) =>
    !layers && shapes.lastIndexOf(shapes[tube]!) === tube && isIdle(tube) ? [partOf(tube)] : [],
  )
}
