import { clsx } from 'clsx'
import { memo, type ReactNode, type SVGProps } from 'react'
import { memoize } from '@/core/memo'
import { squaresPath } from '@/ui/grid/svg'
import { SlotPath } from '@/ui/skin/SlotShapes'
import { useLook } from '@/ui/skin/use-look'
import { HUES, hueOf } from '../../shared/polyomino/hues'
import type { Shape } from '../../shared/polyomino/shape'
import { bodyPath } from '../../shared/polyomino/view/paths'
import styles from '../../shared/polyomino/view/polyomino.module.css'
import type { Board } from '../board'
import { COLOUR_COUNT, coloursOf } from '../colours'
import { KEYS, patternOf } from '../slots'

// Each inset allows for half of the stroke that the style sheet gives the path.
const piecePath: (shape: Shape) => string = memoize(({ cells }: Shape) => bodyPath(cells, 0.18))

const artPath: (shape: Shape) => string = memoize(({ cells }: Shape) => bodyPath(cells, 0.03))
/** It leaves a rim of the piece's colour, since one image is on them all. */
const inlayPath: (shape: Shape) => string = memoize(({ cells }: Shape) => bodyPath(cells, 0.11))

interface PieceShapeProps {
  /** Without one, the piece is not on a board yet. */
  readonly board?: Board
  readonly piece: number
  readonly shape: Shape
  readonly isChosen?: boolean
}

function colourOf(board: Board | undefined, piece: number): string {
  const colour = (board && coloursOf(board)[piece]) ?? piece % COLOUR_COUNT
  const hue = hueOf(colour)
  return colour < HUES ? hue : `color-mix(in srgb, ${hue} 58%, var(${colour < 2 * HUES ? '--ink' : '--chalk'}))`
}

/** A shape's own image turns and flips with it. That of any piece lies in each cell. */
export function Silhouette({ board, piece, shape, ...group }: PieceShapeProps & SVGProps<SVGGElement>): ReactNode {
  const { key, upright, pose } = patternOf(shape)
  const look = useLook(key, KEYS.anyPiece)
  const isOwn = look?.url && look.key === key
  const colour = look?.colour ?? (isOwn ? 'transparent' : colourOf(board, piece))
  const art = look && { ...look, colour: undefined }
  const posing = [
    `translate(${shape.width / 2} ${shape.height / 2}) rotate(${90 * pose.turns})`,
    `scale(${pose.flipped ? -1 : 1} 1) translate(${-upright.width / 2} ${-upright.height / 2})`,
  ]
  return (
    <g {...group}>
      <path className={styles.body} d={piecePath(shape)} color={colour} data-slot={key} />
      {isOwn ? (
        <SlotPath look={art} tile={upright} d={artPath(upright)} transform={posing.join(' ')} />
      ) : (
        art?.url && <SlotPath look={art} d={inlayPath(shape)} />
      )}
    </g>
  )
}

/** Drawn from its own corner. */
export const PieceShape = memo(function PieceShape({ isChosen, ...piece }: PieceShapeProps): ReactNode {
  const { shape } = piece
  const [look, floor] = [useLook(patternOf(shape).key, KEYS.anyPiece), useLook(KEYS.floor)]
  return (
    <>
      {isChosen && floor && <path className={clsx(styles.halo, styles.contour)} d={piecePath(shape)} />}
      {isChosen && <path className={styles.halo} d={piecePath(shape)} />}
      <Silhouette {...piece} />
      {!look?.url && <path className={styles.studs} d={squaresPath(shape.cells, 0.48)} style={{ color: look?.ink }} />}
    </>
  )
})
