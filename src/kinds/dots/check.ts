import type { BoardFault } from '@/core/kind'
import type { Board } from '../shared/matching/board'
import { paintedPosition } from '../shared/matching/solver/deal'
import { dealer, openingOf } from './solver/deal'

export function openingFaults(board: Board): BoardFault[] {
  const position = paintedPosition(board)
  if (!dealer.roomForMove(position)) return [{ message: 'There is no room for a move. Open two cells side by side.' }]
  return dealer.hasMove(position.load(openingOf(board)))
    ? []
    : [{ message: 'These fixed dots leave nothing to link. Give two neighbours one colour, or free some of them.' }]
}
