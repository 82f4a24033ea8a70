import { type Box, type Cell, clamp, minus } from '@/core/grid'
import { type Body, DEGREE } from './body'

export const RADIANS_A_TURN = Math.PI / (180 * DEGREE)

/** A convex polygon, anticlockwise, or one point with a radius. */
export interface Outline {
  readonly points: readonly Cell[]
  readonly radius: number
}

/** Cosine and sine by their series, since those of `Math` differ between engines in the last bit. */
export function directionOf(turn: number): Cell {
  const angle = turn * RADIANS_A_TURN
  let [x, y] = [1, 1]
  for (let order = 30; order > 0; order -= 2) {
    x = 1 - (x * angle * angle) / (order * (order - 1))
    y = 1 - (y * angle * angle) / (order * (order + 1))
  }
  return { x, y: y * angle }
}

export function turned({ x, y }: Cell, turn: number): Cell {
  const along = directionOf(turn)
  return { x: x * along.x - y * along.y, y: x * along.y + y * along.x }
}

/** The same turn, from just over -180° to 180°. */
export function wrapTurn(turn: number): number {
  const whole = 360 * DEGREE
  return turn - whole * Math.ceil(turn / whole - 0.5)
}

/** About the piece's own middle, before it is turned. A ball has none. */
export function cornersOf({ shape, width, height }: Pick<Body, 'shape' | 'width' | 'height'>): Cell[] {
  const tops = { box: [1, -1], ramp: [1], roof: [0] }
  if (shape === 'ball') return []
  return [
    ...[-1, 1].map((side) => ({ x: (side * width) / 2, y: -height / 2 })),
    ...tops[shape].map((side) => ({ x: (side * width) / 2, y: height / 2 })),
  ]
}

export function outlineOf(piece: Body): Outline {
  if (piece.shape === 'ball') return { points: [{ x: piece.x, y: piece.y }], radius: piece.width / 2 }
  const corners = cornersOf(piece).map((corner) => turned(corner, piece.turn))
  return { points: corners.map(({ x, y }) => ({ x: x + piece.x, y: y + piece.y })), radius: 0 }
}

/** To the nearest millimetre. Its `y` is the lowest. */
export function extentOf(pieces: readonly Body[]): Box {
  const outlines = pieces.map(outlineOf)
  const span = (axis: 'x' | 'y'): [number, number] => {
    const ends = outlines.flatMap(({ points, radius }) =>
      points.flatMap((at) => [at[axis] - radius, at[axis] + radius]),
    )
    return [Math.round(Math.min(...ends)), Math.round(Math.max(...ends))]
  }
  const [[x, right], [y, top]] = [span('x'), span('y')]
  return { x, y, width: right - x, height: top - y }
}

function dot(left: Cell, right: Cell): number {
  return left.x * right.x + left.y * right.y
}

/** Negative inside. */
export function distanceTo({ points, radius }: Outline, point: Cell): number {
  let nearest = Number.POSITIVE_INFINITY
  let isInside = points.length > 1
  for (const [index, from] of points.entries()) {
    const [edge, offset] = [minus(points[(index + 1) % points.length] ?? from, from), minus(point, from)]
    const share = clamp(dot(offset, edge) / (dot(edge, edge) || 1), 0, 1)
    const away = { x: offset.x - edge.x * share, y: offset.y - edge.y * share }
    nearest = Math.min(nearest, dot(away, away))
    isInside &&= edge.x * offset.y > edge.y * offset.x
  }
  return Math.sqrt(nearest) * (isInside ? -1 : 1) - radius
}

/** How far the other lies beyond the side of this one that best parts them. */
function clearance({ points }: Outline, other: Outline): number {
  const gaps = points.map((from, index) => {
    const edge = minus(points[(index + 1) % points.length] ?? from, from)
    const outward = { x: edge.y, y: -edge.x }
    return Math.min(...other.points.map((point) => dot(minus(point, from), outward))) / Math.sqrt(dot(edge, edge))
  })
  return Math.max(...gaps)
}

/** How deeply two outlines overlap, and zero or less if they do not. */
export function overlapOf(left: Outline, right: Outline): number {
  const [ball, other] = left.radius > 0 ? [left, right] : [right, left]
  const [middle] = ball.points
  if (middle && ball.radius > 0) return ball.radius - distanceTo(other, middle)
  return -Math.max(clearance(left, right), clearance(right, left))
}
