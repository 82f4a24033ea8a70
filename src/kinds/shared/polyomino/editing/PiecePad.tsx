import type { ComponentProps, ReactNode } from 'react'
import { boundsOf, cellsOf, describeCell, ORIGIN, sizeOfRows } from '@/core/grid'
import { Section } from '@/ui/fields/Field'
import { BoardSurface } from '@/ui/grid/BoardSurface'
import { Cursor } from '@/ui/grid/Cursor'
import { Drawing } from '@/ui/grid/Drawing'
import { placedAt } from '@/ui/grid/svg'
import { type Stroke, useGridInput } from '@/ui/grid/use-grid-input'
import ui from '@/ui/widgets.module.css'
import { drawnShape, type Piece, paintPiece } from '../piece'
import { cellsIn, type Shape } from '../shape'
import { Wells } from '../view/Wells'
import styles from './pieces.module.css'

const MIN_SIDE = 6

interface PiecePadProps extends Pick<ComponentProps<typeof Wells>, 'keys'> {
  readonly index: number
  readonly piece: Piece
  readonly maxSide: number
  draw(shape: Shape): ReactNode
  onChange(piece: Piece): void
}

/** A section of the settings with a grid to draw one piece on. It grows as the piece nears its edge. */
export function PiecePad({ index, piece, maxSide, keys, draw, onChange }: PiecePadProps): ReactNode {
  const { width, height } = sizeOfRows(piece.rows)
  const side = Math.min(Math.max(width + 1, height + 1, MIN_SIDE), maxSide)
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
    <Section title={`Piece ${index + 1}`}>
      <BoardSurface className={styles.pad} aria-label="Shape of the piece" spoken={spoken} hasFocusRing {...props}>
        <Drawing ref={surface} area={size} margin={0.2}>
          <Wells cells={cellsOf(size)} keys={keys} />
          <g transform={placedAt(cells.length > 0 ? boundsOf(cells) : ORIGIN)}>{draw(drawnShape(shown))}</g>
          {usesKeys && <Cursor cell={cursor} />}
        </Drawing>
      </BoardSurface>
      <p className={ui.note}>Drag to add cells. Start on a cell to rub cells out.</p>
    </Section>
  )
}
