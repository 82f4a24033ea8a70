import { InputError } from '@/core/text/input-error'
import type { Line } from '@/core/text/table'

const CELLS = 81
/** No number in a title or a note is this long, so such a word is a puzzle, whole or broken. */
const SHORTEST_SCRAP = 40
const FEWEST_GIVENS = 17

function areCells(text: string): boolean {
  return /^[\d.xX_*]+$/.test(text)
}

export function digitsOf(cells: string): number[] {
  return [...cells].map((sign) => Number(sign) || 0)
}

function wordsOf(text: string): string[] {
  return text.split(/[\s,;:|!/"'=()[\]#]+/).filter(Boolean)
}

function looksLikePuzzle(word: string): boolean {
  if (word.length < SHORTEST_SCRAP || new Set(word.match(/[1-9]/g)).size < 2) return false
  return word.replace(/[^\d.xX_*-]/g, '').length >= 0.9 * word.length
}

/** The 9×9 puzzles that are written on one line. A full grid beside a puzzle is its solution. */
export function puzzlesOnLine(text: string, line: number): string[] {
  const words = wordsOf(text)
  const isSpeltOut = words.length > 60 && words.every((word) => word.length === 1)
  const isInRows = [9, 27].includes(words.length) && words.every((word) => word.length * words.length === CELLS)
  const grids = (isSpeltOut || isInRows ? [words.join('')] : words).filter(
    (word) => looksLikePuzzle(word) || (word.length === CELLS && /^[\d.]+$/.test(word) && /[1-9]/.test(word)),
  )
  const unsolved = grids.filter((word) => /[^1-9]/.test(word))
  const found = unsolved.length > 0 ? unsolved : grids.slice(0, 1)
  for (const word of found) {
    const stray = /[^\d.xX_*-]/.exec(word)?.[0]
    if (stray)
      throw new InputError(`This Sudoku has "${stray}" in it. Use 1 to 9, and . or 0 for an empty cell.`, { line })
    if (word.length !== CELLS) throw new InputError(`This Sudoku has ${word.length} cells, not ${CELLS}.`, { line })
  }
  return found
}

/** The cells of a line that is one row of a grid. A spreadsheet's row, with nothing in its empty cells, has spaces. */
export function rowOn(text: string, size: number): string | undefined {
  const fields = text.split(/[,;\t]/).map((field) =>
    field
      .replaceAll('"', '')
      .trim()
      .replace(/^(\d)\.0$/, '$1'),
  )
  const isSpread = fields.length === size && fields.every((field) => /^[\d.]?$/.test(field))
  if (isSpread) return fields.map((field) => field || ' ').join('')
  const words = wordsOf(text.replaceAll('+', ' '))
  const cells = words.join('')
  const isEvenlySpaced = words.every(({ length }) => size % length === 0)
  return cells.length === size && areCells(cells) && isEvenlySpaced ? cells : undefined
}

/** A few cells on their own are a fault only in a file that has whole puzzles too, so this does not throw. */
export function scrapOn({ text, number: line }: Line): InputError | undefined {
  if (/(^|[\s,;"])\d[.,]\d+E\+[678]\d\b/i.test(text))
    return new InputError(
      'A spreadsheet has turned this Sudoku into a number. Format the column as text, and enter it again.',
      { line },
    )
  // A word with as many digits as a puzzle has givens.
  const mangled = wordsOf(text).find(
    (word) =>
      (word.match(/[1-9]/g)?.length ?? 0) >= FEWEST_GIVENS &&
      !/^[\d.xX_*-]+$/.test(word) &&
      new Set(word.replace(/[\d.]/g, '')).size === 1,
  )
  const stray = mangled && /[^\d.]/u.exec(mangled)?.[0]
  if (stray)
    return new InputError(`This Sudoku has "${stray}" in it. Use 1 to 9, and . or 0 for an empty cell.`, { line })
  const cells = /^[\d.]{12,}(?![\dxX_*.-])/.exec(text)?.[0] ?? ''
  if (!/[1-9]/.test(cells) || cells.length >= CELLS) return undefined
  return new InputError(`This Sudoku has ${cells.length} cells, not ${CELLS}.`, { line })
}
