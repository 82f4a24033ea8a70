import type { NamedBoard } from '@/core/kind'
import { InputError } from '@/core/text/input-error'
import { contentLines, type Line, readTable } from '@/core/text/table'
import { type Board, boardOf } from '../board'
import { digitsOf, puzzlesOnLine, rowOn, scrapOn } from './lines'

const HEADING = /^"?sudoku +([469]) *[x×] *\1\b/i
/** Fewer rows than this, in a file with no other Sudoku, may be anything. */
const ROWS_THAT_MAKE_A_GRID = 3

interface Found {
  readonly cells: string
  readonly line: number
}

/** Rows one below the other, with the lines on either side of them. */
interface Run {
  readonly size: number
  readonly isHeaded: boolean
  readonly before?: Line
  readonly rows: Line[]
}

/** Every Sudoku in a text: any mix of one-line puzzles and grids, and then a table with a column of puzzles. */
export function readBoards(text: string): NamedBoard<Board>[] {
  // A nonogram's clues can pass for rows, and its goal for a puzzle.
  if (/^[ \t"]*(rows|columns)[ \t",;]*$/im.test(text) && /^[ \t"]*(width|height)\b/im.test(text)) return []
  const found = readLines(text, sizeOfBareGrid(text) ?? 9)
  const linesRead = new Set(found.map(({ line }) => line))
  const names = new Map<number, string | undefined>()
  for (const { line, cells } of readTable(text, '(?:puzzle|board|sudoku)')?.rows ?? []) {
    names.set(line, cells.get('name')?.replace(/\s+/g, ' '))
    if (linesRead.size > 0 && cells.get('puzzle') === '' && [...cells.values()].filter(Boolean).length > 1)
      throw new InputError('This row has nothing in its puzzle column.', { line })
    // A row such as "#12,…" has passed for a comment.
    const written = [...cells.values()].join(' ')
    if (linesRead.has(line) || !written.includes('#') || written.includes('\n')) continue
    for (const each of puzzlesOnLine(written, line)) found.push({ cells: each, line })
  }
  return found
    .sort((left, right) => left.line - right.line)
    .map(({ cells, line }, index) => ({
      name: names.get(line) || `Sudoku ${index + 1}`,
      board: boardOf(digitsOf(cells)),
    }))
}

/** Without comments and frames, but with a spreadsheet's empty cells and empty rows. */
function linesOf(text: string): Line[] {
  const content = new Map(contentLines(text).map((line) => [line.number, line.text]))
  return text.split('\n').flatMap((whole, index) => {
    const kept = /^[\d.,;\t" ]+$/.test(whole) && /[,;\t]/.test(whole) ? whole : content.get(index + 1)
    const isFrame = kept !== undefined && /--|==|──/.test(kept) && !/[\da-z]/i.test(kept)
    return kept === undefined || isFrame ? [] : [{ number: index + 1, text: kept.replace(/[│║┃]/g, '|') }]
  })
}

/** A text of nothing but 4×4 or 6×6 grids needs no heading. One with a repeat in a row is more likely sliding blocks. */
function sizeOfBareGrid(text: string): number | undefined {
  const lines = linesOf(text).filter((line) => !/[a-z]{2}/i.test(line.text) && /[\d.]/.test(line.text))
  return [4, 6].find((size) => {
    const rows = lines.map((line) => (rowOn(line.text, size) ?? '?').replace(/[.0 ]/g, ''))
    const isRow = (digits: string): boolean =>
      new Set(digits).size === digits.length && digitsOf(digits).every((digit) => digit >= 1 && digit <= size)
    return (
      rows.length > 0 &&
      rows.length % size === 0 &&
      rows.every(isRow) &&
      rows.some(Boolean) &&
      !HEADING.test(text.trim())
    )
  })
}

function readLines(text: string, usualSize: number): Found[] {
  const found: Found[] = []
  let doubt: InputError | undefined
  let run: Run = { size: usualSize, isHeaded: false, rows: [] }
  const endRun = (after?: Line): void => {
    const rows = rowsIn(run)
    if (!run.isHeaded && !looksLikeSudoku(rows)) return
    if (rows.length % run.size === 0 && (rows.length > 0 || run.size === 9)) {
      for (let top = 0; top < rows.length; top += run.size) found.push(gridOf(rows.slice(top, top + run.size)))
    } else if (run.isHeaded || rows.length >= ROWS_THAT_MAKE_A_GRID) throw shortGrid(run, rows, after)
    else if (rows.some((row) => /\D/.test(row.text))) doubt ??= shortGrid(run, rows, after)
  }
  for (const line of linesOf(text)) {
    const row = rowOn(line.text, run.size)
    if (row !== undefined) run.rows.push({ ...line, text: row })
    if (row !== undefined || !/[^\s,;"]/.test(line.text)) continue
    endRun(line)
    for (const cells of puzzlesOnLine(line.text, line.number)) found.push({ cells, line: line.number })
    doubt ??= scrapOn(line)
    const heading = HEADING.exec(line.text)
    run = { size: Number(heading?.[1] ?? usualSize), isHeaded: heading !== null, before: line, rows: [] }
  }
  endRun()
  if (doubt && found.length > 0) throw doubt
  return found
}

/** A spreadsheet's empty row is a gap between grids, unless a grid needs it. */
function rowsIn({ rows, size }: Run): Line[] {
  const written = rows.filter(({ text }) => text.trim())
  const isSpread = written.some(({ text }) => text.includes(' '))
  return isSpread && written.length % size !== 0 && rows.length % size === 0 ? rows : written
}

/** A line with each of 0 to 8 once is a sliding-tile puzzle. */
function looksLikeSudoku(rows: readonly Line[]): boolean {
  const isTiles = ({ text }: Line): boolean => /^[0-8]{9}$/.test(text) && new Set(text).size === 9
  return rows.some(({ text }) => /[1-9]/.test(text)) && !rows.every(isTiles)
}

function gridOf(rows: readonly Line[]): Found {
  const size = rows.length
  const high = rows.find(({ text }) => digitsOf(text).some((digit) => digit > size))
  if (high) throw new InputError(`A ${size}×${size} Sudoku takes only the digits 1 to ${size}.`, { line: high.number })
  return { cells: rows.map(({ text }) => text).join(''), line: rows[0]?.number ?? 0 }
}

/** Blames a neighbouring line that is nearly a row, if there is one. */
function shortGrid({ size, before }: Run, rows: readonly Line[], after: Line | undefined): InputError {
  const isNearlyRow = ({ text }: Line): boolean =>
    text.length < 60 && (text.match(/[\d.]/g)?.length ?? 0) > (text.match(/[a-wyz]/gi)?.length ?? 0)
  const broken = [after, before].find((line) => line && isNearlyRow(line))
  if (broken)
    return new InputError(`A row of this Sudoku needs ${size} cells, each a digit, or . or 0 if it is empty.`, {
      line: broken.number,
    })
  const left = rows.length % size
  return new InputError(`This Sudoku needs ${size} rows of ${size} cells, but has ${left}.`, {
    line: (rows[rows.length - left] ?? before)?.number,
  })
}
