import type { Cell } from '@/core/grid'
import type { Part } from '@/core/kind'
import { cellName } from '@/core/messages/board'
import { message, type Value } from '@/core/messages/message'

export const BOARD_PART = 'board'
export const piecePart = (piece: number): string => `piece-${piece}`
export const cellPart = ({ x, y }: Cell): string => `cell-${x}-${y}`

/** The board, the pieces that have these names, and the cells. */
export function partsOf(pieces: readonly Value[], cells: readonly Cell[], sort: string): Part[] {
  return [
    { id: BOARD_PART, name: message('board.whole'), sort },
    ...pieces.map((name, piece) => ({ id: piecePart(piece), name, sort })),
    ...cells.map((cell) => ({ id: cellPart(cell), name: message('board.cellAt', { cell: cellName(cell) }), sort })),
  ]
}
