import { memo, type ReactNode } from 'react'
import { type Cell, cellsOf, sizeOfRows } from '@/core/grid'
import { memoize } from '@/core/memo'
import { pathInEach, placedAt, squaresPath } from '@/ui/grid/svg'
import { SlotPath } from '@/ui/skin/SlotShapes'
import { useLook } from '@/ui/skin/use-look'
import { hueOf } from '../../shared/polyomino/hues'
import type { Shape } from '../../shared/polyomino/shape'
import { type Board, EMPTY, FILLED, GEM } from '../board'
import { cellsWith } from '../cells'
import { colourOf, markOf } from '../colours'
import { blockKey, KEYS } from '../slots'
import styles from './line-clear.module.css'

/** It stands out from the frame in both themes. */
const PREFILLED = 'color-mix(in srgb, var(--board-wall) 55%, var(--muted))'

// Each is drawn from a cell's corner.
const LIT_EDGES = 'm.07.07h.86l-.15.15h-.56v.56l-.15.15z'
const SHADED_EDGES = 'm.93.93h-.86l.15-.15h.56v-.56l.15-.15z'
const JEWEL = 'm.32.2h.36l.18.23l-.36.42l-.36-.42z'
const FACETS = 'm.32.2h.36l.18.23h-.72z'

export const everyCell: (board: Board) => readonly Cell[] = memoize(({ rows }: Board) => cellsOf(sizeOfRows(rows)))

interface TilesProps {
  readonly cells: readonly Cell[]
  readonly mark: string
}

/** Cells that all hold the same thing. */
export function Tiles({ cells, mark }: TilesProps): ReactNode {
  const isPrefilled = mark === FILLED || mark === GEM
  const key = isPrefilled ? KEYS.filled : blockKey(mark)
  const look = useLook(key, ...(isPrefilled ? [] : [KEYS.anyBlock]))
  const colour = look?.colour ?? (isPrefilled ? PREFILLED : hueOf(colourOf(mark)))
  // An image that many colours share leaves a rim of each.
  const isShared = look?.key === KEYS.anyBlock
  return (
    <>
      {(!look?.url || look.colour || isShared) && (
        <path className={styles.block} d={squaresPath(cells, 0.1)} color={colour} data-slot={key} />
      )}
      {look?.url ? (
        <SlotPath look={{ ...look, colour: undefined }} d={squaresPath(cells, isShared ? 0.1 : 0.02)} data-slot={key} />
      ) : (
        <>
          <path className={styles.lit} d={pathInEach(cells, LIT_EDGES)} />
          <path className={styles.shaded} d={pathInEach(cells, SHADED_EDGES)} />
        </>
      )}
      {mark === GEM && <Gems cells={cells} />}
    </>
  )
}

export function Gems({ cells }: Pick<TilesProps, 'cells'>): ReactNode {
  const look = useLook(KEYS.gem)
  if (look?.url) return <SlotPath look={{ ...look, colour: undefined }} d={squaresPath(cells)} data-slot={KEYS.gem} />
  return (
    <>
      <path className={styles.gem} d={pathInEach(cells, JEWEL)} style={{ fill: look?.colour }} data-slot={KEYS.gem} />
      <path className={styles.lit} d={pathInEach(cells, FACETS)} />
    </>
  )
}

/** All that lies on a board. */
export const Stack = memo(function Stack({ rows }: { readonly rows: readonly string[] }): ReactNode {
  const marks = [...new Set(rows.join(''))].filter((mark) => mark !== EMPTY)
  return marks.map((mark) => <Tiles key={mark} mark={mark} cells={cellsWith(rows, (each) => each === mark)} />)
})

/** Drawn from its own corner. */
export const PieceBlocks = memo(function PieceBlocks({ shape }: { readonly shape: Shape }): ReactNode {
  return <Tiles cells={shape.cells} mark={markOf(shape)} />
})

interface SmallPieceProps {
  readonly shape: Shape
  readonly middle: Cell
  readonly scale: number
}

export function SmallPiece({ shape, middle, scale }: SmallPieceProps): ReactNode {
  return (
    <g transform={`${placedAt(middle)} scale(${scale}) translate(${-shape.width / 2} ${-shape.height / 2})`}>
      <PieceBlocks shape={shape} />
    </g>
  )
}
