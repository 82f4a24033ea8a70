import { groupBy } from '@/core/group'
import { shapeOf } from '@/core/numbering/numerals'
import { isDamaged } from '@/core/project/damaged'
import { type Edit, mapLevels } from '@/core/project/edits'
import type { LevelPlace } from '@/core/project/lookup'
import type { Level, Project } from '@/core/project/schema'
import type { Row } from '@/core/text/table'
import { comparable } from '../texts/file'
import {
  BUILT_IN,
  columnKey,
  FACTS,
  type Fact,
  ID,
  propertyColumns,
  type Setting,
  STAMP,
  type Value,
  valueText,
} from './columns'
import { idFinder } from './level-finder'
import { type DecimalMark, decimalMarks, readNumber } from './numbers'
import { type HeadedSheet, isTooWide, type Omission, quoted, TOO_WIDE } from './sheet'
import { readStamp, type WasExported } from './stamp'
import { cellText, damageTo, damageToNumber, isGuarded } from './text-cells'

export interface TableChange {
  readonly line: number
  readonly level: Level
  readonly setting: Setting
  readonly before: Value
  readonly after: Value
  /** It is probably not meant, so it is applied only if the designer asks. */
  readonly isHeldBack: boolean
  /** Why it is held back, or what else to know of it. */
  readonly remark?: string
}

export interface TableComparison {
  /** The number of rows that name a level. */
  readonly matched: number
  readonly changes: readonly TableChange[]
  readonly omissions: readonly Omission[]
}

/** Excel keeps at least this many digits of a number that it rounds. */
const KEPT_DIGITS = 6

/** Whether the cell is the number, under either decimal mark, or as a spreadsheet rounds it. */
function isSameNumber(cell: string, value: number, mark: DecimalMark | undefined): boolean {
  const digits = cell.replace(/e.*|\D/gi, '').replace(/^0+/, '').length
  const isRounded =
    digits > 0 && digits <= 15 && (/E/.test(cell) || (digits >= KEPT_DIGITS && !Number.isInteger(value)))
  // A table may get another separator and keep its numbers as they were.
  if (cell.replace(',', '.') === String(value) && (!mark || cell.includes('.'))) return true
  return readNumber(cell, mark).some(
    (read) => read === (isRounded ? Number(value.toPrecision(digits)) : value) || read === value,
  )
}

interface Cell {
  readonly text: string
  readonly mark?: DecimalMark
  readonly wasExported?: WasExported
}

type Outcome = Pick<TableChange, 'before' | 'after' | 'isHeldBack' | 'remark'> | string | undefined

/** A change, the reason that there can be none, or nothing if the cell agrees with the level. */
function compareSetting(level: Level, setting: Setting, { text, mark, wasExported }: Cell): Outcome {
  const { heading } = setting
  const before = setting.get(level)
  const now = valueText(before)
  if (text === now || comparable(cellText(text)) === comparable(now)) return undefined
  if (typeof before === 'number' && isSameNumber(text, before, mark)) return undefined
  const parsed = setting.parse(text, mark)
  const hasMovedOn = wasExported !== undefined && !(now && wasExported(heading, now))
  const spellings = [cellText(text), ...('value' in parsed ? [valueText(parsed.value)] : [])]
  const isUntouched = hasMovedOn && spellings.some((spelling) => wasExported(heading, spelling))
  if ('fault' in parsed) return isUntouched ? undefined : `${quoted(text)} ${parsed.fault}.`
  // A number that followed the order is nobody's edit, and the old one is never wanted back.
  if (isUntouched && heading === 'name' && shapeOf(cellText(text)) === shapeOf(now)) return undefined
  if (isDamaged(level) && heading !== 'name') return 'the level is damaged in the project. Repair it first.'
  const after = parsed.value
  if (after === before || setting.set(level, after) === level) return undefined
  const held = (remark: string): Outcome => ({ before, after, isHeldBack: true, remark })
  if (isUntouched) return held('The project has changed since the export, and this cell has not.')
  const damage =
    typeof before === 'number' ? damageToNumber(text, before) : setting.type === 'text' && damageTo(text, now)
  if (damage) return held(`A spreadsheet may have ${damage}.`)
  const remark = hasMovedOn && now ? 'This replaces a change made in the project since the export.' : undefined
  return { before, after, isHeldBack: false, remark }
}

function isFactEdited(place: LevelPlace, fact: Fact, { text, wasExported }: Cell): boolean {
  const now = fact.needsProof ? undefined : valueText(fact.get(place))
  const spellings = [cellText(text), ...readNumber(text).map(String)]
  if (now !== undefined && spellings.some((spelling) => comparable(spelling) === comparable(now))) return false
  return wasExported ? !spellings.some((spelling) => wasExported(fact.heading, spelling)) : now !== undefined
}

