import { looksLikeProject } from '@/core/project/file'
import { allLevels } from '@/core/project/lookup'
import { type Project, storedId } from '@/core/project/schema'
import { InputError } from '@/core/text/input-error'
import { readSheet, refuseUnclosed } from '@/core/text/table'
import { BUILT_IN, columnKey, FACTS, ID, propertyColumns, STAMP } from './columns'
import { readNumber } from './numbers'
import { type HeadedSheet, LAST_HEADER_LINE, widthOf } from './sheet'
import { cellText } from './text-cells'

/** No other table that can be imported has these. */
const OWN = ['parmoves', 'maxmoves', 'partime', STAMP]
/** These belong to lists of boards, Unreal's tables and translations. */
export const FOREIGN = /^(board|grid|rows|tiles|quiz|quizzes|puzzles?|solutions?|source|puzzle(tag|type).*|gameflag.*)$/
const MENTION = /\bid\b|level.?id|par.?(moves|time)|max.?moves|exported/i

function findSheet(text: string): HeadedSheet | undefined {
  const { header, delimiter, rows } = readSheet(text, {
    mayBeHeader: (line, number) => number <= LAST_HEADER_LINE && MENTION.test(line),
    isHeader(cells): boolean {
      const keys = cells.filter(Boolean).map(columnKey)
      // A line such as "Exported, 3 May" may stand above the header.
      return keys.length > 1 && keys.some((key) => key === ID || (OWN.includes(key) && key !== STAMP))
    },
  })
  return header && { header, delimiter, rows }
}

/** A spreadsheet that expects semicolons puts each line in one cell, and saves it in quotes. */
function unwrapped(text: string): string {
  if (!/^"id,name,[^\n]*";*\n/.test(text)) return text
  const { rows } = readSheet(text, { isHeader: () => false, mayBeHeader: () => false, delimiters: [';'] })
  return rows.map((row) => row.cells.slice(0, widthOf(row)).join(';')).join('\n')
}

/**
 * Nothing if the text is not a table of levels' settings. With the project, a table that has only common headings, such
 * as `id` and `name` or a property's, is known by its ids.
 */
export function readLevelTable(text: string, project?: Project): HeadedSheet | undefined {
  const start = text.split('\n', LAST_HEADER_LINE).join('\n')
  if (!MENTION.test(start)) return undefined
  const header = findSheet(unwrapped(start))?.header
  if (!header) return undefined
  const keys = header.cells.map(columnKey)
  const settings = [...BUILT_IN, ...(project ? propertyColumns(project) : [])].map(({ heading }) => columnKey(heading))
  const known = new Set(['', ID, STAMP, ...settings, ...FACTS.map(({ heading }) => columnKey(heading))])
  const strangers = keys.filter((key) => !known.has(key))
  const edited = keys.filter((key) => settings.includes(key))
  const isStamped = keys.includes(STAMP) && (edited.length > 0 || strangers.length === 0)
  if (!isStamped && (edited.length === 0 || strangers.some((key) => FOREIGN.test(key)) || looksLikeProject(start)))
    return undefined
  // A row of another table may have a cell such as "Par time".
  if (!isStamped && !keys.includes(ID) && (strangers.length > 0 || new Set(keys.filter(Boolean)).size < 2))
    return undefined
  const sheet = findSheet(unwrapped(text))
  if (!sheet) return undefined
  if (strangers.length > 0 && !keys.some((key) => OWN.includes(key))) {
    const ids = new Set(project ? allLevels(project).map(storedId) : [])
    const row = sheet.rows.find(({ cells }) => ids.has(cellText(cells[keys.indexOf(ID)] ?? '')))
    const hasFigures = row?.cells.some(
      (cell, at) => !known.has(keys[at] ?? '') && readNumber(cell.replace(/%$/, '')).length,
    )
    // Ids and names beside figures are analytics.
    if (!row || (hasFigures && edited.every((key) => key === 'name'))) return undefined
  }
  refuseUnclosed([sheet.header, ...sheet.rows])
  if (!keys.includes(ID))
    throw new InputError('This table of levels has no "id" column. Put back the one that was exported.', {
      line: header.line,
    })
  return sheet
}
