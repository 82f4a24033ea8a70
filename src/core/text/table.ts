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

/** Reads the rows under a header that has the given column, and gives back the text above it. Returns nothing if no line is such a header. */
export function readTable(text: string, column: string): { before: string; rows: TableRow[] } | undefined {
  const heading = new RegExp(`(?:^|([,;\\t]))[ "]*${column}[ "]*(?:([,;\\t])|$)`, 'i')
  const lines = text.split('\n')
  // A heading on its own is a list with a title, which the caller reads line by line.
  const headerIndex = lines.findIndex(
    (line) =>
      heading.test(line) && !TABLE_COMMENT.test(line) && line.split(/[,;\t]/).filter((cell) => cell.trim()).length > 1,
  )
  const separators = heading.exec(lines[headerIndex] ?? '')
  if (!separators) return undefined

  // The parser takes a quote for a quote only at the very start of a cell.
  const body = lines
    .slice(headerIndex)
    .join('\n')
    .replace(/([,;]) +"(?!")/g, '$1"')
  const { data, errors } = Papa.parse<string[]>(body, {
    delimiter: separators[1] ?? separators[2],
    newline: '\n',
  })
  const headings = (data[0] ?? []).map((cell) => cell.trim().toLowerCase())
  const rows: TableRow[] = []
  let nextLine = headerIndex + 1
  for (const [index, record] of data.entries()) {
    const line = nextLine
    nextLine += record.join('').split('\n').length
    if (errors[0]?.row === index) throw new InputError('A quote in this row is not closed properly.', { line })
    const cells = new Map(headings.map((name, at) => [name, record[at]?.trim() ?? '']))
    const value = cells.get(column) ?? ''
    const isComment = TABLE_COMMENT.test(record[0] ?? '')
    if (value.toLowerCase() !== column && !isComment && record.some((cell) => cell.trim())) rows.push({ line, cells })
  }
  return { before: lines.slice(0, headerIndex).join('\n'), rows }
}
