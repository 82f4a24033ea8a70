import { z } from 'zod'
import type { Size } from '@/core/grid'
import { sumOf } from '@/core/group'
import { memoize } from '@/core/memo'
import { columnOf, FILLED, type Rows, runsOf, transposed } from './rows'

export const MAX_SIDE = 100

const BAD_BOARD = 'A nonogram needs a "picture" or "clues".'
const BAD_PICTURE = `A nonogram's "picture" is 1 to ${MAX_SIDE} equally long rows, each of 1 to ${MAX_SIDE} "#" and "." characters.`
const BAD_CLUES = `A nonogram's "clues" has "rows" and "columns": 1 to ${MAX_SIDE} lists each, of numbers from 1 to ${MAX_SIDE}.`
const BAD_CREDIT = `A nonogram's "by" and "copyright" are text.`

const runSchema = z.int(BAD_CLUES).min(1, BAD_CLUES).max(MAX_SIDE, BAD_CLUES)
const sideSchema = z
  .array(z.array(runSchema, BAD_CLUES).max(MAX_SIDE, BAD_CLUES), BAD_CLUES)
  .min(1, BAD_CLUES)
  .max(MAX_SIDE, BAD_CLUES)
const pictureSchema = z
  .array(
    z
      .string(BAD_PICTURE)
      .max(MAX_SIDE, BAD_PICTURE)
      .regex(/^[#.]+$/, BAD_PICTURE),
    BAD_PICTURE,
  )
  .min(1, BAD_PICTURE)
  .max(MAX_SIDE, BAD_PICTURE)
  .refine((rows) => rows.every((row) => row.length === rows[0]?.length), BAD_PICTURE)

export const boardSchema = z
  .looseObject(
    {
      picture: pictureSchema.optional(),
      clues: z.looseObject({ rows: sideSchema, columns: sideSchema }, BAD_CLUES).optional(),
      by: z.string(BAD_CREDIT).optional(),
      copyright: z.string(BAD_CREDIT).optional(),
    },
    BAD_BOARD,
  )
  .refine(({ picture, clues }) => picture !== undefined || clues !== undefined, BAD_BOARD)

export type Board = z.output<typeof boardSchema>

/** The lengths of a line's runs of filled cells, in order. */
export type Clue = readonly number[]

export interface Clues {
  readonly rows: readonly Clue[]
  readonly columns: readonly Clue[]
}

export function cluesFrom(picture: Rows): Clues {
  return { rows: picture.map(runsOf), columns: transposed(picture).map(runsOf) }
}

/** As `cluesFrom`, given the clues of a picture of the same size. Only the lines that differ are read again. */
export function cluesAfter(before: Rows, clues: Clues, picture: Rows): Clues {
  const [rows, columns, changed] = [[...clues.rows], [...clues.columns], new Set<number>()]
  for (const [y, row] of picture.entries()) {
    if (row === before[y]) continue
    rows[y] = runsOf(row)
    for (let x = 0; x < row.length; x++) if (row[x] !== before[y]?.[x]) changed.add(x)
  }
  for (const x of changed) columns[x] = runsOf(columnOf(picture, x))
  return { rows, columns }
}

/** Stored clues outrank a picture. */
export const cluesOf: (board: Board) => Clues = memoize((board: Board) => board.clues ?? cluesFrom(board.picture ?? []))

/** The picture that the clues follow, if they follow one. */
export function pictureOf({ picture, clues }: Board): Rows | undefined {
  return clues ? undefined : picture
}

export function sizeOf(board: Board): Size {
  const { rows, columns } = cluesOf(board)
  return { width: columns.length, height: rows.length }
}

/** The fewest cells that a clue fits in. */
export function spanOf(clue: Clue): number {
  return Math.max(0, sumOf(clue) + clue.length - 1)
}

export function describeClue(clue: Clue): string {
  return clue.join(' ') || '0'
}

export function fitsClue(line: string, clue: Clue): boolean {
  return line.includes(FILLED) ? runsOf(line).join() === clue.join() : clue.length === 0
}

export function fitsClues(grid: Rows, { rows, columns }: Clues): boolean {
  const allFit = (lines: Rows, clues: readonly Clue[]): boolean =>
    lines.length === clues.length && clues.every((clue, at) => fitsClue(lines[at] ?? '', clue))
  return allFit(grid, rows) && allFit(transposed(grid), columns)
}

/** The first in order of the clues' eight rotations and mirror images. */
export function canonical(board: Board): string {
  const mirrored = ({ rows, columns }: Clues): Clues => ({
    rows: rows.map((clue) => [...clue].reverse()),
    columns: [...columns].reverse(),
  })
  const images: string[] = []
  let clues = cluesOf(board)
  for (let step = 0; step < 8; step++) {
    images.push(`${clues.rows.join(';')}/${clues.columns.join(';')}`)
    clues = step % 2 === 0 ? mirrored(clues) : { rows: clues.columns, columns: clues.rows }
  }
  return images.sort()[0] ?? ''
}
