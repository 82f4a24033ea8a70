import type { ReactNode } from 'react'
import type { Cell } from '@/core/grid'
import { placedAt } from '@/ui/grid/svg'
import { METRE } from '../../shared/physics/body'
import { drawn, posedAt } from '../../shared/physics/view/drawing'
import field from '../../shared/physics/view/field.module.css'
import { ACTIONS, type Board, lengthOf, type Piece, pickupsNeeded } from '../board'
import { bitOf, type Moment } from '../physics/moment'
import { cordOf } from './cord'
import styles from './rope.module.css'
import { Cord, Goal, Load, PieceShape } from './Shapes'

/** A piece as it is at one moment. */
export interface Seen {
  readonly piece: Piece
  readonly isHeld: boolean
  readonly isSpent: boolean
  /** A bubble goes with the load that it holds. */
  readonly at: Cell
  readonly cord?: readonly Cell[]
}

export function seenAt(board: Board, moment: Moment): Seen[] {
  return board.pieces.flatMap((piece, index) => {
    const [isHeld, isSpent] = [(moment.held & bitOf(index)) !== 0, (moment.spent & bitOf(index)) !== 0]
    const isLoadThere = moment.ending === null
    if (piece.role === 'rope') {
      const cord = isHeld && isLoadThere ? cordOf(piece, moment, lengthOf(board, piece)) : undefined
      return { piece, isHeld, isSpent, at: piece, cord }
    }
    return isSpent || (isHeld && !isLoadThere) ? [] : { piece, isHeld, isSpent, at: isHeld ? moment : piece }
  })
}

/** Where a player acts on it. */
export function gripOf({ cord, at }: Seen): Cell {
  return cord?.[cord.length >> 1] ?? at
}

function Tag({ piece, at }: Seen): ReactNode {
  const { x, y } = drawn(at)
  const corner = piece.role === 'bubble' ? piece.width / METRE / 2.8 : 0
  return (
    <g transform={placedAt({ x: x + corner, y: y - corner })} pointerEvents="none">
      <circle r={0.19} fill="var(--rope-pin)" />
      <text className={styles.number}>{piece.id}</text>
    </g>
  )
}

interface ThingsProps {
  readonly board: Board
  readonly moment: Moment
  /** A thumbnail has no room for them. */
  readonly hasNumbers?: boolean
}

/** All that is on the field at one moment. */
export function Things({ board, moment, hasNumbers }: ThingsProps): ReactNode {
  const seen = seenAt(board, moment)
  const waiting = moment.taken < pickupsNeeded(board) ? 'shut' : 'open'
  return (
    <g className={field.rounded}>
      <Goal at={board.goal} mood={moment.ending === 'goal' ? 'fed' : waiting} />
      {seen.map((it) => (
        <g key={it.piece.id}>
          {it.cord && <Cord points={it.cord} />}
          {it.cord && <circle data-part={it.piece.id} transform={placedAt(drawn(gripOf(it)))} r={0.3} fill="none" />}
          {Boolean(it.piece.reach) && !it.isHeld && !it.isSpent && (
            <circle className={styles.guide} transform={posedAt(it.piece)} r={lengthOf(board, it.piece) / METRE} />
          )}
        </g>
      ))}
      {seen.map(({ piece, at, isSpent }) => (
        <g
          key={piece.id}
          data-part={piece.id}
          transform={posedAt({ ...piece, x: at.x, y: at.y })}
          opacity={isSpent ? 0.5 : 1}
        >
          <PieceShape piece={piece} />
        </g>
      ))}
      {moment.ending === null && <Load at={moment} />}
      {hasNumbers && seen.map((it) => ACTIONS[it.piece.role] && !it.isSpent && <Tag key={it.piece.id} {...it} />)}
    </g>
  )
}

export function Trail({ dots }: { readonly dots: readonly Cell[] }): ReactNode {
  return <path className={field.trail} d={dots.map((dot) => `M${drawn(dot).x} ${drawn(dot).y}h.001`).join('')} />
}
