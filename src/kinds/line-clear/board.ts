import { z } from 'zod'
import { rowsSchema } from '../shared/polyomino/piece'

export const MAX_SIDE = 24
export const MAX_PIECE_SIDE = 6
export const MAX_PIECES = 300
export const MAX_HAND = 3
export const MAX_PREVIEW = 6
export const MAX_LINES = 200
export const MAX_SEED = 999_999

export const [EMPTY, FILLED, GEM] = ['.', '#', '*']

const MARKS = { stray: /[^#.*]/u, advice: 'Use . for an empty cell, # for a filled one and * for a gem.' }
const BAD_PIECES = 'The board needs "pieces": a list in which each has "rows".'

function whole(key: string, least: number, most: number): z.ZodInt {
  const fault = `"${key}" must be a whole number from ${least} to ${most}.`
  return z.int(fault).min(least, fault).max(most, fault)
}

export const boardSchema = z.looseObject(
  {
    mode: z.enum(['drop', 'place'], '"mode" must be "drop" or "place".').default('drop'),
    rows: rowsSchema('The board', MAX_SIDE, MARKS),
    pieces: z
      .array(z.looseObject({ rows: rowsSchema('A piece', MAX_PIECE_SIDE) }, BAD_PIECES), BAD_PIECES)
      .max(MAX_PIECES, `A board has at most ${MAX_PIECES} pieces.`),
    /** With this, the pieces are a bag that the queue is dealt from. Without it, they are the queue. */
    deal: z
      .looseObject(
        { seed: whole('seed', 0, MAX_SEED), count: whole('count', 1, MAX_PIECES) },
        '"deal" needs "seed" and "count".',
      )
      .optional(),
    rotate: z.boolean('"rotate" must be true or false.').default(true),
    /** Only where pieces are placed. */
    hand: whole('hand', 1, MAX_HAND).default(MAX_HAND),
    preview: whole('preview', 1, MAX_PREVIEW).default(3),
    goal: z.enum(['lines', 'gems', 'empty'], '"goal" must be "lines", "gems" or "empty".').default('lines'),
    /** Only for the goal of that name. */
    lines: whole('lines', 1, MAX_LINES).default(1),
  },
  'The board needs "rows" and "pieces".',
)

export type Board = z.output<typeof boardSchema>
