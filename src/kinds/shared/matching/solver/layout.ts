import type { Cell } from '@/core/grid'
import { memoize } from '@/core/memo'
import { allCells, type Board, HOLE, MAX_SIDE, markAt, sizeOf } from '../board'

/** The engine numbers cells as spots in a wider grid with an empty border, so that no step needs a bounds check. */
export const STRIDE = 16
export const SPOTS = STRIDE * (MAX_SIDE + 2)
export const AXES = [1, STRIDE]
export const STEPS = [1, STRIDE, -1, -STRIDE]

/** What never changes in play. */
export interface Layout {
  readonly board: Board
  /** Row by row, holes included. */
  readonly grid: readonly number[]
  /** Row by row, without the holes. */
  readonly spots: readonly number[]
  /** From the left, each from the bottom up, without the holes. */
  readonly columns: readonly (readonly number[])[]
  /** How many lines of three each spot lies in, once the blockers are gone. The fewer, the harder it is to reach. */
  readonly lineCounts: Uint8Array
}

export function spotOf({ x, y }: Cell): number {
  return (y + 1) * STRIDE + x + 1
}

export function cellOf(spot: number): Cell {
  return { x: (spot % STRIDE) - 1, y: Math.floor(spot / STRIDE) - 1 }
}

export const layoutOf: (board: Board) => Layout = memoize((board: Board): Layout => {
  const grid = allCells(board).map(spotOf)
  const isOpen = (spot: number): boolean => markAt(board, cellOf(spot)) !== HOLE
  const spots = grid.filter(isOpen)
  const columns = Array.from({ length: sizeOf(board).width }, (_, x) =>
    spots.filter((spot) => cellOf(spot).x === x).reverse(),
  )
  const lineCounts = new Uint8Array(SPOTS)
  for (const line of spots.flatMap((spot) => AXES.map((step) => [spot - step, spot, spot + step])))
    if (line.every(isOpen)) for (const spot of line) lineCounts[spot]!++
  return { board, grid, spots, columns, lineCounts }
})
