import { z } from 'zod'
import type { Size } from '@/core/grid'
import { cellAtIndex } from '@/core/grid'

export const MIN_SIDE = 2
export const MAX_SIDE = 5
export const GAP = 0
export const GOALS = ['blank-last', 'blank-first'] as const

const SIDE_RULE = `A board of tiles has ${MIN_SIDE} to ${MAX_SIDE} rows and columns.`
const TILE_RULE = 'Tiles are a list of whole numbers, with 0 for the gap.'
const side = z.int(SIDE_RULE).min(MIN_SIDE, SIDE_RULE).max(MAX_SIDE, SIDE_RULE)

export const boardSchema = z
  .object({
    width: side,
    height: side,
    tiles: z.array(z.int(TILE_RULE).min(0, TILE_RULE), TILE_RULE).readonly(),
    goal: z.enum(GOALS, 'The goal is "blank-last" or "blank-first".').default('blank-last'),
  })
  .refine(({ width, height, tiles }) => tiles.length === width * height, 'Each cell needs a tile, or 0 for the gap.')

export type Board = Readonly<z.infer<typeof boardSchema>>
export type Goal = Board['goal']
/** A board apart from where its tiles are. */
export type Frame = Omit<Board, 'tiles'>
/** Row by row. */
export type Tiles = readonly number[]

export function stepsBetween(size: Size, from: number, to: number): number {
  const [start, end] = [cellAtIndex(from, size.width), cellAtIndex(to, size.width)]
  return Math.abs(start.x - end.x) + Math.abs(start.y - end.y)
}

export function neighboursOf({ width, height }: Size, index: number): number[] {
  const { x, y } = cellAtIndex(index, width)
  return [
    y > 0 && index - width,
    x > 0 && index - 1,
    x < width - 1 && index + 1,
    y < height - 1 && index + width,
  ].filter((neighbour) => neighbour !== false)
}

/** The cell in which a tile, or the gap, must end. */
export function homeOf({ width, height, goal }: Frame, tile: number): number {
  if (goal === 'blank-first') return tile
  return tile === GAP ? width * height - 1 : tile - 1
}

export function inOrder({ width, height, goal }: Frame): Board {
  const cells = width * height
  const first = goal === 'blank-first' ? 0 : 1
  return { width, height, tiles: Array.from({ length: cells }, (_, index) => (index + first) % cells), goal }
}

export function swapped(tiles: Tiles, one: number, other: number): Tiles {
  return tiles.map((tile, index) => tiles[index === one ? other : index === other ? one : index] ?? tile)
}

/** The lowest number that these cells should hold and do not. */
export function missingTile(tiles: Tiles): number | undefined {
  const missing = tiles.findIndex((_, tile) => !tiles.includes(tile))
  return missing < 0 ? undefined : missing
}

export function nameOf(tile: number): string {
  return tile === GAP ? 'the gap' : `tile ${tile}`
}
