import type { Row } from '@/core/text/table'

export const DECIMAL_MARKS = ['point', 'comma'] as const
export type DecimalMark = (typeof DECIMAL_MARKS)[number]

const FORMS = {
  point: /^[+-]?(\d+|[1-9]\d{0,2}(,\d{2,3})*,\d{3}|[1-9]\d{0,2}([ '’]\d{3})+|(?=\.\d))(\.\d*)?(e[+-]?\d+)?$/i,
  comma: /^[+-]?(\d+|[1-9]\d{0,2}([. '’]\d{3})+|(?=,\d))(,\d*)?(e[+-]?\d+)?$/i,
}
const LONGEST = 60

function readAs(text: string, mark: DecimalMark): number | undefined {
  if (!FORMS[mark].test(text)) return undefined
  const digits = mark === 'point' ? text.replace(/[, '’]/g, '') : text.replace(/[. '’]/g, '').replace(',', '.')
  return Number.isFinite(Number(digits)) ? Number(digits) + 0 : undefined
}

/** What a cell says under each decimal mark. Only one such as 1,234 says two things. */
function byMark(cell: string): Partial<Record<DecimalMark, number>> {
  if (cell.length > LONGEST) return {}
  const text = cell.normalize('NFKC').replace('−', '-').replace(/^'/, '').trim()
  return { point: readAs(text, 'point'), comma: readAs(text, 'comma') }
}

/** The numbers that the cell can mean: none, one, or two if no mark settles it. */
export function readNumber(cell: string, mark?: DecimalMark): number[] {
  if (/^\d{1,15}$/.test(cell)) return [Number(cell)]
  const { point, comma } = byMark(cell)
  if (point === undefined || comma === undefined || point === comma) return [point ?? comma ?? []].flat()
  return mark ? [mark === 'point' ? point : comma] : [point, comma]
}

/** The marks that these cells can only be read with. */
function marksIn(cells: readonly string[]): DecimalMark[] {
  const marks = new Set<DecimalMark>()
  for (const cell of new Set(cells)) {
    const { point, comma } = /[.,]/.test(cell) ? byMark(cell.replace(/%$/, '')) : {}
    if ((point === undefined) !== (comma === undefined)) marks.add(point === undefined ? 'comma' : 'point')
  }
  return [...marks]
}

/**
 * Each column's decimal mark, as its own cells show it, or else the other columns'. Failing that, a file with commas
 * between its cells has decimal points.
 */
export function decimalMarks(
  rows: readonly Row[],
  columns: readonly number[],
  delimiter: string,
): Map<number, DecimalMark | undefined> {
  const own = columns.map((column) => marksIn(rows.map(({ cells }) => cells[column] ?? '')))
  const all = [...new Set(own.flat())]
  const usual: DecimalMark[] = delimiter === ',' ? ['point'] : []
  return new Map(
    columns.map((column, at) => {
      const marks = [own[at] ?? [], all].find(({ length }) => length > 0) ?? usual
      return [column, marks.length === 1 ? marks[0] : undefined]
    }),
  )
}

const SECONDS = [3600, 60, 1]
const CLOCK = /^(?:(\d+):(?=[0-5]?\d:))?(\d+):([0-5]\d(?:[.,]\d+)?)$/
const SPELT = /^(?=\d)(?:(\d+) ?h\s*)?(?:(\d+(?:[.,]\d\d?)?) ?m(?:ins?)?\s*)?(?:(\d+(?:[.,]\d+)?) ?s(?:ecs?)?)?$/i

/** The seconds in 1:23, 1:02:03 or 1m 23s. */
export function readDuration(cell: string): number | undefined {
  // Excel saves 25:30 as 25:30:00, so that could be minutes or hours.
  if (/^(2[4-9]|[3-9]\d):\d\d:00$/.test(cell)) return undefined
  const parts = cell.length > LONGEST ? undefined : (CLOCK.exec(cell) ?? SPELT.exec(cell))?.slice(1)
  return parts && SECONDS.reduce((sum, size, at) => sum + size * Number(parts[at]?.replace(',', '.') ?? 0), 0)
}
