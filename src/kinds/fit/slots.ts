import type { Slot } from '@/core/art/skin'
import { COLOUR_ONLY, FLAT } from '@/core/art/takes'
import { groupBy } from '@/core/group'
import { memoize } from '@/core/memo'
import { drawnShape } from '../shared/polyomino/piece'
import { AS_DRAWN, type Pose, posed, posesFor, type Shape } from '../shared/polyomino/shape'
import type { Board } from './board'

export const KEYS = { anyPiece: 'fit/piece', floor: 'fit/floor', frame: 'fit/frame' }

const POSES = posesFor({ rotate: true, flip: true })

/** A shape's slot, which is the same however it lies. */
interface Pattern {
  readonly key: string
  /** The way up that its image is drawn for. */
  readonly upright: Shape
  /** What takes it from there to how it lies. */
  readonly pose: Pose
}

export const patternOf: (shape: Shape) => Pattern = memoize((shape: Shape) => {
  const ways = POSES.map((pose) => posed(shape, pose)).filter(({ width, height }) => width >= height)
  const upright = ways.reduce((best, each) => (each.key < best.key ? each : best))
  const { width, height, cells, key } = upright
  const rows = cells.length < width * height ? key.replace(/#/g, '1').replace(/\./g, '0').split('/') : []
  const pose = POSES.find((each) => posed(upright, each).key === shape.key) ?? AS_DRAWN
  return { key: [`fit/${width}x${height}`, ...rows].join('-'), upright, pose }
})

export function slots({ pieces }: Board): Slot[] {
  const patterns = pieces.map((piece, index) => ({ ...patternOf(drawnShape(piece)), index }))
  const ofShapes = [...groupBy(patterns, ({ key }) => [key]).values()].flatMap((alike) =>
    alike.slice(0, 1).map(({ key, upright: { width, height, key: rows } }) => ({
      key,
      label: `Piece ${rows.replace(/#/g, '■').replace(/\./g, '□').replace(/\//g, ' ')}`,
      takes: FLAT,
      fallbacks: [KEYS.anyPiece],
      size: { width, height },
      parts: alike.map(({ index }) => String(index)),
    })),
  )
  return [
    { key: KEYS.anyPiece, label: 'Any piece’s cell', takes: FLAT, isSpare: true },
    ...ofShapes,
    { key: KEYS.floor, label: 'Floor', takes: FLAT },
    { key: KEYS.frame, label: 'Frame', takes: COLOUR_ONLY },
  ]
}
