import { type Cell, cellKey, minus } from '@/core/grid'
import { memoize } from '@/core/memo'
import { plural } from '@/core/text/words'
import { drawnShape } from '../../shared/polyomino/piece'
import { cellsAt } from '../../shared/polyomino/shape'
import type { Board } from '../board'
import { boardCells, familiesOf, liesOnBoard, piecesArea } from '../model'

/** A reason why there is no solution that needs no search, and that a designer can act on. */
export interface Obstacle {
  readonly headline: string
  readonly explanation: string
  readonly pieces?: readonly number[]
  readonly cells?: readonly Cell[]
}

export const obstacleOf: (board: Board) => Obstacle | undefined = memoize(
  (board: Board) => unequalAreas(board) ?? homelessPiece(board) ?? unreachableCells(board) ?? unequalColours(board),
)

function unequalAreas(board: Board): Obstacle | undefined {
  const [wanted, covered] = [boardCells(board).length, piecesArea(board)]
  if (wanted === covered) return undefined
  const gap = plural(Math.abs(wanted - covered), 'cell')
  const [headline, advice] =
    covered < wanted
      ? [`Pieces are ${gap} short`, `Add ${gap} to the pieces, or take as many from the board.`]
      : [`Pieces are ${gap} over`, `Take ${gap} from the pieces, or add as many to the board.`]
  return {
    headline,
    explanation: `The board has ${plural(wanted, 'cell')}, but the pieces cover ${covered}. ${advice}`,
  }
}

function homelessPiece(board: Board): Obstacle | undefined {
  const family = familiesOf(board).find(({ shapes }) =>
    shapes.every(
      (shape) => !boardCells(board).some((cell) => liesOnBoard(board, { shape, to: minus(cell, shape.cells[0]!) })),
    ),
  )
  if (!family) return undefined
  const advice = board.rotate && board.flip ? 'Reshape it or the board.' : 'Reshape it, or let pieces turn and flip.'
  return {
    headline: 'A piece fits nowhere',
    explanation: `Piece ${family.pieces[0]! + 1} does not fit anywhere on the empty board. ${advice}`,
    pieces: family.pieces,
  }
}

function unreachableCells(board: Board): Obstacle | undefined {
  const unreached = new Map(boardCells(board).map((cell) => [cellKey(cell), cell]))
  for (const shape of familiesOf(board).flatMap(({ shapes }) => shapes)) {
    for (const cell of boardCells(board)) {
      const to = minus(cell, shape.cells[0]!)
      if (liesOnBoard(board, { shape, to })) for (const each of cellsAt(shape, to)) unreached.delete(cellKey(each))
    }
    if (unreached.size === 0) return undefined
  }
  return {
    headline: `${plural(unreached.size, 'cell')} out of reach`,
    explanation: 'No piece can cover the cells marked with a cross. Widen the board there, or use a smaller piece.',
    cells: [...unreached.values()],
  }
}

/** On a chessboard, a piece covers a fixed surplus of one colour or the other, and these must add up to the board's. */
function unequalColours(board: Board): Obstacle | undefined {
  const surplus = (cells: readonly Cell[]): number => cells.reduce((sum, { x, y }) => sum + ((x + y) % 2 ? 1 : -1), 0)
  let sums = new Set([0])
  for (const piece of board.pieces) {
    const own = surplus(drawnShape(piece).cells)
    sums = new Set([...sums].flatMap((sum) => [sum + own, sum - own]))
  }
  if (sums.has(surplus(boardCells(board)))) return undefined
  return {
    headline: 'No solution',
    explanation:
      'Colour the board like a chessboard: however these pieces lie, they cover the wrong number of dark cells. Reshape a piece, or move a cell of the board by one step.',
  }
}
