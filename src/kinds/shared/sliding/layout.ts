import { boundsOf, type Cell, cellKey, isInside, minus, plus, type Size } from '@/core/grid'
import { memoize } from '@/core/memo'
import { EMPTY, WALL } from './rows'

export type Motion = 'free' | 'horizontal' | 'vertical'

/** A piece or one cell of wall. What a kind adds to it must be optional, since a wall has none of that. */
export interface Part {
  /** A piece's letter, or a wall's place. */
  readonly id: string
  readonly motion: Motion | 'wall'
  readonly cells: readonly Cell[]
}

/** A board as a list of parts, instead of rows of letters. */
export interface Layout<P extends Part = Part> extends Size {
  readonly parts: readonly P[]
}

export type PartOf<L extends Layout> = L['parts'][number]

// Lists of parts and cells are made with `Array.from`. Once optimised, `map` gives another type of array, and each
// function that reads them is then compiled again.
export interface Shape extends Size {
  readonly corner: Cell
  /** Counted from the corner, in reading order. */
  readonly cells: readonly Cell[]
  /** Equal for equal shapes. */
  readonly key: string
}

export function wallAt(cell: Cell): Part {
  return { id: `${WALL}${cellKey(cell)}`, motion: 'wall', cells: [cell] }
}

export const shapeOf: (part: Part) => Shape = memoize((part: Part): Shape => {
  const { x, y, width, height } = boundsOf(part.cells)
  const cells = Array.from(part.cells, (cell) => minus(cell, { x, y })).sort((a, b) => a.y - b.y || a.x - b.x)
  return { corner: { x, y }, width, height, cells, key: cells.map(cellKey).join(' ') }
})

export function cellsAt(part: Part, corner: Cell): Cell[] {
  return Array.from(shapeOf(part).cells, (cell) => plus(cell, corner))
}

const occupants = memoize((layout: Layout): (Part | undefined)[] => {
  const grid: (Part | undefined)[] = []
  for (const part of layout.parts) for (const { x, y } of part.cells) grid[y * layout.width + x] = part
  return grid
})

export function partAt<P extends Part>(layout: Layout<P>, cell: Cell): P | undefined {
  return isInside(cell, layout) ? (occupants(layout)[cell.y * layout.width + cell.x] as P | undefined) : undefined
}

/** Straight pieces slide along their length, as cars do; any other shape is free. */
export function naturalMotion(cells: readonly Cell[]): Motion {
  const { width, height } = boundsOf(cells)
  if (height === 1 && width > 1) return 'horizontal'
  return width === 1 && height > 1 ? 'vertical' : 'free'
}

/** The pieces are free, and in letter order, so that moving one does not reorder the rest. */
export function partsIn(rows: readonly string[]): { pieces: Part[]; walls: Part[] } {
  const walls: Part[] = []
  const cellsByLetter = new Map<string, Cell[]>()
  for (const [y, row] of rows.entries()) {
    for (const [x, symbol] of [...row].entries()) {
      if (symbol === WALL) walls.push(wallAt({ x, y }))
      else if (symbol !== EMPTY) cellsByLetter.set(symbol, [...(cellsByLetter.get(symbol) ?? []), { x, y }])
    }
  }
  const pieces = Array.from(cellsByLetter, ([id, cells]): Part => ({ id, motion: 'free', cells }))
  return { pieces: pieces.sort((left, right) => (left.id < right.id ? -1 : 1)), walls }
}

export function rowsOf(layout: Layout): string[] {
  const grid = Array.from({ length: layout.height }, () => Array<string>(layout.width).fill(EMPTY))
  for (const part of layout.parts) {
    for (const { x, y } of part.cells) grid[y]?.splice(x, 1, part.motion === 'wall' ? WALL : part.id)
  }
  return grid.map((row) => row.join(''))
}

export const piecesOf = memoize((layout: Layout) => layout.parts.filter((part) => part.motion !== 'wall')) as <
  P extends Part,
>(
  layout: Layout<P>,
) => readonly P[]

export function isRectangle(part: Part): boolean {
  return part.cells.length === shapeOf(part).width * shapeOf(part).height
}
