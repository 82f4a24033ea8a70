import { describeCell } from '@/core/grid'
import type { BoardFault } from '@/core/kind'
import type { Board } from '../shared/matching/board'
import { paintedPosition } from '../shared/matching/solver/deal'
import { cellOf } from '../shared/matching/solver/layout'
import { dealer, openingOf } from './solver/deal'
import { isMatched } from './solver/swaps'

export function openingFaults(board: Board): BoardFault[] {
  const position = paintedPosition(board)
  const firstMatched = (): number | undefined => position.layout.spots.find((spot) => isMatched(position.gems, spot))
  const matched = firstMatched()
  if (matched !== undefined) {
    const cell = cellOf(matched)
    return [{ message: `The fixed gems at ${describeCell(cell)} already match. Change one of them.`, cell }]
  }
  if (!dealer.roomForMove(position))
    return [{ message: 'There is no room for a move. Open three cells in a line, and one beside them.' }]
  position.load(openingOf(board))
  return firstMatched() === undefined && dealer.hasMove(position)
    ? []
    : [{ message: 'No opening with a move and without a match fits these fixed gems. Free some of them, or reroll.' }]
}
