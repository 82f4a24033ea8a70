import { type Command, Option } from 'commander'
import { setMeasures } from '@/core/analytics/edits'
import { allLevels } from '@/core/project/lookup'
import { type Level, type Project, storedId } from '@/core/project/schema'
import { InputError } from '@/core/text/input-error'
import { MAX_LINES_NAMED } from '@/core/text/left-out'
import { firstNotes, listNames, plural } from '@/core/text/words'
import type { Import } from '@/formats/merge-in'
import { readAnalytics } from '@/formats/tables/analytics-import'
import {
  COMBINATIONS,
  guessLevelColumn,
  guessMapping,
  type Mapping,
  ORDERS,
  QUESTIONS,
  type Question,
} from '@/formats/tables/analytics-mapping'
import { type AnalyticsSheet, readAnalyticsSheet } from '@/formats/tables/analytics-sheet'
import { applyTableChanges, compareTable, describeValue, type TableChange } from '@/formats/tables/changes'
import { LEVEL_KEYS, type LevelKey } from '@/formats/tables/level-finder'
import { DECIMAL_MARKS } from '@/formats/tables/numbers'
import { describeOmission, type HeadedSheet, headingKey, type Omission, quoted } from '@/formats/tables/sheet'
import { printable } from './input'

export interface TableOptions extends Pick<Mapping, Question> {
  readonly takeAll?: boolean
  readonly analytics?: boolean
  readonly levelColumn?: string
  readonly levelBy?: LevelKey
  readonly measure?: readonly string[]
}

/** An import, with what `--json` adds for it. */
export interface TableImport extends Import {
  readonly json?: object
}

export function addTableOptions(command: Command): Command {
  const forAnalytics = (flags: string, help: string): Option =>
    new Option(flags, `for analytics: ${help}`).implies({ analytics: true })
  return command
    .option('--take-all', 'for a level table: also apply the cells that are held back as outdated or damaged')
    .addOption(new Option('--analytics', "the file is a table of players' figures").conflicts(['words', 'takeAll']))
    .addOption(forAnalytics('--level-column <column>', 'the heading or number of the column that names the level'))
    .addOption(forAnalytics('--level-by <key>', 'what that column holds; an index counts from 0').choices(LEVEL_KEYS))
    .addOption(
      forAnalytics('--measure <column[=name]>', 'a column to take, once for each (default: all figures)').argParser(
        (measure, earlier: readonly string[] = []) => [...earlier, measure],
      ),
    )
    .addOption(forAnalytics('--order <order>', 'whose level names or numbers it has').choices(ORDERS))
    .addOption(forAnalytics('--several <rule>', 'what several rows for one level become').choices(COMBINATIONS))
    .addOption(forAnalytics('--decimal <mark>', 'the decimal mark, where 1,234 leaves doubt').choices(DECIMAL_MARKS))
}

function changedLevels(before: Project, after: Project): Level[] {
  const old = new Set(allLevels(before))
  return allLevels(after).filter((level) => !old.has(level))
}

const leftOutNote = (omission: Omission): string => `Left out. ${describeOmission(omission)}`

function describeChange({ line, level, setting, before, after, remark }: TableChange): string {
  const [from, to] = [before, after].map((value) =>
    typeof value === 'string' && value && setting.type === 'text' ? quoted(value) : describeValue(value, setting),
  )
  return `Line ${line}: ${quoted(level.name)}, ${setting.heading}: ${from} → ${to}${remark ? `. ${remark}` : ''}`
}

function changeAsJson({ line, level, setting, before, after, remark }: TableChange): object {
  return {
    line,
    level: storedId(level),
    name: level.name,
    field: setting.heading,
    before: before ?? null,
    after: after ?? null,
    remark,
  }
}

export function importLevelTable(into: Project, sheet: HeadedSheet, { takeAll }: TableOptions): TableImport {
  const { matched, changes, omissions } = compareTable(into, sheet)
  if (matched === 0 && sheet.rows.length > 0) {
    const reasons = firstNotes(omissions.map(describeOmission), MAX_LINES_NAMED).map(printable)
    throw new InputError(['No row names a level of this project.', ...reasons].join('\n'))
  }
  const held = changes.filter(({ isHeldBack }) => isHeldBack && !takeAll)
  const taken = changes.filter(({ isHeldBack }) => !isHeldBack || takeAll)
  const project = applyTableChanges(taken)(into)
  const updated = changedLevels(into, project)
  const outcome =
    taken.length > 0 ? `${plural(taken.length, 'change')} to ${plural(updated.length, 'level')}` : 'no changes'
  return {
    project,
    packs: [],
    updated,
    summary: [...taken.map(describeChange), `The table matches ${plural(matched, 'level')} by id, and has ${outcome}.`],
    notes: [
      ...omissions.map(leftOutNote),
      ...held.map((change) => `Held back. ${describeChange(change)}`),
      ...(held.length > 0 ? ['Add --take-all to apply what was held back.'] : []),
    ],
    json: { matched, changes: taken.map(changeAsJson), heldBack: held.map(changeAsJson), leftOut: omissions },
  }
}

