import type { Size } from '@/core/grid'
import type { Line } from '@/core/text/table'
import { GAP, MAX_SIDE, MIN_SIDE, missingTile, type Tiles } from '../board'

/** A line, taken apart. */
export interface Row {
  readonly line: number
  readonly numbers: readonly number[]
  /** The longest unbroken stretch of them. */
  readonly stretch: readonly number[]
  /** The words before that stretch. */
  readonly label: string
  readonly hasWords: boolean
}

export interface Found extends Size {
  readonly tiles: Tiles
  readonly id?: number
}

export const SQUARE_SIDES = [5, 4, 3]
const NUMBER = /^\d{1,9}(\.0*)?$/

export const isWholeSet = (tiles: Tiles): boolean => missingTile(tiles) === undefined

export function rowOf({ number, text }: Line): Row {
  // Nine numbers or more with dashes between them are tiles, and not a date.
  const words = text
    .replace(/\b\d{1,2}(?:-\d{1,2}){8,24}\b/g, (run) => run.replaceAll('-', ' '))
    .split(/[\s,;:|"'()[\]{}]+/)
    .filter(Boolean)
  const values = words.map((word) => (NUMBER.test(word) ? Number(word) : undefined))
  let [start, end] = [0, 0]
  for (let from = 0, at = 0; at < values.length; at++) {
    if (values[at] === undefined) from = at + 1
    else if (at + 1 - from > end - start) [start, end] = [from, at + 1]
  }
  const numbers = values.filter((value) => value !== undefined)
  return {
    line: number,
    numbers,
    stretch: words.slice(start, end).map(Number),
    label: words.slice(0, start).join(' '),
    hasWords: numbers.length < words.length,
  }
}

/** The ways to read one line as a board. There are two if one spare number could be its id or its length. */
export function boardsOnRow({ stretch }: Row): Found[] {
  return SQUARE_SIDES.flatMap((side) =>
    [1, 0].flatMap((start) => {
      const after = stretch.length - start - side * side
      const tiles = stretch.slice(start, start + side * side)
      if (after < 0 || after > 1 || !isWholeSet(tiles)) return []
      return [{ width: side, height: side, tiles, id: start > 0 ? stretch[0] : undefined }]
    }),
  )
}

/** The tallest grid that starts at the first row. That row may begin with an id, and the last may end with a length. */
export function gridAt(rows: readonly Row[]): Found | undefined {
  const first = rows[0]?.stretch ?? []
  if (!rows.some(({ stretch }) => stretch.includes(GAP))) return undefined
  for (let height = rows.length; height >= MIN_SIDE; height--) {
    for (const start of [0, 1]) {
      const width = first.length - start
      if (width < MIN_SIDE || width > MAX_SIDE) continue
      const grid = rows.slice(0, height).map(({ stretch }, y) => (y === 0 ? stretch.slice(start) : stretch))
      const allowsLength = (y: number): boolean => y === height - 1 && width === height && width > MIN_SIDE
      const fits = grid.every(({ length }, y) => length === width || (length === width + 1 && allowsLength(y)))
      if (!fits) continue
      const tiles = grid.flatMap((row) => row.slice(0, width))
      if (isWholeSet(tiles)) return { width, height, tiles, id: start > 0 ? first[0] : undefined }
    }
  }
  return undefined
}
