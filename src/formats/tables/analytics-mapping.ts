import { z } from 'zod'
import { unitOf } from '@/core/analytics/measures'
import { allLevels } from '@/core/project/lookup'
import type { Project } from '@/core/project/schema'
import { unlessThrown } from '@/core/text/input-error'
import { capitalised } from '@/core/text/words'
import { type AnalyticsColumn, type AnalyticsSheet, readAnalyticsSheet } from './analytics-sheet'
import { LEVEL_KEYS, type LevelKey, levelFinder, levelNumberIn } from './level-finder'
import { DECIMAL_MARKS } from './numbers'
import { FOREIGN } from './read'
import { headingKey } from './sheet'

/** What several rows for one level become. A `sum` adds counts, and still averages percentages and times. */
export const COMBINATIONS = ['average', 'sum', 'last'] as const

/** Whose names and numbers the table has: the last release's, or the project's as it is now. */
export const ORDERS = ['released', 'current'] as const

export const mappingSchema = z.object({
  levelColumn: z.string(),
  by: z.enum(LEVEL_KEYS),
  measures: z.array(z.object({ column: z.string(), name: z.string(), isTaken: z.boolean() })),
  several: z.enum(COMBINATIONS).optional(),
  decimal: z.enum(DECIMAL_MARKS).optional(),
  order: z.enum(ORDERS).optional(),
})

/** How a studio's table is read. Columns go by their headings. */
export type Mapping = Readonly<z.output<typeof mappingSchema>>
/** What a table may leave open. A wrong guess would give wrong figures that look right. */
export const QUESTIONS = ['order', 'several', 'decimal'] as const
export type Question = (typeof QUESTIONS)[number]

type LevelColumn = Pick<Mapping, 'levelColumn' | 'by'>

/** Any column of small counts would pass for level numbers, so the heading must say that they are. */
const LEVEL_HEADING =
  /^(#|no\.?|nr\.?|number|index|order|(level|lvl|stage|puzzle|niveau|nivel|livello|レベル)[ _.-]?(#|no\.?|nr|num|number|index|idx|id|name)?)$/i
const NO_MEASURE = /(^|[ _.-])(id|date|day|week|month|year|version|build|pack|world|chapter)$|^Column \d+$/i
const SAMPLE = 300

/** The column and the way of reading it that find the most levels. What is `given` is not guessed. */
export function guessLevelColumn(
  project: Project,
  { columns }: AnalyticsSheet,
  given: Partial<LevelColumn> = {},
): LevelColumn | undefined {
  const candidates = columns.filter(({ heading }) => heading === (given.levelColumn ?? heading))
  let [best, most]: [LevelColumn | undefined, number] = [undefined, 0]
  for (const by of given.by ? [given.by] : LEVEL_KEYS) {
    const find = levelFinder(
      project,
      by,
      candidates.flatMap(({ cells }) => cells.slice(0, SAMPLE)),
    )
    for (const column of candidates) {
      const isNamed = given.levelColumn !== undefined || LEVEL_HEADING.test(column.heading)
      if (!(given.by && isNamed) && !couldName(project, column, by, isNamed)) continue
      const found = new Set(column.cells.slice(0, SAMPLE).filter((cell) => typeof find(cell) !== 'string')).size
      // Names and ids that match say more than a number, which nearly always does.
      const score = by === 'id' || by === 'name' ? 2 * found : found
      if (score > most) [best, most] = [{ levelColumn: column.heading, by }, score]
    }
  }
  return best
}

function couldName(
  project: Project,
  { heading, cells, isNumeric }: AnalyticsColumn,
  by: LevelKey,
  isNamed: boolean,
): boolean {
  if (by === 'id' || by === 'name') return !isNumeric || isNamed || /\b(id|name)$/i.test(heading)
  if (!isNamed) return false
  const numbers = new Set(cells.map(levelNumberIn))
  // Where the last level's number from 1 is there too, level 0 is something else, such as a tutorial.
  const countsFromZero = numbers.has(0) && !numbers.has(allLevels(project).filter(({ draft }) => !draft).length)
  return countsFromZero === (by === 'index')
}

function nameFor({ heading }: AnalyticsColumn): string {
  const words = heading.replace(/_+/g, ' ').trim() || 'Figure'
  const [, stem = words, percent, seconds] =
    /^(.+?)\s?(?:(\(?%\)?|\b(?:pct|percent))|([([](?:s|secs?|seconds)[)\]]|\b(?:secs?|seconds)|(?<= )s))$/i.exec(
      words,
    ) ?? []
  return capitalised(percent ? `${stem} (%)` : seconds ? `${stem} (s)` : words)
}

/** The name that the figures are stored under, which ends with their unit. */
export function storedName(name: string, { unit }: AnalyticsColumn): string {
  const typed = name.trim()
  return unit && typed && unitOf(typed) !== unit ? `${typed} (${unit})` : typed
}

/** Follows the `earlier` mapping as far as the table has its columns, and guesses the rest. */
export function guessMapping(
  project: Project,
  sheet: AnalyticsSheet,
  earlier?: Mapping,
): Omit<Mapping, keyof LevelColumn> & Partial<LevelColumn> {
  const isSameReport = earlier && sheet.columns.some(({ heading }) => heading === earlier.levelColumn)
  const level = (isSameReport && guessLevelColumn(project, sheet, earlier)) || guessLevelColumn(project, sheet)
  const measures = sheet.columns
    .filter(({ isNumeric }) => isNumeric)
    .map((column) => {
      const { heading } = column
      const isTaken = !LEVEL_HEADING.test(heading) && !NO_MEASURE.test(heading)
      const remembered = earlier?.measures.find((measure) => measure.column === heading)
      return remembered ?? { column: heading, name: nameFor(column), isTaken }
    })
  return { ...level, measures, ...(isSameReport && { several: earlier.several, decimal: earlier.decimal }) }
}

/** For a file that no importer of levels takes: the table, if it has figures about this project's levels. */
export function analyticsIn(project: Project, text: string): AnalyticsSheet | undefined {
  const sheet = unlessThrown(() => readAnalyticsSheet(text))
  // A list of boards with a mistake in it needs its own message.
  if (!sheet || sheet.columns.some(({ heading }) => FOREIGN.test(headingKey(heading)))) return undefined
  const { levelColumn, measures } = guessMapping(project, sheet)
  return levelColumn && measures.some(({ column, isTaken }) => isTaken && column !== levelColumn) ? sheet : undefined
}
