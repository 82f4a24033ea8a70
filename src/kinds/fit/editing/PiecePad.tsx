import type { ReactNode } from 'react'
import { boundsOf, cellsOf, clamp, describeCell, ORIGIN, sizeOfRows } from '@/core/grid'
import { BoardSurface } from '@/ui/grid/BoardSurface'
import { Cursor } from '@/ui/grid/Cursor'
import { Drawing } from '@/ui/grid/Drawing'
import { placedAt } from '@/ui/grid/svg'
import { type Stroke, useGridInput } from '@/ui/grid/use-grid-input'
import { cellsIn } from '../../shared/polyomino/shape'
import { type Board, MAX_SIDE, type Piece } from '../board'
import { paintPiece } from '../edits'
import { drawnShape } from '../model'
import { PieceShape, Wells } from '../view/Shapes'
import styles from './editing.module.css'

const MIN_SIDE = 6

interface PiecePadProps {
  readonly board: Board
  readonly index: number
  readonly piece: Piece
  onChange(piece: Piece): void
}

/** A grid to draw one piece on. It grows as the piece nears its edge. */
export function PiecePad({ board, index, piece, onChange }: PiecePadProps): ReactNode {
  const { width, height } = sizeOfRows(piece.rows)
  const side = clamp(Math.max(width, height) + 1, MIN_SIDE, MAX_SIDE)
  const size = { width: side, height: side }
  const painted = ({ cells }: Stroke): Piece => paintPiece(piece, cells, piece.rows[cells[0].y]?.[cells[0].x] !== '#')
  const { surface, props, stroke, cursor, usesKeys } = useGridInput({
    size,
    onStroke: (made) => onChange(painted(made)),
  })
  const shown = stroke ? painted(stroke) : piece
  const cells = cellsIn(shown.rows)
  const spoken = usesKeys && `${piece.rows[cursor.y]?.[cursor.x] === '#' ? 'Cell' : 'Gap'}, ${describeCell(cursor)}`
  return (
    <BoardSurface className={styles.pad} aria-label="Shape of the piece" spoken={spoken} hasFocusRing {...props}>
      <Drawing ref={surface} area={size} margin={0.2}>
        <Wells cells={cellsOf({ ...ORIGIN, ...size })} />
        <g transform={placedAt(cells.length > 0 ? boundsOf(cells) : ORIGIN)}>
          <PieceShape board={board} piece={index} shape={drawnShape(shown)} />
        </g>
        {usesKeys && <Cursor cell={cursor} />}
      </Drawing>
    </BoardSurface>
  )
}
