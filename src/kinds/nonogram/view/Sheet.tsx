import { memo, type ReactNode, type RefObject } from 'react'
import type { Cell, Size } from '@/core/grid'
import { type Board, cluesOf, sizeOf } from '../board'
import { cellsPartOf, gutterOf } from '../pointing'
import type { Rows } from '../rows'
import { linesOf } from '../rules'
import { Cells } from './Cells'
import { ClueStrip } from './ClueStrip'
import styles from './nonogram.module.css'

/** The most of the window that the clues go on covering as the grid scrolls under them. */
const MAX_PINNED = 0.4

interface SheetProps {
  readonly board: Board
  readonly rows: Rows
  /** Pixels to a cell. */
  readonly scale: number
  readonly frame: Size
  readonly surface: RefObject<SVGGElement | null>
  readonly active?: Cell
  /** Shown in the corner. */
  readonly note?: string
  /** Drawn over the cells. */
  readonly children: ReactNode
}

export function pinnedSize(board: Board, scale: number, frame: Size): Size {
  const { width, height } = gutterOf(cluesOf(board))
  return {
    width: Math.min(width * scale, frame.width * MAX_PINNED),
    height: Math.min(height * scale, frame.height * MAX_PINNED),
  }
}

/** The grid and its clues, which stay in sight while it scrolls. */
export function Sheet({ board, rows, scale, frame, surface, active, note, children }: SheetProps): ReactNode {
  const [clues, { width, height }] = [cluesOf(board), sizeOf(board)]
  const [gutter, pinned] = [gutterOf(clues), pinnedSize(board, scale, frame)]
  const [left, top] = [pinned.width - gutter.width * scale, pinned.height - gutter.height * scale]
  const showing = (x: number, y: number, across: number, down: number): object => ({
    viewBox: `${x} ${y} ${across} ${down}`,
    width: across * scale,
    height: down * scale,
  })
  return (
    <div className={styles.sheet}>
      <span className={styles.corner} style={{ left, top }} aria-hidden>
        {note}
      </span>
      <svg className={styles.strip} style={{ top }} {...showing(0, -gutter.height, width, gutter.height)} aria-hidden>
        <ClueStrip clues={clues} axis="column" marks={rows} active={active?.x} />
      </svg>
      <svg className={styles.strip} style={{ left }} {...showing(-gutter.width, 0, gutter.width, height)} aria-hidden>
        <ClueStrip clues={clues} axis="row" marks={rows} active={active?.y} />
      </svg>
      <svg ref={withoutFlings} className={styles.cells} {...showing(0, 0, width, height)} aria-hidden>
        <g ref={surface}>
          <Cells rows={rows} />
          <LineParts board={board} />
          {children}
        </g>
      </svg>
    </div>
  )
}

/** Unseen, for hints to point at. */
const LineParts = memo(({ board }: { readonly board: Board }): ReactNode => {
  const { width, height } = sizeOf(board)
  return linesOf(board).map((line) => (
    <rect
      key={cellsPartOf(line)}
      fill="none"
      data-part={cellsPartOf(line)}
      {...(line.axis === 'row' ? { y: line.index, width, height: 1 } : { x: line.index, width: 1, height })}
    />
  ))
})

/** After a quick stroke, the browser would start an unseen fling, and take the next tap as stopping it. */
function withoutFlings(cells: SVGSVGElement | null): () => void {
  const consume = (event: TouchEvent): void => {
    if (event.cancelable) event.preventDefault()
  }
  cells?.addEventListener('touchmove', consume, { passive: false })
  return () => cells?.removeEventListener('touchmove', consume)
}
