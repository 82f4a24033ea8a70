import { type Cell, cellsOf, minus, plus } from '@/core/grid'
import type { Shape } from './shape'

/** A shape on a board. */
export interface Spot {
  readonly shape: Shape
  /** Its top-left corner. */
  readonly to: Cell
}

/** How far, in cells, a dropped piece goes to find a place. */
const SNAP_REACH = 1.3

export function middleOf({ shape, to }: Spot): Cell {
  return plus(to, { x: shape.width / 2, y: shape.height / 2 })
}

/** The corner with room that is nearest to where a piece's corner is held, if one is near. */
export function nearestRoom(corner: Cell, hasRoom: (to: Cell) => boolean): Cell | undefined {
  const distance = (to: Cell): number => Math.hypot(minus(to, corner).x, minus(to, corner).y)
  return cellsOf({ x: Math.round(corner.x) - 1, y: Math.round(corner.y) - 1, width: 3, height: 3 })
    .filter((to) => distance(to) <= SNAP_REACH && hasRoom(to))
    .sort((left, right) => distance(left) - distance(right))[0]
}
