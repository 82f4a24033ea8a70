import { z } from 'zod'
import { plural } from '@/core/text/words'

export const MAX_SIDE = 30
export const MAX_PIECES = 150

function rowsSchema(owner: string): z.ZodType<string[]> {
  const badRows = `${owner} needs "rows": a list of rows of text.`
  const badSize = `${owner} has 1 to ${MAX_SIDE} rows, of 1 to ${MAX_SIDE} cells each.`
  return z
    .array(z.string(badRows).min(1, badSize).max(MAX_SIDE, badSize), badRows)
    .min(1, badSize)
    .max(MAX_SIDE, badSize)
    .superRefine((rows, context) => {
      for (const [index, row] of rows.entries()) {
        const stray = /[^#.]/u.exec(row)?.[0]
        const width = rows[0]?.length
        if (stray) context.addIssue(`${owner} holds "${stray}" in row ${index + 1}. Use # for a cell and . for a gap.`)
        else if (row.length !== width)
          context.addIssue(`${owner} has ${plural(row.length, 'cell')} in row ${index + 1}, but ${width} in row 1.`)
      }
    })
}

const BAD_AT = '"at" needs whole numbers for "x" and "y".'
const BAD_PIECES = 'The board needs "pieces": a list in which each has "rows".'

const pieceSchema = z.looseObject(
  {
    rows: rowsSchema('A piece'),
    /** Where the piece was cut from: the top-left corner of its cells. Players never see it. */
    at: z.looseObject({ x: z.int(BAD_AT), y: z.int(BAD_AT) }, BAD_AT).optional(),
  },
  BAD_PIECES,
)

export const boardSchema = z.looseObject(
  {
    rows: rowsSchema('The board'),
    pieces: z.array(pieceSchema, BAD_PIECES).max(MAX_PIECES, `A board has at most ${MAX_PIECES} pieces.`),
    rotate: z.boolean('"rotate" must be true or false.').default(true),
    flip: z.boolean('"flip" must be true or false.').default(true),
  },
  'The board needs "rows" and "pieces".',
)

export type Board = z.output<typeof boardSchema>
export type Piece = Board['pieces'][number]
