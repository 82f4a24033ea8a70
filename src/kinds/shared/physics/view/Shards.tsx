import type { ReactNode, SVGAttributes } from 'react'
import type { Cell } from '@/core/grid'
import { placedAt } from '@/ui/grid/svg'
import { DEGREE } from '../body'
import { directionOf } from '../geometry'
import { drawn } from './drawing'
import styles from './field.module.css'

const BURST_STEPS = 26
const SHARDS = [10, 55, 95, 130, 175, 230, 310].map((angle) => directionOf(angle * DEGREE))

interface ShardsProps {
  readonly paint: SVGAttributes<SVGElement>
  readonly at: Cell
  /** Since the thing broke. */
  readonly steps: number
}

export function Shards({ paint, at, steps }: ShardsProps): ReactNode {
  const age = steps / BURST_STEPS
  if (age < 0 || age > 1) return null
  const spread = 0.25 + age * (2 - age)
  return (
    <g className={styles.rounded} {...paint} transform={placedAt(drawn(at))} opacity={1 - age * age}>
      {SHARDS.map(({ x, y }) => (
        <path
          key={x}
          d="M-.13-.08.14-.1.02.15z"
          transform={`${placedAt({ x: x * spread, y: age * age * 0.5 - y * spread })} rotate(${x * 300 * (1 + age)})`}
        />
      ))}
    </g>
  )
}