function findColumn({ columns }: AnalyticsSheet, wanted: string): string | undefined {
  const column =
    columns.find(({ heading }) => heading === wanted) ??
    columns.find(({ heading }) => headingKey(heading) === headingKey(wanted)) ??
    columns[Number(wanted) - 1]
  return column?.heading
}

function mappingFrom(project: Project, sheet: AnalyticsSheet, options: TableOptions): Mapping {
  const headings = listNames(
    sheet.columns.map(({ heading }) => quoted(heading)),
    30,
  )
  const columnCalled = (wanted: string): string => {
    const heading = findColumn(sheet, wanted)
    if (heading === undefined) throw new InputError(`It has no column ${quoted(wanted)}. Its columns are ${headings}.`)
    return heading
  }
  const levelColumn = options.levelColumn === undefined ? undefined : columnCalled(options.levelColumn)
  const level = guessLevelColumn(project, sheet, { levelColumn, by: options.levelBy })
  if (!level)
    throw new InputError(
      levelColumn
        ? `Nothing in ${quoted(levelColumn)} names a level of the project.`
        : `No column was found to name the project's levels. Give --level-column one of ${headings}.`,
    )
  const guessed = guessMapping(project, sheet).measures
  const measures = options.measure?.map((measure) => {
    const split = findColumn(sheet, measure) === undefined ? measure.lastIndexOf('=') : -1
    const column = columnCalled(split < 0 ? measure : measure.slice(0, split))
    const name = split < 0 ? guessed.find((each) => each.column === column)?.name : measure.slice(split + 1)
    return { column, name: name ?? column, isTaken: true }
  })
  const { order, several, decimal } = options
  return { ...level, measures: measures ?? guessed, order, several, decimal }
}

const CHOICES = {
  order: { released: 'the table is from the last release', current: 'it is from the project as it is now' },
  several: {
    average: 'their average',
    sum: 'counts added up, with percentages and times averaged',
    last: 'the last of them',
  },
  decimal: { point: '1,234.5', comma: '1.234,5' },
}

const MATCHED_BY = { id: 'id', name: 'name', number: 'number in play order', index: 'number in play order, from 0' }

export function importAnalytics(into: Project, text: string, options: TableOptions): TableImport {
  const sheet = readAnalyticsSheet(text, options.decimal)
  const mapping = mappingFrom(into, sheet, options)
  const { matched, measures, omissions, notes, doubts, fault } = readAnalytics(into, sheet, mapping)
  if (fault) throw new InputError(fault)
  for (const key of QUESTIONS) {
    const doubt = doubts[key]
    const choices = Object.entries(CHOICES[key]).map(([value, label]) => ({ label, options: { [key]: value } }))
    if (doubt && !mapping[key]) throw new InputError(doubt, { choices })
  }
  const project = setMeasures(measures)(into)
  const { levelColumn, by } = mapping
  const taken = measures.map(({ column, name, figures }) => ({ column, name, levels: figures.size }))
  const unused = sheet.columns
    .map(({ heading }) => heading)
    .filter((heading) => heading !== levelColumn && !taken.some(({ column }) => column === heading))
  return {
    project,
    packs: [],
    updated: changedLevels(into, project),
    summary: [
      `The column ${quoted(levelColumn)} matches ${plural(matched, 'level')} by ${MATCHED_BY[by]}.`,
      ...taken.map(
        ({ column, name, levels }) => `${quoted(column)} gives ${quoted(name)} for ${plural(levels, 'level')}.`,
      ),
      ...(unused.length > 0 ? [`Not taken: ${listNames(unused.map(quoted), 30)}.`] : []),
    ],
    notes: [...omissions.map(leftOutNote), ...notes],
    json: { matched, levelColumn, levelBy: by, measures: taken, leftOut: omissions },
  }
}
