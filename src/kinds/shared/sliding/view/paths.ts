import { type Cell, cellKey } from '@/core/grid'
import { type Part, type Shape, shapeOf } from '../layout'
import { outline } from './outline'

const paths = new Map<string, string>()

/** Cached by shape, since each edit makes new part objects with the same few shapes. */
export function pathAround(part: Part, inset: number, radius: number): string {
  const key = `${inset} ${radius} ${shapeOf(part).key}`
  const path = paths.get(key) ?? outline(shapeOf(part).cells, inset, radius)
  paths.set(key, path)
  return path
}

export const bodyPath = (part: Part): string => pathAround(part, 0.055, 0.16)
export const haloPath = (part: Part): string => pathAround(part, 0.005, 0.2)

/** The middle of the shape if that lies on it, or else the middle of its most central cell. */
export function markSpot({ cells, width, height }: Shape): Cell {
  const middle = { x: width / 2, y: height / 2 }
  const filled = new Set(cells.map(cellKey))
  const covers = (dx: number, dy: number): boolean =>
    filled.has(cellKey({ x: Math.floor(middle.x + dx), y: Math.floor(middle.y + dy) }))
  if ([-0.3, 0.3].every((dx) => covers(dx, -0.3) && covers(dx, 0.3))) return middle
  const distance = ({ x, y }: Cell): number => cells.reduce((sum, cell) => sum + Math.hypot(cell.x - x, cell.y - y), 0)
  const { x, y } = cells.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best))
  return { x: x + 0.5, y: y + 0.5 }
}
