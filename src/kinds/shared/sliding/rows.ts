import { z } from 'zod'
import { plural } from '@/core/text/words'

export const MAX_SIDE = 16
export const EMPTY = '.'
export const WALL = '#'

/** A full board can hold 256 pieces, so accented letters follow ASCII. `o` and `x` mean empty and wall in plain text. */
export const LETTERS: readonly string[] = Array.from({ length: 0x1a0 }, (_, code) => String.fromCharCode(code))
  .filter((letter) => /[A-Za-np-wyz\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u019f]/.test(letter))
  .concat([...'0123456789'])

const SYMBOLS = new Set([EMPTY, WALL, ...LETTERS])
export const BAD_ROWS = 'The board needs "rows": a list of rows of text.'
const BAD_SIZE = `A board has 1 to ${MAX_SIDE} rows, of 1 to ${MAX_SIDE} cells each.`

export const rowsSchema = z
  .array(z.string(BAD_ROWS).min(1, BAD_SIZE).max(MAX_SIDE, BAD_SIZE), BAD_ROWS)
  .min(1, BAD_SIZE)
  .max(MAX_SIDE, BAD_SIZE)
  .superRefine((rows, context) => {
    for (const [index, row] of rows.entries()) {
      const stray = [...row].find((symbol) => !SYMBOLS.has(symbol))
      if (stray) {
        context.addIssue(
          `Row ${index + 1} holds "${stray}". Use . for empty, # for a wall, or a letter other than o and x.`,
        )
      } else if (row.length !== rows[0]?.length) {
        context.addIssue(`Row ${index + 1} has ${plural(row.length, 'cell')}, but row 1 has ${rows[0]?.length}.`)
      }
    }
  })
