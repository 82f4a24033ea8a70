import { memo, type ReactNode } from 'react'
import type { Size } from '@/core/grid'
import type { ShownLook } from '@/ui/skin/looks'
import { SlotPath } from '@/ui/skin/SlotShapes'
import { useLook } from '@/ui/skin/use-look'
import { Disc } from '../../shared/physics/view/art'
import { bodyPath, posedAt } from '../../shared/physics/view/drawing'
import styles from '../../shared/physics/view/field.module.css'
import { type Board, MATERIALS, METRE, type Piece, type Poses } from '../board'
import { KEYS, keysOf } from '../slots'
import { paintOf } from './drawing'
import { crackPath, texturePath } from './texture'

/** The share of its strength that a piece must lose before it is drawn as damaged. */
const HURT = 0.3
const LEGS = 'M-.8.45-1.2.6-1.25.92M.8.45 1.2.6 1.25.92M-.9 0-1.25-.3M.9 0 1.25-.3'
const SMILE = 'M-.43-.32v.16M.29-.32v.16M-.3.36q.3.26.6 0'
const WINCE = 'M-.55-.25h.36M.19-.25h.36M-.28.5q.28-.25.56 0'

/** A crab, in a circle of radius 1. */
function Crab({ isHurt, colour }: { readonly isHurt?: boolean; readonly colour?: string }): ReactNode {
  return (
    <>
      <path fill="none" stroke={colour ?? 'var(--launch-target)'} strokeWidth={0.18} d={LEGS} />
      <path d="M-1.2-.25a.42.42 0 0 1-.3-.7l.22.36.2-.42a.42.42 0 0 1-.12.76z" />
      <path d="M1.2-.25a.42.42 0 0 0 .3-.7l-.22.36-.2-.42a.42.42 0 0 0 .12.76z" />
      <circle r={0.96} strokeWidth={0.1} />
      <path stroke="var(--chalk)" strokeWidth={0.62} d="M-.36-.25h.001M.36-.25h.001" />
      <path fill="none" stroke="var(--launch-face)" strokeWidth={0.17} d={isHurt ? WINCE : SMILE} />
    </>
  )
}

interface PieceShapeProps {
  readonly piece: Omit<Piece, 'id'>
  readonly isHurt?: boolean
}

/** Dark on light, so that it shows on any art. */
function Crack({ piece }: PieceShapeProps): ReactNode {
  return (
    <g fill="none">
      <path stroke="var(--chalk)" strokeWidth={0.1} d={crackPath(piece)} />
      <path stroke="var(--ink)" strokeWidth={0.05} d={crackPath(piece)} />
    </g>
  )
}

function Target({ piece, isHurt }: PieceShapeProps): ReactNode {
  const [whole, hurt] = [useLook(KEYS.target), useLook(KEYS.hurt)]
  const look = (isHurt && hurt) || whole
  return (
    <g className={styles.rounded}>
      <g {...paintOf('target', look?.colour)} transform={`scale(${piece.width / METRE / 2})`} data-slot={KEYS.target}>
        {look?.url ? <Disc look={look} /> : <Crab isHurt={isHurt} colour={look?.colour} />}
      </g>
      {isHurt && !hurt && look?.url && <Crack piece={piece} />}
    </g>
  )
}

/** An image is stretched over the body, and cut to its shape. On a block, it lies lengthways. */
function BodyArt({ piece, look }: PieceShapeProps & { readonly look: ShownLook }): ReactNode {
  // A square image counts as lying flat, as grain does on a plank.
  const isUpright = ({ width, height }: Size): boolean => height > width
  const isTurned =
    piece.shape === 'box' && piece.width !== piece.height && isUpright(piece) !== isUpright(look.image ?? piece)
  const laid = isTurned ? { ...piece, width: piece.height, height: piece.width } : piece
  const [width, height] = [laid.width / METRE, laid.height / METRE]
  return (
    <SlotPath
      look={look}
      tile={{ x: -width / 2, y: -height / 2, width, height }}
      unit={1}
      d={bodyPath(laid)}
      transform={isTurned ? 'rotate(90)' : undefined}
      data-slot={keysOf(piece)[0]}
    />
  )
}

function Body({ piece, isHurt }: PieceShapeProps): ReactNode {
  const look = useLook(...keysOf(piece))
  return (
    <g className={styles.rounded} {...paintOf(piece.material, look?.colour)}>
      {look?.url ? (
        <BodyArt piece={piece} look={look} />
      ) : (
        <>
          <path d={bodyPath(piece)} data-slot={keysOf(piece)[0]} />
          <path opacity={0.65} strokeWidth={0.035} d={texturePath(piece)} />
        </>
      )}
      {isHurt &&
        (look ? <Crack piece={piece} /> : <path stroke="var(--ink)" strokeWidth={0.05} d={crackPath(piece)} />)}
    </g>
  )
}

export const PieceShape = memo(function PieceShape(props: PieceShapeProps): ReactNode {
  return props.piece.material === 'target' ? <Target {...props} /> : <Body {...props} />
})

export function Pieces({ board, poses }: { readonly board: Board; readonly poses: Poses }): ReactNode {
  return [...board.pieces.entries()].map(([index, piece]) => {
    const pose = poses[index]
    return (
      pose && (
        <g key={index} data-part={piece.id} transform={posedAt(pose)}>
          <PieceShape piece={piece} isHurt={pose.damage >= HURT * MATERIALS[piece.material].strength} />
        </g>
      )
    )
  })
}
