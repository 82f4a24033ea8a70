import { z } from 'zod'
import { rowsSchema } from '../shared/polyomino/piece'

export const MAX_SIDE = 30
export const MAX_PIECES = 150

const BAD_AT = '"at" needs whole numbers for "x" and "y".'
const BAD_PIECES = 'The board needs "pieces": a list in which each has "rows".'

const pieceSchema = z.looseObject(
  {
    rows: rowsSchema('A piece', MAX_SIDE),
    /** Where the piece was cut from: the top-left corner of its cells. Players never see it. */
    at: z.looseObject({ x: z.int(BAD_AT), y: z.int(BAD_AT) }, BAD_AT).optional(),
  },
  BAD_PIECES,
)

export const boardSchema = z.looseObject(
  {
    rows: rowsSchema('The board', MAX_SIDE),
    pieces: z.array(pieceSchema, BAD_PIECES).max(MAX_PIECES, `A board has at most ${MAX_PIECES} pieces.`),
    rotate: z.boolean('"rotate" must be true or false.').default(true),
    flip: z.boolean('"flip" must be true or false.').default(true),
  },
  'The board needs "rows" and "pieces".',
)

export type Board = z.output<typeof boardSchema>
export type Piece = Board['pieces'][number]
