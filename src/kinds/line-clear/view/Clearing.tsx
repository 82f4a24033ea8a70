import type { CSSProperties, ReactNode } from 'react'
import { cellKey, drawRows, sizeOfRows } from '@/core/grid'
import { groupBy } from '@/core/group'
import { cellsAt } from '../../shared/polyomino/shape'
import { type Board, EMPTY } from '../board'
import { cellsWith, isIn, type Lines, painted } from '../cells'
import { markOf } from '../colours'
import { Stack, Tiles } from './Blocks'
import styles from './line-clear.module.css'
import type { Show } from './use-show'

const variables = (values: Record<`--${string}`, string | number>): CSSProperties => values

/** A piece lands, its lines burst, and what was above them sinks. */
export function Clearing({ mode, show }: { readonly mode: Board['mode']; readonly show: Show }): ReactNode {
  const { shape, to, lines } = show.landing
  const { rows } = show.before
  const bare = drawRows(sizeOfRows(rows), () => EMPTY)
  const fall = mode === 'drop' ? to.y + shape.height : 0.15
  return (
    <>
      <Layer mode={mode} rows={rows} lines={lines} />
      <g className={styles.falling} style={variables({ '--by': `${-fall}px` })}>
        <Layer mode={mode} rows={painted(bare, cellsAt(shape, to), markOf(shape))} lines={lines} />
      </g>
    </>
  )
}

interface LayerProps {
  readonly mode: Board['mode']
  readonly rows: readonly string[]
  readonly lines: Lines
}

function Layer({ mode, rows, lines }: LayerProps): ReactNode {
  const size = sizeOfRows(rows)
  const sinking = groupBy(rows.keys(), (y) => [mode === 'drop' ? lines.rows.filter((row) => row > y).length : 0])
  const bursting = cellsWith(rows, (mark) => mark !== EMPTY).filter((cell) => isIn(lines, cell))
  return (
    <>
      {[...sinking].map(([by, band]) => (
        <g key={by} className={styles.sinking} style={variables({ '--by': `${by}px` })}>
          <Stack
            rows={drawRows(size, ({ x, y }) => (band.includes(y) && !isIn(lines, { x, y }) && rows[y]?.[x]) || EMPTY)}
          />
        </g>
      ))}
      {bursting.map((cell) => (
        <g
          key={cellKey(cell)}
          className={styles.bursting}
          style={variables({ '--along': lines.rows.includes(cell.y) ? cell.x / size.width : cell.y / size.height })}
        >
          <Tiles cells={[cell]} mark={rows[cell.y]?.[cell.x] ?? EMPTY} />
        </g>
      ))}
    </>
  )
}
