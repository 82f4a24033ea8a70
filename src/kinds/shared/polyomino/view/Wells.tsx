import { clsx } from 'clsx'
import { memo, type ReactNode } from 'react'
import type { Cell } from '@/core/grid'
import { memoize } from '@/core/memo'
import { squareIn, squaresPath } from '@/ui/grid/svg'
import { SlotPath } from '@/ui/skin/SlotShapes'
import { useLook } from '@/ui/skin/use-look'
import { BOARD_PART, cellPart } from '../parts'
import { bodyPath } from './paths'
import styles from './polyomino.module.css'

// The inset allows for half of the stroke that the style sheet gives the path.
const framePath: (cells: readonly Cell[]) => string = memoize((cells: readonly Cell[]) => bodyPath(cells, 0.1))

interface WellsProps {
  readonly cells: readonly Cell[]
  /** The kind's slots for the board. */
  readonly keys: { readonly floor: string; readonly frame: string }
}

export function Frame({ cells, keys }: WellsProps): ReactNode {
  const color = useLook(keys.frame)?.colour
  return <path className={styles.frame} d={framePath(cells)} style={{ color }} data-slot={keys.frame} />
}

/** The empty board. The dot tells a cell from a hole of the same size. */
export const Wells = memo(function Wells({ cells, keys }: WellsProps): ReactNode {
  const look = useLook(keys.floor)
  return (
    <>
      <Frame cells={cells} keys={keys} />
      {look?.url ? (
        <SlotPath look={look} d={squaresPath(cells, 0.02)} data-slot={keys.floor} />
      ) : (
        <>
          <path
            className={styles.wells}
            d={squaresPath(cells, 0.19)}
            style={{ color: look?.colour }}
            data-slot={keys.floor}
          />
          <path
            className={clsx(styles.studs, styles.sockets)}
            d={squaresPath(cells, 0.49)}
            style={{ color: look?.ink }}
          />
        </>
      )}
    </>
  )
})

/** The empty board in play, with a part in each cell for hints to point at. */
export const Ground = memo(function Ground({ cells, keys }: WellsProps): ReactNode {
  return (
    <g data-part={BOARD_PART}>
      <Wells cells={cells} keys={keys} />
      {cells.map((cell) => (
        <rect key={cellPart(cell)} data-part={cellPart(cell)} {...squareIn(cell, 0.25)} fill="none" />
      ))}
    </g>
  )
})
