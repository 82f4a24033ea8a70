import type { Member } from '../project/schema'
import { InputError } from '../text/input-error'
import { isRecord, lineOfPath, parseJson } from '../text/json'
import { readRecords } from '../text/table'
import { formatNumber } from '../text/words'
import { parseInstant } from './instant'

export const MOST_MEMBERS = 1000

export interface RosterRow extends Member {
  /** Such as "row 3". */
  readonly label: string
  line?(): number
}

const ID_NAMES = ['sessionid', 'userid', 'playerid', 'id', 'player', 'member', 'name']
const TIME_NAMES = ['joinedat', 'joined', 'jointime']
const LIKE_A_TIME = /\d{4}-\d\d-\d\d[T ]\d\d:|\d{1,2}[/.]\d{1,2}[/.]\d{4}|[,;\t] *\d{13}\b/
const plain = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '')

/** A member with no join time joined before the start. */
export function checkRoster(rows: readonly RosterRow[]): Member[] {
  if (rows.length > MOST_MEMBERS) throw new InputError(`A team can have at most ${formatNumber(MOST_MEMBERS)} members.`)
  const seen = new Map<string, RosterRow>()
  return rows.map((row) => {
    const { sessionId, joinedAt } = row
    const first = seen.get(sessionId)
    const time = joinedAt ? parseInstant(joinedAt) : undefined
    if (!sessionId) throw faultIn(row, 'the id is missing.')
    if (first)
      throw faultIn(row, `the id "${sessionId}" is a duplicate of ${first.label}. Each member needs their own.`)
    if (time && 'error' in time) throw faultIn(row, `the join time of "${sessionId}", ${time.error}`)
    seen.set(sessionId, row)
    return { sessionId, joinedAt }
  })
}

function faultIn({ label, line }: Pick<RosterRow, 'label' | 'line'>, reason: string): InputError {
  return new InputError(`In ${label}, ${reason}`, { line: line?.() })
}

/** Reads CSV or JSON. The order is kept, since it decides the deal. */
export function readRoster(written: string): Member[] {
  // A roster that was copied from a chat can come in a code fence.
  const text = written.replace(/^```\w*$/gm, '')
  if (text.trim() === '') throw new InputError('The roster is empty.')
  const rows = /^\s*[[{]/.test(text) ? jsonRows(text) : tableRows(text)
  // Among timed members, one with no time is more likely a slip than an early arrival.
  const untimed =
    rows.some(({ joinedAt }) => joinedAt) && rows.find(({ joinedAt, sessionId }) => sessionId && !joinedAt)
  if (untimed) throw faultIn(untimed, `"${untimed.sessionId}" has no join time. Give every member one, or none.`)
  return checkRoster(rows)
}

function jsonRows(text: string): RosterRow[] {
  const json = parseJson(text)
  const at = (path: readonly string[]): unknown =>
    path.reduce((value, key) => (isRecord(value) ? value[key] : undefined), json)
  const path = [[], ['members'], ['team', 'members'], ['roster'], ['players']].find((each) => Array.isArray(at(each)))
  const members = path && at(path)
  if (!Array.isArray(members))
    throw new InputError('A roster in JSON is a list of members, each with "sessionId" and "joinedAt".')
  return members.map((member: unknown, index) => {
    const place = { label: `row ${index + 1}`, line: () => lineOfPath(text, [...(path ?? []), index]) }
    const fields = Object.entries(isRecord(member) ? member : { sessionId: member })
    const read = (names: readonly string[]): string => {
      const [name, value] = names.flatMap((wanted) => fields.filter(([key]) => plain(key) === wanted))[0] ?? []
      if (typeof value === 'string' || typeof value === 'number') return String(value)
      if (value === undefined || value === null) return ''
      throw faultIn(place, `"${name}" must be text in quotes.`)
    }
    const [sessionId, joinedAt] = [read(ID_NAMES), read(TIME_NAMES)]
    const [stray] = joinedAt
      ? []
      : (fields.find(([, value]) => typeof value === 'string' && LIKE_A_TIME.test(value)) ?? [])
    if (stray) throw faultIn(place, `there is a time under "${stray}", but no "joinedAt". Rename it, or remove it.`)
    return { ...place, sessionId, joinedAt }
  })
}

const SEPARATOR = /[,;\t]/
const hasHeading = (line: string, names: readonly string[]): boolean =>
  line.split(SEPARATOR).some((cell) => names.includes(plain(cell.replaceAll('"', ''))))

/** Rows are numbered as a spreadsheet shows them. With no header, a row is an id and perhaps a time. */
function tableRows(text: string): RosterRow[] {
  const lines = text.split('\n').map((line) => (/^\s*"?(#|\/\/)/.test(line) && !LIKE_A_TIME.test(line) ? '' : line))
  const firstTimed = lines.findIndex((line) => LIKE_A_TIME.test(line) && SEPARATOR.test(line))
  const above = firstTimed < 0 ? lines : lines.slice(0, firstTimed)
  const headerIndex = above.findIndex((line) => hasHeading(line, ID_NAMES))
  const timesOnly = above.findIndex((line) => hasHeading(line, TIME_NAMES))
  if (headerIndex < 0 && timesOnly >= 0)
    throw new InputError('The header has no "sessionId" column.', { line: timesOnly + 1 })
  // Above timed rows, a line of several words is a title.
  const isTitle = (line: string): boolean =>
    firstTimed >= 0 && (line.trim() === '' || (/^[^,;\t]*[,;\t]*$/.test(line) && /\S \S/.test(line)))
  const start =
    headerIndex >= 0
      ? headerIndex
      : Math.max(
          0,
          lines.findIndex((line) => !isTitle(line)),
        )
  const delimiter = SEPARATOR.exec(lines[headerIndex] ?? lines.slice(start).join(''))?.[0] ?? ','
  const records = readRecords(lines, start, delimiter)
  const headings = headerIndex < 0 ? ['id', 'joinedat'] : (records[0]?.cells ?? []).map(plain)
  const column = (names: readonly string[]): number =>
    names.map((name) => headings.indexOf(name)).find((index) => index >= 0) ?? -1
  const [idColumn, timeColumn] = [column(ID_NAMES), column(TIME_NAMES)]
  if (timeColumn < 0 && firstTimed >= 0 && headings.length > 1)
    throw new InputError('The header has no "joinedAt" column.', { line: start + 1 })
  return records.flatMap(({ line, cells, isUnclosed }) => {
    const place = { label: `row ${line}`, line: () => line }
    if (isUnclosed) throw faultIn(place, 'a quote is not closed properly.')
    if (cells.every((cell) => !cell) || (headerIndex >= 0 && cells.map(plain).join() === headings.join())) return []
    const [sessionId = '', joinedAt = ''] = [cells[idColumn], cells[timeColumn]]
    if (sessionId.includes('\t') || LIKE_A_TIME.test(sessionId))
      throw faultIn(
        place,
        `"${sessionId}" is not an id alone. Separate the columns as the first row does, by commas or tabs.`,
      )
    if (headerIndex < 0 && !joinedAt && sessionId.includes(' '))
      throw faultIn(
        place,
        `"${sessionId}" could be a title or an id. Remove it, or put the header "sessionId" above the ids.`,
      )
    return { ...place, sessionId, joinedAt }
  })
}
