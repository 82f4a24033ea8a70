import type { ReactNode } from 'react'
import type { Cell, Size } from '@/core/grid'
import { sizeOfRows } from '@/core/grid'
import { list, message } from '@/core/messages/message'
import type { PaperViews, PictureProps } from '@/kinds/view-contract'
import { Drawing } from '@/ui/grid/Drawing'
import { squaresPath } from '@/ui/grid/svg'
import { THICK, THIN } from '@/ui/paper/marks'
import type { Shape } from '../../shared/polyomino/shape'
import type { Board } from '../board'
import { boardCells, shapeIn } from '../model'
import type { Move, State } from '../rules'
import { dealOf } from '../tray'
import { PlacedPieces } from '../view/Picture'
import { Silhouette } from '../view/Shapes'
import { catalogue } from './paper-messages'

/** Of the loose pieces, which are only looked at. */
const SCALE = 0.55
const SPACE = 0.6
const LEAST_WIDTH = 9

interface Loose extends Cell {
  readonly piece: number
  readonly shape: Shape
}

/** In the order and poses of play, which tell nothing of the cut. */
function shelfOf(board: Board): Size & { readonly pieces: readonly Loose[] } {
  const width = Math.max(LEAST_WIDTH, sizeOfRows(board.rows).width)
  let [x, y, height] = [0, 0, 0]
  const pieces = dealOf(board).map(({ piece, pose }): Loose => {
    const shape = shapeIn(board, piece, pose)
    if (x > 0 && x + SCALE * shape.width > width) [x, y] = [0, height + SPACE]
    const loose = { piece, shape, x, y }
    x += SCALE * shape.width + SPACE
    height = Math.max(height, y + SCALE * shape.height)
    return loose
  })
  return { pieces, width: Math.max(width, ...pieces.map(({ shape }) => SCALE * shape.width)), height }
}

function Figure({ board, state }: PictureProps<Board, State>): ReactNode {
  const [size, shelf, cells] = [sizeOfRows(board.rows), shelfOf(board), boardCells(board)]
  return (
    <Drawing area={state ? size : { width: shelf.width, height: size.height + SPACE + shelf.height }} margin={0.1}>
      <path d={squaresPath(cells)} {...THICK} strokeWidth={0.12} />
      <path d={squaresPath(cells)} {...THIN} fill="var(--chalk)" />
      {/* The dot tells a cell from a hole. */}
      <path d={squaresPath(cells, 0.47)} fill="var(--muted)" />
      <PlacedPieces board={board} state={state} />
      {!state &&
        shelf.pieces.map(({ piece, shape, x, y }) => (
          <g key={piece} transform={`translate(${x} ${size.height + SPACE + y}) scale(${SCALE})`}>
            <Silhouette board={board} piece={piece} shape={shape} />
            <path d={squaresPath(shape.cells)} {...THIN} stroke="var(--ink)" strokeWidth={0.04} />
          </g>
        ))}
    </Drawing>
  )
}

function posesOf({ rotate, flip }: Board): string {
  if (rotate) return flip ? 'both' : 'turn'
  return flip ? 'flip' : 'none'
}

export const fitPaper: PaperViews<Board, State, Move> = {
  catalogue,
  task: (board) =>
    list('sentences', [message('fit.paper.task'), message('fit.paper.poses', { poses: posesOf(board) })]),
  Figure,
  width: (board) => 9 * shelfOf(board).width,
  answer: () => [],
}
