import Papa from 'papaparse'
import { InputError } from './input-error'

export interface Line {
  readonly number: number
  readonly text: string
}

export interface TableRow {
  readonly line: number
  /** By the column's lower-case heading. */
  readonly cells: ReadonlyMap<string, string>
  /** How many filled cells lie beyond the last heading. */
  readonly spareCells: number
}

const COMMENT = /^["']?(#|\/\/|%|--\s|;\s)/

/** In a table, `#` alone can head a column, `#12` can be a name, and `#N/A` is a spreadsheet's error. */
const TABLE_COMMENT = /^\s*"?(#(?!N\/A|[A-Z/0]+[!?]) *[^\s\d,;"]|\/\/)/

/** The lines that hold something, trimmed and without their comments. */
export function contentLines(text: string): Line[] {
  return text
    .split('\n')
    .map((line, index) => ({ number: index + 1, text: line.replace(/\s(#|\/\/).*/, '').trim() }))
    .filter((line) => /[^\s,;"]/.test(line.text) && !COMMENT.test(line.text))
}

export interface Table {
  /** The text above the header. */
  readonly before: string
  readonly headings: readonly string[]
  readonly rows: readonly TableRow[]
}

/** Reads the rows under a header with a column that matches the pattern. Returns nothing if no line is such a header. */
export function readTable(text: string, column: string, { keepsFullRows = false } = {}): Table | undefined {
  const heading = new RegExp(`(?:^|([,;\\t]))[ "]*${column}[ "]*(?:([,;\\t])|$)`, 'i')
  const lines = text.split('\n')
  // A heading on its own is a list with a title, which the caller reads line by line.
  const headerIndex = lines.findIndex(
    (line) =>
      heading.test(line) && !TABLE_COMMENT.test(line) && line.split(/[,;\t]/).filter((cell) => cell.trim()).length > 1,
  )
  const separators = heading.exec(lines[headerIndex] ?? '')
  if (!separators) return undefined

  const [header, ...records] = readRecords(lines, headerIndex, separators[1] ?? separators[2] ?? ',')
  const headings = header?.cells ?? []
  const keys = headings.map((name) => name.toLowerCase())
  const keyColumn = keys.findIndex((key) => heading.test(key))
  const rows = records.flatMap(({ line, cells, isUnclosed }): TableRow[] => {
    if (isUnclosed) throw new InputError('A quote in this row is not closed properly.', { line })
    const isHeaderAgain = cells[keyColumn]?.toLowerCase() === keys[keyColumn]
    const isComment =
      TABLE_COMMENT.test(cells[0] ?? '') && !(keepsFullRows && cells[keyColumn] && cells.length >= keys.length)
    if (isHeaderAgain || isComment || !cells.some(Boolean)) return []
    const spareCells = cells.slice(keys.length).filter(Boolean).length
    return [{ line, cells: new Map(keys.map((key, at) => [key, cells[at] ?? ''])), spareCells }]
  })
  if (header?.isUnclosed) throw new InputError('A quote in this row is not closed properly.', { line: header.line })
  return { before: lines.slice(0, headerIndex).join('\n'), headings, rows }
}

/** CSV from the line at `start` on, as trimmed cells. A record's line is the one that it begins on. */
export function readRecords(
  lines: readonly string[],
  start: number,
  delimiter: string,
): { line: number; cells: string[]; isUnclosed: boolean }[] {
  // The parser takes a quote for a quote only at the very start of a cell.
  const body = lines
    .slice(start)
    .join('\n')
    .replace(/([,;]) +"(?!")/g, '$1"')
  const { data, errors } = Papa.parse<string[]>(body, { delimiter, newline: '\n' })
  let next = start + 1
  return data.map((record, index) => {
    const line = next
    next += record.join('').split('\n').length
    return { line, cells: record.map((cell) => cell.trim()), isUnclosed: errors[0]?.row === index }
  })
}
