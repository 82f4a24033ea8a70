import type { Row } from '@/core/text/table'
import { plain } from '../texts/file'

/** A table's rows under its header. */
export interface HeadedSheet {
  readonly header: Row
  readonly delimiter: string
  readonly rows: readonly Row[]
}

/** A row or a cell that an import does not take. */
export interface Omission {
  readonly line: number
  readonly reason: string
}

/** A title and a few lines about the file may come first. */
export const LAST_HEADER_LINE = 40
const LONGEST_QUOTE = 60

export const TOO_WIDE = 'It has more cells than the header. A decimal comma or a text may need quotes around it.'

/** Equal for "parMoves", "Par moves" and "PAR_MOVES". */
export function headingKey(heading: string): string {
  return plain(heading)
    .normalize('NFKC')
    .toUpperCase()
    .toLowerCase()
    .replace(/[\s_'-]/g, '')
}

/** Without the empty cells that a spreadsheet adds. */
export const widthOf = ({ cells }: Row): number => cells.map(Boolean).lastIndexOf(true) + 1

export function isTooWide(row: Row, header: Row): boolean {
  return widthOf(row) > widthOf(header)
}

export function quoted(text: string): string {
  const characters = [...text.slice(0, 2 * LONGEST_QUOTE + 2).replace(/\s+/g, ' ')]
  return `"${characters.slice(0, LONGEST_QUOTE).join('')}${characters.length > LONGEST_QUOTE ? '…' : ''}"`
}

export const describeOmission = ({ line, reason }: Omission): string => `Line ${line}: ${reason}`
