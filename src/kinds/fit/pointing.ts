import { type Cell, describeCell, minus, ORIGIN, plus } from '@/core/grid'
import type { Gesture, Part } from '@/core/kind'
import type { Board } from './board'
import { boardCells, familiesOf, type Spot, shapeIn } from './model'
import { type Move, placeOf, type State, spotOf } from './rules'
import { cellsAt } from './shape'
import { tableOf } from './tray'

const SORT = 'pieces to fit'

export const BOARD_PART = 'board'
export const piecePart = (piece: number): string => `piece-${piece}`
export const cellPart = ({ x, y }: Cell): string => `cell-${x}-${y}`

export function parts(board: Board): Part[] {
  return [
    { id: BOARD_PART, name: 'The board', sort: SORT },
    ...board.pieces.map((_, piece) => ({ id: piecePart(piece), name: `Piece ${piece + 1}`, sort: SORT })),
    ...boardCells(board).map((cell) => ({ id: cellPart(cell), name: `Cell at ${describeCell(cell)}`, sort: SORT })),
  ]
}

export function middleOf({ shape, to }: Spot): Cell {
  return plus(to, { x: shape.width / 2, y: shape.height / 2 })
}

export function gesture(board: Board, state: State, { piece, to, turns = 0, flipped = false }: Move): Gesture {
  const part = piecePart(piece)
  const home = tableOf(board).slots.find((slot) => slot.piece === piece)?.middle ?? ORIGIN
  const placed = placeOf(state, piece)
  const from = placed ? middleOf(spotOf(board, placed)) : home
  if (to === 'tray') return { part, path: [minus(home, from)], words: 'This piece is in the way. Take it back.' }
  const shape = shapeIn(board, piece, { turns, flipped })
  const canTurn = familiesOf(board).some(({ pieces, shapes }) => shapes.length > 1 && pieces.includes(piece))
  return {
    part,
    path: [minus(middleOf({ shape, to }), from)],
    words: canTurn ? 'Turn it to fit the lit cells.' : 'Drag it to the lit cells.',
    related: cellsAt(shape, to).map(cellPart),
  }
}
