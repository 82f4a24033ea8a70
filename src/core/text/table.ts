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

const COMMENT = /^["']?(#|\/\/|%|--|;\s)/

/** The trimmed lines that are neither blank nor comments. */
export function contentLines(text: string): Line[] {
  return text
    .split('\n')
    .map((line, index) => ({ number: index + 1, text: line.trim() }))
    .filter((line) => /[^\s,;"]/.test(line.text) && !COMMENT.test(line.text))
}

/** Reads the rows under a header that has the given column. Returns nothing if no line is such a header. */
export function readTable(text: string, column: string): TableRow[] | undefined {
  const heading = new RegExp(`(?:^|([,;\\t]))[ "]*${column}[ "]*(?:([,;\\t])|$)`, 'i')
  const lines = text.split('\n')
  // A heading on its own is a list with a title, which the caller reads line by line.
  const headerIndex = lines.findIndex(
    (line) => heading.test(line) && line.split(/[,;\t]/).filter((cell) => cell.trim()).length > 1,
  )
  const separators = heading.exec(lines[headerIndex] ?? '')
  if (!separators) return undefined

  const { data, errors } = Papa.parse<string[]>(lines.slice(headerIndex).join('\n'), {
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
    const isComment = COMMENT.test(record[0]?.trim() ?? '') && (value === '' || headings[0] === column)
    if (value.toLowerCase() !== column && !isComment && record.some((cell) => cell.trim())) rows.push({ line, cells })
  }
  return rows
}
