import { z } from 'zod'
import { type Cell, ORIGIN } from '@/core/grid'
import { memoize } from '@/core/memo'
import { plural } from '@/core/text/words'
import { cellsIn, type Pose, posed, rowsOf, type Shape, shapeOf, without } from './shape'

/** A piece as it is stored: `#` is a cell and `.` is a gap. It may have margins. */
export type Piece = { rows: string[] }

export const drawnShape: (piece: Piece) => Shape = memoize(({ rows }: Piece) => shapeOf(cellsIn(rows)))

/** From rows with slashes between them, as in a shape's key. */
export const pieceOf = (key: string): Piece => ({ rows: key.split('/') })

export const posePiece = (piece: Piece, pose: Pose): Piece => pieceOf(posed(drawnShape(piece), pose).key)

/** The margins above and to the left stay, so that the piece does not jump about while it is drawn. */
export function paintPiece({ rows }: Piece, stroke: readonly Cell[], isOn: boolean): Piece {
  const cells = isOn ? [...cellsIn(rows), ...stroke] : without(cellsIn(rows), stroke)
  const far = (axis: keyof Cell): number => Math.max(...[ORIGIN, ...cells].map((cell) => cell[axis])) + 1
  return { rows: rowsOf(cells, { width: far('x'), height: far('y') }) }
}

const CELLS_AND_GAPS = { stray: /[^#.]/u, advice: 'Use # for a cell and . for a gap.' }

/** For the rows of a piece or a board. `owner` starts each message, as in "A piece". */
export function rowsSchema(owner: string, maxSide: number, marks = CELLS_AND_GAPS): z.ZodType<string[]> {
  const badRows = `${owner} needs "rows": a list of rows of text.`
  const badSize = `${owner} has 1 to ${maxSide} rows, of 1 to ${maxSide} cells each.`
  return z
    .array(z.string(badRows).min(1, badSize).max(maxSide, badSize), badRows)
    .min(1, badSize)
    .max(maxSide, badSize)
    .superRefine((rows, context) => {
      for (const [index, row] of rows.entries()) {
        const stray = marks.stray.exec(row)?.[0]
        const width = rows[0]?.length
        if (stray) context.addIssue(`${owner} holds "${stray}" in row ${index + 1}. ${marks.advice}`)
        else if (row.length !== width)
          context.addIssue(`${owner} has ${plural(row.length, 'cell')} in row ${index + 1}, but ${width} in row 1.`)
      }
    })
}

export function emptyPieceFaults(pieces: readonly Piece[]): { message: string }[] {
  return pieces.flatMap((piece, index) =>
    drawnShape(piece).cells.length > 0 ? [] : [{ message: `Piece ${index + 1} has no cells. Draw it or delete it.` }],
  )
}
