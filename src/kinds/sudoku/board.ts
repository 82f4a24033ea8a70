import { z } from 'zod'
import { memoize } from '@/core/memo'

export const SIZES = [4, 6, 9] as const

const isSquare = (rows: readonly string[]): boolean =>
  SIZES.some((size) => size === rows.length) && rows.every((row) => row.length === rows.length)

export const boardSchema = z.looseObject({
  rows: z
    .array(z.string().regex(/^[1-9.]*$/, 'A Sudoku row holds the digits 1 to 9, and a dot for an empty cell.'))
    .refine(isSquare, 'A Sudoku is 4, 6 or 9 cells wide, and as high as it is wide.'),
})

export type Board = z.infer<typeof boardSchema>

/** The cells row by row, with 0 for an empty one. */
export type Digits = readonly number[]

export const givensOf = memoize(({ rows }: Board): Digits => {
  const digits: number[] = []
  for (const row of rows) for (const sign of row) digits.push(sign === '.' ? 0 : Number(sign))
  return digits
})

export function sizeOf(digits: Digits): number {
  return Math.sqrt(digits.length)
}

export function emptyDigits(size: number): number[] {
  return new Array<number>(size * size).fill(0)
}

export function boardOf(digits: Digits): Board {
  const size = sizeOf(digits)
  const text = digits.map((digit) => digit || '.').join('')
  return { rows: Array.from({ length: size }, (_, y) => text.slice(y * size, (y + 1) * size)) }
}

export function withDigit(digits: Digits, cells: readonly number[], digit: number): Digits {
  const changed = [...digits]
  for (const cell of cells) changed[cell] = digit
  return changed
}

export function filledCells(digits: Digits): number[] {
  return [...digits.keys()].filter((cell) => digits[cell])
}

export function emptyCells(digits: Digits): number[] {
  return [...digits.keys()].filter((cell) => !digits[cell])
}
