import { type Cell, drawRows, type Size } from '@/core/grid'

/** A picture, or a player's grid: a string for each row and a character for each cell. */
export type Rows = readonly string[]

export const FILLED = '#'
export const BLANK = '.'
/** Known to be empty. Only a player's grid has these. */
export const CROSSED = 'x'

export function blankRows({ width, height }: Size): string[] {
  return Array.from({ length: height }, () => BLANK.repeat(width))
}

export function markAt(rows: Rows, { x, y }: Cell): string {
  return rows[y]?.[x] ?? BLANK
}

export function columnOf(rows: Rows, x: number): string {
  let column = ''
  for (const row of rows) column += row[x] ?? ''
  return column
}

export function transposed(rows: Rows): string[] {
  return Array.from(rows[0] ?? '', (_, x) => columnOf(rows, x))
}

export function runsOf(line: string): number[] {
  return line.match(/#+/g)?.map((run) => run.length) ?? []
}

export function countFilled(rows: Rows): number {
  return rows.join('').split(FILLED).length - 1
}

/** From the cells row by row, as 0 and 1. */
export function rowsFromDigits(digits: string, size: Size): string[] {
  return drawRows(size, ({ x, y }) => (digits[y * size.width + x] === '1' ? FILLED : BLANK))
}

export function digitsOf(rows: Rows): string {
  return rows.join('').replace(/./g, (mark) => (mark === FILLED ? '1' : '0'))
}
