import type { Box } from '@/core/grid'
import { METRE, type Piece } from '../board'

type Look = Pick<Piece, 'shape' | 'material' | 'width' | 'height'>
/** From one point to another, each as shares of a patch: along its length, and across it. */
type Stroke = readonly [number, number, number, number]

/** Where a shape has room for marks, in shares of its size. */
const ROOM: Readonly<Record<Piece['shape'], Box>> = {
  box: { x: -0.5, y: -0.5, width: 1, height: 1 },
  ball: { x: -0.35, y: -0.35, width: 0.7, height: 0.7 },
  ramp: { x: -0.04, y: 0, width: 0.54, height: 0.5 },
  roof: { x: -0.27, y: 0, width: 0.54, height: 0.5 },
}

/** Grain, joints, glints and crags, so that no material is known by its colour alone. */
const PATTERNS: Readonly<Record<Piece['material'], { length: number; breadth: number; strokes: readonly Stroke[] }>> = {
  wood: {
    length: 1.4,
    breadth: 0.36,
    strokes: [
      [0.1, 0.35, 0.65, 0.35],
      [0.4, 0.68, 0.9, 0.68],
    ],
  },
  stone: {
    length: 0.7,
    breadth: 0.6,
    strokes: [
      [0.02, 0.5, 0.98, 0.5],
      [0.3, 0.06, 0.3, 0.5],
      [0.7, 0.5, 0.7, 0.94],
    ],
  },
  glass: {
    length: 0.9,
    breadth: 0.9,
    strokes: [
      [0.25, 0.75, 0.5, 0.25],
      [0.48, 0.75, 0.73, 0.25],
    ],
  },
  rock: {
    length: 0.6,
    breadth: 0.6,
    strokes: [
      [0.3, 0.62, 0.5, 0.38],
      [0.5, 0.38, 0.7, 0.62],
    ],
  },
  target: { length: 1, breadth: 1, strokes: [] },
}

const CRACK: readonly Stroke[] = [
  [0.44, 0, 0.54, 0.35],
  [0.54, 0.35, 0.44, 0.6],
  [0.44, 0.6, 0.56, 1],
  [0.54, 0.35, 0.68, 0.5],
]

function tiled(look: Look, strokes: readonly Stroke[], length: number, breadth: number): string {
  const [room, width, height] = [ROOM[look.shape], look.width / METRE, look.height / METRE]
  const isUpright = room.height * height > room.width * width
  const sides = [room.width * width, room.height * height]
  const [along, across] = [Math.max(...sides) / length, Math.min(...sides) / breadth]
  const [columns, rows] = [Math.max(1, Math.round(along)), Math.max(1, Math.round(across))]
  const point = (patch: number, lengthwise: number, crosswise: number): string => {
    const shares = [((patch % columns) + lengthwise) / columns, (Math.floor(patch / columns) + crosswise) / rows]
    const [x = 0, y = 0] = isUpright ? shares.reverse() : shares
    return `${((room.x + x * room.width) * width).toFixed(2)} ${((room.y + y * room.height) * height).toFixed(2)}`
  }
  return Array.from({ length: columns * rows }, (_, patch) =>
    strokes.map(([a, b, c, d]) => `M${point(patch, a, b)}L${point(patch, c, d)}`).join(''),
  ).join('')
}

export function texturePath(look: Look): string {
  const { strokes, length, breadth } = PATTERNS[look.material]
  return tiled(look, strokes, length, breadth)
}

export function crackPath(look: Look): string {
  return tiled(look, CRACK, Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY)
}
