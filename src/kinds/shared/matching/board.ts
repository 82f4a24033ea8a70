import { z } from 'zod'
import { type Cell, cellsOf, indexOfCell, type Size, sizeOfRows } from '@/core/grid'

export const MIN_SIDE = 3
export const MAX_SIDE = 10
export const MIN_COLOURS = 3
export const MAX_COLOURS = 6
export const MAX_COLLECTED = 999
export const MAX_SCORE = 999_999
export const MAX_SEED = 0xffffffff
export const MAX_BLOCKER_LAYERS = 3
export const MAX_JELLY_LAYERS = 2

/** In `rows`, a gem that the seed picks. In `jelly`, none. */
export const PLAIN = '.'
export const HOLE = '#'
/** The fixed gems of colours 1 to 6. */
export const LETTERS = 'abcdef'

const whole = (least: number, most: number, rule: string): z.ZodInt => z.int(rule).min(least, rule).max(most, rule)

export interface Board {
  readonly rows: readonly string[]
  readonly jelly?: readonly string[]
  readonly colours: number
  readonly seed: number
  readonly goals: {
    readonly collect: readonly number[]
    readonly jelly: boolean
    readonly blockers: boolean
    readonly score: number
  }
}

/** `sort` and `noun` are for its messages, as in "match-3" and "gem". */
export function boardSchemaFor(sort: string, noun: string): z.ZodType<Board> {
  const sideRule = `A ${sort} board has ${MIN_SIDE} to ${MAX_SIDE} rows and columns.`
  const collectRule = `The ${noun}s to collect are a number from 0 to ${MAX_COLLECTED} for each colour.`
  const grid = (marks: RegExp, rule: string): z.ZodReadonly<z.ZodArray<z.ZodString>> =>
    z
      .array(z.string(rule).regex(marks, rule).min(MIN_SIDE, sideRule).max(MAX_SIDE, sideRule), rule)
      .min(MIN_SIDE, sideRule)
      .max(MAX_SIDE, sideRule)
      .readonly()
  return z
    .looseObject(
      {
        rows: grid(
          /^[.#a-f1-3]*$/,
          `Rows are text, with . for a ${noun}, # for a hole, a to f for fixed ${noun}s and 1 to 3 for blockers.`,
        ),
        jelly: grid(/^[.12]*$/, 'Jelly is rows of text, with . for none and 1 or 2 for its layers.').optional(),
        colours: whole(MIN_COLOURS, MAX_COLOURS, `There are ${MIN_COLOURS} to ${MAX_COLOURS} colours.`),
        seed: whole(0, MAX_SEED, `The seed is a whole number from 0 to ${MAX_SEED}.`),
        goals: z.looseObject(
          {
            collect: z
              .array(whole(0, MAX_COLLECTED, collectRule), collectRule)
              .max(MAX_COLOURS, collectRule)
              .readonly()
              .default([]),
            jelly: z.boolean('The jelly goal is true or false.').default(true),
            blockers: z.boolean('The blocker goal is true or false.').default(true),
            score: whole(0, MAX_SCORE, `The score to reach is from 0 to ${MAX_SCORE}.`).default(0),
          },
          'The board needs its goals.',
        ),
      },
      'The board needs "rows", "colours", "seed" and "goals".',
    )
    .refine(
      ({ rows, jelly = rows }) =>
        jelly.length === rows.length && [...rows, ...jelly].every((row) => row.length === rows[0]?.length),
      'Every row must be as long as the first, and the jelly the same size as the board.',
    )
}

export function sizeOf({ rows }: Board): Size {
  return sizeOfRows(rows)
}

/** Row by row, holes included. */
export function allCells(board: Board): Cell[] {
  return cellsOf(sizeOf(board))
}

export function indexOf(board: Board, cell: Cell): number {
  return indexOfCell(cell, sizeOf(board).width)
}

/** All that lies outside the board is a hole. */
export function markAt({ rows }: Board, { x, y }: Cell): string {
  return rows[y]?.[x] ?? HOLE
}

/** From 1, or 0 where no gem is fixed. */
export function fixedAt(board: Board, cell: Cell): number {
  return LETTERS.indexOf(markAt(board, cell)) + 1
}

export function blockerAt(board: Board, cell: Cell): number {
  return Number(markAt(board, cell)) || 0
}

export function jellyAt(board: Board, cell: Cell): number {
  return markAt(board, cell) === HOLE ? 0 : Number(board.jelly?.[cell.y]?.[cell.x]) || 0
}
