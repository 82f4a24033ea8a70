import type { ReactNode } from 'react'
import type { Size } from '@/core/grid'
import type { Blast } from '../../shared/matching/state'
import { CLEARS_COLUMN, CLEARS_ROW } from '../state'
import styles from './specials.module.css'

/** A beam along each line that a special clears, and a ring from a rainbow. */
export function Blasts({ blasts, size }: { readonly blasts: readonly Blast[]; readonly size: Size }): ReactNode {
  return (
    <svg className={styles.blasts} width={size.width} height={size.height} aria-hidden>
      {[...blasts.entries()].map(([index, { cell, lines }]) => (
        <g key={index} transform={`translate(${cell.x + 0.5} ${cell.y + 0.5})`}>
          {(lines & CLEARS_ROW) !== 0 && <rect x={-size.width} y={-0.2} width={2 * size.width} height={0.4} />}
          {(lines & CLEARS_COLUMN) !== 0 && <rect x={-0.2} y={-size.height} width={0.4} height={2 * size.height} />}
          {lines === 0 && <circle r={Math.max(size.width, size.height)} />}
        </g>
      ))}
    </svg>
  )
}
