import Papa from 'papaparse'
import type { Member } from '../project/schema'
import { InputError } from '../text/input-error'
import { isRecord, lineOfPath, parseJson } from '../text/json'
import { formatNumber } from '../text/words'
import { parseInstant } from './instant'

export const MOST_MEMBERS = 1000

export interface RosterRow extends Member {
  /** Such as "row 3". */
  readonly label: string
  line?(): number
}

const ID_NAMES = ['sessionid', 'userid', 'playerid', 'id']
const TIME_NAMES = ['joinedat']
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
    return { ...place, sessionId: read(ID_NAMES), joinedAt: read(TIME_NAMES) }
  })
}

/** Rows are numbered as a spreadsheet shows them. With no header, a row is an id and perhaps a time. */
function tableRows(text: string): RosterRow[] {
  const lines = text.split('\n').map((line) => (/^\s*"?(#|\/\/)(\s|[A-Za-z]+\s|$)/.test(line) ? '' : line))
  const isHeading = (cell: string): boolean => ID_NAMES.includes(plain(cell.replaceAll('"', '')))
  const headerIndex = lines.findIndex((line) => line.split(/[,;\t]/).some(isHeading))
  const timesOnly = lines.findIndex((line) =>
    line.split(/[,;\t]/).some((cell) => TIME_NAMES.includes(plain(cell.replaceAll('"', '')))),
  )
  if (headerIndex < 0 && timesOnly >= 0)
    throw new InputError('The header has no "sessionId" column.', { line: timesOnly + 1 })
  const start = Math.max(0, headerIndex)
  const delimiter = /[,;\t]/.exec(lines[headerIndex] ?? lines.join(''))?.[0] ?? ','
  const body = lines
    .slice(start)
    .join('\n')
    .replace(/([,;]) +"/g, '$1"')
  const { data, errors } = Papa.parse<string[]>(body, { delimiter, newline: '\n', transform: (cell) => cell.trim() })
  const headings = headerIndex < 0 ? ['id', 'joinedat'] : (data[0] ?? []).map(plain)
  const column = (names: readonly string[]): number =>
    names.map((name) => headings.indexOf(name)).find((index) => index >= 0) ?? -1
  const [idColumn, timeColumn] = [column(ID_NAMES), column(TIME_NAMES)]
  if (timeColumn < 0 && headings.filter(Boolean).length > 1)
    throw new InputError('The header has no "joinedAt" column.', { line: start + 1 })
  let next = start + 1
  return data.flatMap((cells, index) => {
    const line = next
    next += cells.join('').split('\n').length
    const place = { label: `row ${line}`, line: () => line }
    if (errors[0]?.row === index) throw faultIn(place, 'a quote is not closed properly.')
    const sessionId = cells[idColumn] ?? ''
    const isBlank = cells.every((cell) => !cell) || (headerIndex >= 0 && isHeading(sessionId))
    return isBlank ? [] : { ...place, sessionId, joinedAt: cells[timeColumn] ?? '' }
  })
}
