import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import { type Cell, cellKey } from '@/core/grid'
import { placedAt, squaresPath } from '@/ui/grid/svg'
import { useLook } from '@/ui/skin/use-look'
import { allCells, type Board, HOLE, markAt } from '../../shared/matching/board'
import { gemKey } from '../../shared/matching/slots'
import { paintOf } from '../../shared/matching/view/pieces'
import { middleOf } from '../../shared/matching/view/shapes'
import { isLoop, type Path } from '../line'
import styles from './trail.module.css'

interface TrailProps {
  readonly board: Board
  readonly path: Path
  readonly colour: number
  /** Where the pointer is. The line reaches out to it. */
  readonly tip?: Cell
  readonly isFading?: boolean
}

/** The line under the linked dots, with a ripple from each. A loop tints the whole board. */
export function Trail({ board, path, colour, tip, isFading }: TrailProps): ReactNode {
  const { fill } = paintOf(colour, useLook(gemKey('dots', colour)))
  const isClosed = isLoop(path)
  const middles = path.map(middleOf)
  const points = [...middles, ...(tip && !isClosed ? [tip] : [])].map(cellKey).join(' ')
  return (
    <g className={clsx(styles.trail, isFading && styles.fading)} color={fill} data-loop={isClosed}>
      {isClosed && (
        <path className={styles.wash} d={squaresPath(allCells(board).filter((cell) => markAt(board, cell) !== HOLE))} />
      )}
      {[...middles.entries()].map(([index, middle]) => (
        <g key={index} transform={placedAt(middle)}>
          <circle className={styles.halo} r={0.46} />
        </g>
      ))}
      <polyline className={styles.line} points={points} />
    </g>
  )
}
