import type { BoardSession } from '@/kinds/view-contract'
import type { Board } from '../board'

/** The dial whose values the settings show. There always is one, unless there are no dials. */
export function chosenDial({ board, selection }: BoardSession<Board>): number {
  return Math.min(Number(selection[0]) || 0, board.dials.length - 1)
}
