import type { ReactNode } from 'react'
import { useLooks } from '@/ui/skin/looks'
import { posedAt } from '../../shared/physics/view/drawing'
import field from '../../shared/physics/view/field.module.css'
import { Shards } from '../../shared/physics/view/Shards'
import { type Board, lengthOf } from '../board'
import { KEYS, keyOf } from '../slots'
import { cordOf } from './cord'
import styles from './rope.module.css'
import { Cord, paintOf } from './Shapes'
import { type Effect, LINGER } from './show'

/** A cut rope that springs back, a gust, or the shards of whatever is gone. */
export function EffectShape({ board, effect }: { readonly board: Board; readonly effect: Effect }): ReactNode {
  const { piece, at, age } = effect
  const share = age / LINGER
  const colour = useLooks()(piece ? keyOf(piece.role) : KEYS.load)?.colour
  if (piece?.role === 'rope') {
    const left = 0.7 * (1 - share)
    const end = { x: piece.x + (at.x - piece.x) * left, y: piece.y + (at.y - piece.y) * left - 2000 * share * left }
    return (
      <g className={field.rounded} opacity={1 - share * share}>
        <Cord points={cordOf(piece, end, lengthOf(board, piece) * left)} />
      </g>
    )
  }
  if (piece?.role === 'blower')
    return (
      <g transform={`${posedAt(piece)} translate(0 ${-0.6 - 2.4 * share}) scale(${1 + share})`} opacity={1 - share}>
        <path className={styles.gust} d="M0 0v-.6M-.22.05l-.12-.5M.22.05l.12-.5" />
      </g>
    )
  const paint = { ...paintOf(piece?.role ?? 'load', colour), strokeWidth: 0.03 }
  return <Shards paint={paint} at={piece?.role === 'pickup' ? piece : at} steps={age} />
}
