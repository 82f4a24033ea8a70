import type { Unit } from '@/core/analytics/measures'
import { looksLikeProject } from '@/core/project/file'
import { InputError } from '@/core/text/input-error'
import { type Row, readSheet, refuseUnclosed } from '@/core/text/table'
import { firstUnused } from '@/core/text/words'
import { type DecimalMark, decimalMarks, readDuration, readNumber } from './numbers'
import { type HeadedSheet, LAST_HEADER_LINE, widthOf } from './sheet'
import { cellText } from './text-cells'

export interface AnalyticsColumn {
  /** No other column has it. */
  readonly heading: string
  readonly at: number
  readonly cells: readonly string[]
  /** Whether most of what it holds is figures. */
  readonly isNumeric: boolean
  /** As its cells are written. */
  readonly unit?: Unit
  readonly mark?: DecimalMark
}

export interface AnalyticsSheet extends HeadedSheet {
  readonly columns: readonly AnalyticsColumn[]
}

const MAX_COLUMNS = 500
const SAMPLE = 200

/** What reports put where they have no figure. */
export const isBlank = (cell: string): boolean => /^(|-+|[–—]|#?n\/?a|null|none|nan|\(not set\))$/i.test(cell)

export const withoutSigns = (cell: string): string => cell.replace(/^[%$€£¥]\s?|\s?[%％$€£¥]$/g, '')

const isFigure = (cell: string): boolean =>
  readNumber(withoutSigns(cell)).length > 0 || readDuration(cell) !== undefined

const filledIn = ({ cells }: Row): string[] => cells.filter(Boolean)

/** The first row of words that is about as wide as the table, and has figures soon after it. */
function findHeader(rows: readonly Row[]): Row | undefined {
  const widths = rows.slice(-SAMPLE).map((row) => filledIn(row).length)
  const usual = widths.sort((left, right) => left - right)[widths.length >> 1] ?? 0
  const isWords = (row: Row): boolean =>
    filledIn(row).length >= Math.max(2, usual - 1) && 2 * filledIn(row).filter(isFigure).length < filledIn(row).length
  const top = rows.slice(0, LAST_HEADER_LINE).filter((row) => !/^#\s/.test(row.cells[0] ?? ''))
  const first = top.findIndex(isWords)
  const header = top[first]
  // "Exported by, Designer" may stand above it. A row of data has a figure or a blank, and a header has neither.
  const later = top.slice(first + 1)
  const end = later.findIndex((row) => filledIn(row).some((cell) => isFigure(cell) || isBlank(cell)))
  const others = header ? later.slice(0, Math.max(0, end)) : []
  return others.reverse().find((row) => header && filledIn(row).length >= filledIn(header).length) ?? header
}

/** Any table with a header. Its columns mean nothing until they are mapped. A `mark` overrules what its cells show. */
export function readAnalyticsSheet(text: string, mark?: DecimalMark): AnalyticsSheet {
  if (text.trim() === '') throw new InputError('The file is empty.')
  if (looksLikeProject(text)) throw new InputError('This is JSON. Save the figures as CSV, with a row for each level.')
  const start = text.split('\n', LAST_HEADER_LINE + SAMPLE).join('\n')
  const line = findHeader(readSheet(start, { isHeader: () => false, mayBeHeader: () => false }).rows)?.line
  const { header, rows, delimiter } = readSheet(text, {
    mayBeHeader: (_, number) => number === line,
    isHeader: (cells) => cells.length > 1,
  })
  if (!header)
    throw new InputError(
      'No row of headings was found. The table needs one, above a column of levels and their figures.',
    )
  refuseUnclosed([header, ...rows])
  if (rows.length === 0) throw new InputError('The table has a header, but no rows.')
  const width = widthOf(header)
  if (width > MAX_COLUMNS) throw new InputError(`The table has over ${MAX_COLUMNS} columns.`, { line: header.line })
  const taken = new Set<string>()
  const columns = header.cells.slice(0, width).map((cell, at): AnalyticsColumn => {
    const wanted = cellText(cell).replace(/\s+/g, ' ') || `Column ${at + 1}`
    const heading = firstUnused(taken, wanted, (copy) => `${wanted} ${copy}`)
    taken.add(heading)
    const cells = rows.map((row) => row.cells[at] ?? '')
    const filled = cells.filter((each) => !isBlank(each))
    const sample = filled.slice(0, SAMPLE)
    const isNumeric = sample.length > 0 && 2 * sample.filter(isFigure).length >= sample.length
    const isTime = isNumeric && filled.some((each) => readDuration(each) !== undefined)
    const isShare =
      2 * filled.filter((each) => /[%％]/.test(each)).length >= filled.filter((each) => each !== '0').length
    const hasSign = isNumeric && isShare && filled.some((each) => /[%％]/.test(each))
    return { heading, at, cells, isNumeric, unit: hasSign ? '%' : isTime ? 's' : undefined }
  })
  const numeric = columns.flatMap(({ isNumeric, at }) => (isNumeric ? at : []))
  const marks = decimalMarks(rows, numeric, delimiter)
  return {
    header,
    rows,
    delimiter,
    columns: columns.map((column) => ({ ...column, mark: mark ?? marks.get(column.at) })),
  }
}