/** What the table would change in the project, and what cannot be taken from it. */
export function compareTable(project: Project, { header, rows, delimiter }: HeadedSheet): TableComparison {
  const changes: TableChange[] = []
  const omissions: Omission[] = []
  const placesOf = groupBy(header.cells.keys(), (at) => [columnKey(header.cells[at] ?? '')])
  const found = <Column extends Setting | Fact>(columns: readonly Column[]): { column: Column; at: number[] }[] =>
    columns.flatMap((column) => {
      const at = placesOf.get(columnKey(column.heading))
      return at ? { column, at } : []
    })
  const [settings, facts] = [found([...BUILT_IN, ...propertyColumns(project)]), found(FACTS)]
  const used = new Set([...settings, ...facts].flatMap(({ at }) => at))
  for (const [at, heading] of header.cells.entries())
    if (heading && !used.has(at) && ![ID, STAMP].includes(columnKey(heading)))
      omissions.push({ line: header.line, reason: `The column ${quoted(heading)} is not a setting or a property.` })

  const numeric = settings.flatMap(({ column, at }) => (column.type === 'number' ? at : []))
  const marks = decimalMarks(rows, numeric, delimiter)
  const places = new Map(
    project.packs.flatMap((pack, packIndex) =>
      pack.levels.map((level, index) => [level, { pack, packIndex, level, index }] as const),
    ),
  )
  const matched = matchRows(project, { header, rows, delimiter }, placesOf, omissions)
  for (const { row, level, wasExported } of matched) {
    const { line, cells } = row
    const omit = (heading: string, reason: string): void =>
      void omissions.push({ line, reason: `In ${quoted(heading)} of ${quoted(level.name)}, ${reason}` })
    for (const { column, at } of settings) {
      const [text, other] = textsAt(cells, at)
      if (text === undefined) continue
      const outcome = other
        ? 'the column is given twice, with different values. Keep one.'
        : compareSetting(level, column, { text, mark: marks.get(at[0] ?? -1), wasExported })
      if (typeof outcome === 'string') omit(column.heading, outcome)
      else if (outcome) changes.push({ line, level, setting: column, ...outcome })
    }
    const place = places.get(level)
    for (const { column, at } of facts)
      for (const text of textsAt(cells, at))
        if (place && isFactEdited(place, column, { text, wasExported }))
          omit(column.heading, `${quoted(text)} was not applied, as the column is read-only.`)
  }
  return { matched: matched.length, changes, omissions: omissions.sort((left, right) => left.line - right.line) }
}

/** The different texts under a heading, which may be repeated. */
function textsAt(cells: readonly string[], places: readonly number[] = []): string[] {
  const texts = places.map((at) => cells[at] ?? '').filter(Boolean)
  return texts.length > 1 ? [...new Set(texts)] : texts
}

interface Match {
  readonly row: Row
  readonly level: Level
  readonly wasExported?: WasExported
}

/** The rows that name one level each, beyond doubt. The rest are added to `omissions`. */
function matchRows(
  project: Project,
  { header, rows }: HeadedSheet,
  placesOf: ReadonlyMap<string, readonly number[]>,
  omissions: Omission[],
): Match[] {
  const ids = rows.map(({ cells }) => textsAt(cells, placesOf.get(ID)))
  const find = idFinder(project, ids.flat())
  const matchOf = (row: Row, [id = '', other]: readonly string[] = []): Match | string => {
    const wasExported = readStamp(textsAt(row.cells, placesOf.get(STAMP))[0] ?? '')
    // A stamp that is still in its column shows that no cell has slipped, and that the rest are the designer's own.
    if (!wasExported && isTooWide(row, header)) return TOO_WIDE
    if (other) return `It has two ids, ${quoted(id)} and ${quoted(other)}.`
    const isIntact = wasExported?.(ID, cellText(id))
    const level = find(id, isIntact || isGuarded(id))
    if (typeof level === 'string') return level
    if (isIntact !== false) return { row, level, wasExported }
    return `The id ${quoted(id)} is not the one that this row was exported with. If it is right, empty the row's "${STAMP}" cell.`
  }
  const all = rows.flatMap((row, at) => {
    const match = matchOf(row, ids[at])
    if (typeof match !== 'string') return match
    omissions.push({ line: row.line, reason: match })
    return []
  })
  return [...groupBy(all, ({ level }) => [level]).values()].flatMap((copies) => {
    if (copies.length === 1) return copies
    for (const [at, { row }] of copies.entries()) {
      const other = copies[at === 0 ? 1 : 0]?.row.line
      const [id = ''] = textsAt(row.cells, placesOf.get(ID))
      omissions.push({ line: row.line, reason: `The id ${quoted(id)} is also on line ${other}. Keep one row.` })
    }
    return []
  })
}

export function applyTableChanges(changes: readonly TableChange[]): Edit {
  const byLevel = groupBy(changes, ({ level }) => [level.id])
  return mapLevels(
    (level) =>
      byLevel.get(level.id)?.reduce((result, { setting, after }) => setting.set(result, after), level) ?? level,
  )
}

/** A value as a list of changes shows it. */
export function describeValue(value: Value, { heading }: Setting): string {
  if (value === undefined && heading !== 'status') return '(default)'
  return valueText(value) || '(none)'
}
