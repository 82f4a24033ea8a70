import type { ReactNode } from 'react'
import type { PictureProps } from '@/kinds/view-contract'
import { Drawing } from '@/ui/grid/Drawing'
import { useLooks } from '@/ui/skin/looks'
import { SlotPath, SlotRect } from '@/ui/skin/SlotShapes'
import { useLook } from '@/ui/skin/use-look'
import { extentOf } from '../../shared/physics/geometry'
import { bodyPath, drawn, posedAt } from '../../shared/physics/view/drawing'
import styles from '../../shared/physics/view/field.module.css'
import { type Board, METRE, posedPieces, posesOf } from '../board'
import type { State } from '../rules'
import { KEYS, keysOf } from '../slots'
import { paintOf, trailPath } from './drawing'
import { PieceShape } from './PieceShape'

/** In metres, around the pieces. */
const MARGIN = 0.7

/** A thumbnail of the structure. The sling is too far off to show at this size. */
export function Picture({ board, state }: PictureProps<Board, State>): ReactNode {
  const box = board.pieces.length > 0 ? extentOf(board.pieces) : { x: 0, y: 0, width: board.width, height: 0 }
  const side = Math.max(box.width, (box.y + box.height) * 1.15, 2 * METRE) / METRE + 2 * MARGIN
  const frame = { x: drawn(box).x + (box.width / METRE - side) / 2, y: -side * 0.84, width: side, height: side }
  const lookOf = useLooks()
  const [sky, ground] = [useLook(KEYS.sky), useLook(KEYS.ground)]
  return (
    <Drawing className={styles.rounded} area={frame}>
      {/* The inner one clips what has been thrown out of the frame. */}
      <svg {...frame} viewBox={`${frame.x} ${frame.y} ${side} ${side}`} aria-hidden>
        <SlotRect look={sky} fit="cover" className={styles.sky} {...frame} rx={side / 12} />
        <SlotPath
          look={ground}
          tile={{ width: side / 4, height: side * 0.16 }}
          fill="var(--field-sand)"
          d={`M${frame.x} 0h${side}v${side * 0.08}q0 ${side * 0.08} ${-side * 0.08} ${side * 0.08}h${-side * 0.84}q${-side * 0.08} 0 ${-side * 0.08} ${-side * 0.08}z`}
        />
        {/* A good shot may leave nothing in the frame, so what stood there shows faintly. */}
        {state?.last && (
          <g opacity={0.25}>
            {board.pieces.map((piece) => (
              <path key={piece.id} {...paintOf(piece.material)} transform={posedAt(piece)} d={bodyPath(piece)} />
            ))}
          </g>
        )}
        {state?.last && <path className={styles.trail} d={trailPath(board.sling, state.last, state.last.steps)} />}
        {[...posedPieces(board, state?.poses ?? posesOf(board)).entries()].map(([index, piece]) => {
          const look = lookOf(...keysOf(piece))
          return look?.url ? (
            <g key={index} transform={posedAt(piece)}>
              <PieceShape piece={piece} />
            </g>
          ) : (
            <path
              key={index}
              {...paintOf(piece.material, look?.colour)}
              transform={posedAt(piece)}
              d={bodyPath(piece)}
            />
          )
        })}
      </svg>
    </Drawing>
  )
}
