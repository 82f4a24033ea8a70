import { measureOf, unitOf } from '@/core/analytics/measures'
import { groupBy, sumOf } from '@/core/group'
import { allLevels } from '@/core/project/lookup'
import type { Level, Project } from '@/core/project/schema'
import type { Row } from '@/core/text/table'
import { plural } from '@/core/text/words'
import { type Mapping, type Question, storedName } from './analytics-mapping'
import { type AnalyticsColumn, type AnalyticsSheet, isBlank, withoutSigns } from './analytics-sheet'
import { asReleased, levelFinder } from './level-finder'
import { type DecimalMark, readDuration, readNumber } from './numbers'
import { isTooWide, type Omission, quoted, TOO_WIDE } from './sheet'

export interface ImportedMeasure {
  readonly column: string
  readonly name: string
  /** By level id. */
  readonly figures: ReadonlyMap<string, number>
}

export interface AnalyticsImport {
  /** The number of levels that the rows name. */
  readonly matched: number
  readonly measures: readonly ImportedMeasure[]
  readonly omissions: readonly Omission[]
  readonly notes: readonly string[]
  /** What the table leaves open, by the key of the mapping that settles it. Nothing is imported until it does. */
  readonly doubts: Readonly<Partial<Record<Question, string>>>
  /** Why the mapping cannot be used. */
  readonly fault?: string
}

/** Leaves out the noise that adding decimals makes. */
const DIGITS = 12

function readingsOf(cell: string, { unit }: AnalyticsColumn, mark: DecimalMark | undefined): number[] {
  const seconds = unit === 's' ? readDuration(cell) : undefined
  if (seconds !== undefined) return [seconds]
  // Among percentages, 0.5 could be half or a two-hundredth.
  return /[%％]/.test(cell) === (unit === '%') || cell === '0' ? readNumber(withoutSigns(cell), mark) : []
}

function combine(values: readonly number[], name: string, how: Mapping['several']): number | undefined {
  if (values.length < 2 || how === 'last') return values.at(-1)
  const combined = sumOf(values) / (how === 'sum' && !unitOf(name) ? 1 : values.length)
  return Number.isFinite(combined) ? Number(combined.toPrecision(DIGITS)) : undefined
}

function faultInNames(measures: readonly ImportedMeasure[]): string | undefined {
  if (measures.length === 0) return 'No column of figures is chosen.'
  const nameless = measures.find(({ name }) => !name || name === '__proto__')
  if (nameless) return `The column ${quoted(nameless.column)} needs a name.`
  const twins = [...groupBy(measures, ({ name }) => [name])].find(([, { length }]) => length > 1)
  return twins && `Two columns are named ${quoted(twins[0])}. Give each a name of its own.`
}

/** The figures that the table gives each level under this mapping. */
export function readAnalytics(project: Project, sheet: AnalyticsSheet, mapping: Mapping): AnalyticsImport {
  const { header, rows, columns } = sheet
  const omissions: Omission[] = []
  const doubts: Partial<Record<Question, string>> = {}
  const keys = columns.find(({ heading }) => heading === mapping.levelColumn)?.cells ?? []
  const released = asReleased(project, mapping.by, keys)
  if (released) doubts.order = released.doubt
  const find = released && mapping.order !== 'current' ? released.find : levelFinder(project, mapping.by, keys)
  const byLevel = groupBy(rows.entries(), ([at, row]): Level[] => {
    const key = keys[at] ?? ''
    const level = isTooWide(row, header) ? TOO_WIDE : key ? find(key) : 'It names no level.'
    if (typeof level !== 'string') return [level]
    omissions.push({ line: row.line, reason: level })
    return []
  })
  const repeated = [...byLevel].filter(([, { length }]) => length > 1)
  const [example] = repeated
  if (example) {
    const [first, second] = example[1].map(([, { line }]) => line)
    doubts.several = `The table has several rows for ${plural(repeated.length, 'level')}, such as lines ${first} and ${second} for ${quoted(example[0].name)}.`
  }

  const measures = mapping.measures.flatMap((measure): ImportedMeasure | [] => {
    const column = columns.find(({ heading }) => heading === measure.column)
    if (!column || !measure.isTaken || column.heading === mapping.levelColumn) return []
    const name = storedName(measure.name, column)
    const valueOn = ([at, { line }]: [number, Row]): number[] => {
      const cell = column.cells[at] ?? ''
      if (isBlank(cell)) return []
      const [value, other] = readingsOf(cell, column, column.mark)
      if (value === undefined) {
        const expected = { '%': 'a percentage', s: 'a time', '': 'a number' }[column.unit ?? '']
        omissions.push({ line, reason: `In ${quoted(column.heading)}, ${quoted(cell)} is not ${expected}.` })
      }
      if (other === undefined) return value === undefined ? [] : [value]
      doubts.decimal ??= `On line ${line}, ${quoted(cell)} could be ${value} or ${other}.`
      return readingsOf(cell, column, mapping.decimal).slice(0, 1)
    }
    const figures = new Map<string, number>()
    for (const [level, own] of byLevel) {
      const figure = combine(own.flatMap(valueOn), name, mapping.several)
      if (figure !== undefined) figures.set(level.id, figure)
    }
    return { column: column.heading, name, figures }
  })

  const hasOlder = (level: Level): boolean =>
    measures.some(({ name, figures }) => !figures.has(level.id) && measureOf(level, name) !== undefined)
  const older = allLevels(project).filter(hasOlder).length
  return {
    matched: byLevel.size,
    measures,
    omissions: omissions.sort((left, right) => left.line - right.line),
    notes: older > 0 ? [`Earlier figures stay on ${plural(older, 'level')} that the table has none for.`] : [],
    doubts,
    fault: byLevel.size === 0 ? `Nothing in ${quoted(mapping.levelColumn)} names a level.` : faultInNames(measures),
  }
}
