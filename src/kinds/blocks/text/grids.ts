import { InputError } from '@/core/text/input-error'
import type { Line } from '@/core/text/table'
import { FORMS, type Form, readCells } from './community'
import { boardsOnLine, isSurelyRow, wordsOf } from './lines'

/** No title is this many short words of one length, one below the other. */
const ROWS_THAT_MAKE_A_GRID = 3

/** The cells of a line that could be one row of a grid, written together or apart. */
function rowOn(line: Line | undefined): string | undefined {
  const words = wordsOf(line?.text ?? '')
  const row = words.length === 1 || words.every((word) => word.length === 1) ? words.join('') : ''
  return /^[A-Za-z0-9.@]{2,16}$/.test(row) ? row : undefined
}

/** The rows of one width from `lines[index]` down, up to `limit` of them. */
function rowsFrom(lines: readonly Line[], index: number, limit: number): string[] {
  const rows: string[] = []
  for (let row = rowOn(lines[index]); row && rows.length < limit; row = rowOn(lines[index + rows.length])) {
    if (row.length !== (rows[0] ?? row).length) break
    rows.push(row)
  }
  return rows
}

function isValid(rows: readonly string[]): boolean {
  try {
    return Boolean(readCells(rows.join(''), 0, undefined))
  } catch {
    return false
  }
}

/** The grid that starts at `lines[index]`, if one does, with the title above it where that could pass for a row. */
export function readGrid(lines: readonly Line[], index: number): { cells: string; lineCount: number } | undefined {
  const line = lines[index]?.number
  const [first] = rowsFrom(lines, index, 1)
  if (!first) return refuseCrowdedRows(lines, index)
  const form = FORMS.find(({ width }) => width === first.length)
  const rows = rowsFrom(lines, index, (form?.height ?? ROWS_THAT_MAKE_A_GRID) + 1)
  if (form && rows.length >= form.height) {
    const titles = rows.length > form.height && isTitle(lines, index, form, rows) ? 1 : 0
    return { cells: rows.slice(titles, titles + form.height).join(''), lineCount: titles + form.height }
  }

  if (!form) {
    if (rows.length < ROWS_THAT_MAKE_A_GRID || !rows.some(isSurelyRow)) return undefined
    const reason = `This grid is ${first.length} cells wide. Rush Hour is 6×6 and Klotski is 4×5; start any other board with a line like "blocks 7x7".`
    throw new InputError(reason, { line })
  }
  if (!isSurelyRow(first) && (rows.length < ROWS_THAT_MAKE_A_GRID || rows.every((row) => /^\d+$/.test(row))))
    return undefined
  const reason = `The ${form.name} grid that starts on line ${line} needs ${form.height} rows of ${form.width} letters, but has only ${rows.length}.`
  throw new InputError(reason, { line: lines[index + rows.length]?.number ?? line })
}

/** A title such as "HARD" can be as wide as the grid below it. What reads as a board decides, and then the spacing. */
function isTitle(lines: readonly Line[], index: number, { height }: Form, rows: readonly string[]): boolean {
  const [first = ''] = rows
  if (isSurelyRow(first)) return false
  const isLetteredApart = /[a-np-wyz\d]/.test(first) && !/[a-np-wyz\d]/.test(rows.slice(1).join(''))
  const [readsFromHere, readsFromNext] = [isValid(rows.slice(0, height)), isValid(rows.slice(1))]
  if (readsFromHere !== readsFromNext) return readsFromNext
  if (isLetteredApart || !readsFromHere) return isLetteredApart
  const isGapAfter = (offset: number): boolean =>
    lines[index + offset + 1]?.number !== (lines[index + offset]?.number ?? 0) + 1
  if (isGapAfter(height) !== isGapAfter(height - 1)) return isGapAfter(height)
  return rowsFrom(lines, index, Number.POSITIVE_INFINITY).length % height !== 0
}

/** Grids side by side, or with a note beside each row, would otherwise pass for titles. */
function refuseCrowdedRows(lines: readonly Line[], index: number): undefined {
  const holdsRow = (line: Line | undefined): boolean => {
    const words = wordsOf(line?.text ?? '')
    const holdsNoBoard = boardsOnLine(line?.text ?? '').length === 0
    return holdsNoBoard && words.some((word) => isSurelyRow(word) && FORMS.some(({ width }) => width === word.length))
  }
  if (!holdsRow(lines[index]) || !holdsRow(lines[index + 1])) return undefined
  throw new InputError('This looks like a row of a grid with more beside it. Give each row a line to itself.', {
    line: lines[index]?.number,
  })
}
