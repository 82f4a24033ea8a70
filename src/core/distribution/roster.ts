import { compact } from '../group'
import type { Member } from '../project/schema'
import { InputError } from '../text/input-error'
import { afterComments, isRecord, lineOfPath, parseJson } from '../text/json'
import { leftOutNotes } from '../text/left-out'
import { lineOf, type Row, readSheet, soleValue } from '../text/table'
import { formatNumber } from '../text/words'
import { parseInstant } from './instant'

export const MAX_MEMBERS = 1000

export interface RosterRow extends Member {
  /** Such as "row 3". */
  readonly label: string
  line?(): number
}

export interface Roster {
  readonly members: Member[]
  /** They name the lines that were left out. */
  readonly notes: readonly string[]
}

/** These are certainly column headings, since no member would have such an id. */
const SURE_ID_NAMES = ['sessionid', 'userid', 'playerid']
const NAME_NAMES = [
  'name',
  'playername',
  'fullname',
  'displayname',
  'firstname',
  'nickname',
  'names',
  'players',
  'participants',
]
const SURNAME_NAMES = ['lastname', 'surname', 'familyname']
const TEAM_NAMES = ['team', 'teamname', 'teamcode']
/** With no column of ids, a player's name is the id. */
const ID_NAMES = [...SURE_ID_NAMES, 'id', 'player', 'member', ...NAME_NAMES]
const LIKE_AN_ID = /^(?!.* )(\p{Ll}|.*[\d_])/u
const LIKE_A_TITLE = /\b(team|roster|players|participants|members|list|crew)\b|:$/i
const BULLET = /^ *(?:[-*•]|\d{1,4}[.)])[ \t]+/
const TIME_NAMES = ['joinedat', 'joined', 'jointime']
const LIKE_A_TIME = /\d{4}-\d\d-\d\d[T ]\d\d:|\d{1,2}[/.]\d{1,2}[/.]\d{4}|[,;\t] *\d{13}\b/
/** How a spreadsheet damages ids: it rounds long numbers, and shows an error for text that it takes for a formula. */
const ROUNDED = /^\d([.,]\d+)?E\+\d+$/i
const FORMULA_ERROR = /^#(N\/A|(NAME|REF|VALUE|NUM|NULL|ERROR|DIV\/0)[?!]|#{3,})$/
const plain = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '')

/** A member with no join time joined before the start. */
export function checkRoster(rows: readonly RosterRow[]): Member[] {
  if (rows.length > MAX_MEMBERS) throw new InputError(`A team can have at most ${formatNumber(MAX_MEMBERS)} members.`)
  const seen = new Map<string, RosterRow>()
  return rows.map((row) => {
    const { sessionId, name, joinedAt } = row
    const first = seen.get(sessionId)
    const time = joinedAt ? parseInstant(joinedAt) : undefined
    if (!sessionId) throw faultIn(row, 'the id is missing.')
    if (first)
      throw faultIn(row, `the id "${sessionId}" is a duplicate of ${first.label}. Each member needs their own.`)
    if (time && 'error' in time) throw faultIn(row, `the join time of "${sessionId}", ${time.error}`)
    seen.set(sessionId, row)
    return name ? { sessionId, name, joinedAt } : { sessionId, joinedAt }
  })
}

function faultIn({ label, line }: Pick<RosterRow, 'label' | 'line'>, reason: string): InputError {
  return new InputError(`In ${label}, ${reason}`, { line: line?.() })
}

/** Reads a list of names, CSV or JSON. The order is kept, since it decides the deal. */
export function readRoster(written: string): Roster {
  // A roster that was copied from a chat can come in a code fence.
  const text = written.replace(/^```\w*$/gm, '')
  if (text.trim() === '') throw new InputError('The roster is empty.')
  const { rows, notes } = /^[[{]/.test(afterComments(text))
    ? { rows: jsonRows(text), notes: [] }
    : tableRows(withoutBullets(text))
  for (const row of rows) refuseDestroyed(row)
  // If other members have join times, a missing one is more likely a mistake than an early arrival.
  const untimed =
    rows.some(({ joinedAt }) => joinedAt) && rows.find(({ joinedAt, sessionId }) => sessionId && !joinedAt)
  if (untimed) throw faultIn(untimed, `"${untimed.sessionId}" has no join time. Give every member one, or none.`)
  return { members: checkRoster(rows), notes }
}

function withoutBullets(text: string): string {
  const lines = text.split('\n')
  const isBulleted = lines.every((line) => line.trim() === '' || BULLET.test(line))
  return isBulleted ? lines.map((line) => line.replace(BULLET, '')).join('\n') : text
}

/** Refuses an id or time that a spreadsheet has damaged, since the deal would go to a player who does not exist. */
function refuseDestroyed(row: RosterRow): void {
  const cure = 'Format the column as text, and fill it in again from the original.'
  const rounded = [row.sessionId, row.joinedAt].find((cell) => ROUNDED.test(cell))
  if (rounded) throw faultIn(row, `a spreadsheet has rounded a long number to "${rounded}". ${cure}`)
  if (FORMULA_ERROR.test(row.sessionId))
    throw faultIn(row, `"${row.sessionId}" is a spreadsheet's error, and not an id. ${cure}`)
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
      const found =
        names.map((wanted) => fields.filter(([key]) => plain(key) === wanted)).find(([first]) => first) ?? []
      const copies = found.map(([name, value]) => {
        // A number that is not a safe integer may have lost digits when it was parsed.
        if (typeof value === 'string' || value === null || Number.isSafeInteger(value)) return String(value ?? '')
        throw faultIn(place, `"${name}" must be text in quotes.`)
      })
      return soleValue(found[0]?.[0] ?? '', copies, place.line)
    }
    const [sessionId, joinedAt] = [read(ID_NAMES), read(TIME_NAMES)]
    const [stray] = joinedAt
      ? []
      : (fields.find(([, value]) => typeof value === 'string' && LIKE_A_TIME.test(value)) ?? [])
    if (stray) throw faultIn(place, `there is a time under "${stray}", but no "joinedAt". Rename it, or remove it.`)
    const [, name] = fields.find(([key, value]) => NAME_NAMES.includes(plain(key)) && typeof value === 'string') ?? []
    return { ...place, sessionId, name: name === sessionId ? undefined : name, joinedAt }
  })
}

const isComment = (text: string): boolean => /^\s*"?(#|\/\/)/.test(text)
const hasHeading = (cells: readonly string[], names: readonly string[]): boolean =>
  cells.some((cell) => names.includes(plain(cell.replace(/^#/, ''))))

/** Rows are numbered as a spreadsheet shows them. With no header, a row is an id and perhaps a time. */
function tableRows(text: string): { rows: RosterRow[]; notes: string[] } {
  // The first line that is not empty, a comment, a title of several words or Excel's hint at the delimiter.
  const firstLine =
    text.split('\n').findIndex((line) => /\w/.test(line) && !isComment(line) && !/\S \S|^"?sep=/i.test(line)) + 1
  const { above, header, rows } = readSheet(text, {
    mayBeHeader: (line) => !LIKE_A_TIME.test(line),
    isHeader: (cells, line) =>
      cells.filter(Boolean).length > 1
        ? hasHeading(cells, [...ID_NAMES, ...TIME_NAMES])
        : hasHeading(cells, SURE_ID_NAMES) || (line === firstLine && hasHeading(cells, [...ID_NAMES, ...TIME_NAMES])),
  })
  const unclosed = [header, ...rows].find((row) => row?.isUnclosed)
  if (unclosed) throw faultIn(placeOf(unclosed), 'a quote is not closed properly.')
  const [only, second] = rows
  // A single line of several words with no figures is a list of names.
  if (!header && only && !second && only.cells.length > 1 && !/\d/.test(only.cells.join()))
    return {
      rows: only.cells.filter(Boolean).map((sessionId, at) => ({ label: `entry ${at + 1}`, sessionId, joinedAt: '' })),
      notes: [],
    }
  const [idColumn, timeColumn] = header ? columnsOf(header, rows) : [0, 1]
  const hasTime = (row: Row): boolean => LIKE_A_TIME.test(`,${cellIn(row, timeColumn, header)}`)
  const isTimed = rows.some(hasTime)

  const firstTimed = rows.findIndex(({ cells }) => cells[timeColumn])
  const isWording = (row: Row, at: number): boolean => {
    const [first = '', ...others] = row.cells.filter(Boolean)
    // A row such as "#7" is an id, not a comment, unless the other rows have a time and it has none.
    if (isComment(first)) return isTimed ? !hasTime(row) : /^(#+(\s|$)|\/\/)/.test(first)
    return !header && isTimed && at < firstTimed && others.length === 0 && first.includes(' ')
  }
  const wording = new Set(rows.filter(isWording))
  const isSure = (row: Row): boolean => hasHeading(row.cells, SURE_ID_NAMES) || row.cells.filter(Boolean).length > 1
  const isHeaderAgain = ({ cells }: Row): boolean =>
    !!header && isSure(header) && cells[idColumn] === header.cells[idColumn] && !cells[timeColumn]
  const members = rows.filter((row) => !wording.has(row) && !isHeaderAgain(row))
  const column = (names: readonly string[], except = -1): number =>
    header?.cells.findIndex((cell, at) => at !== except && hasHeading([cell], names)) ?? -1
  const [surnames, teams] = [column(SURNAME_NAMES), column(TEAM_NAMES)]
  const hasIds = !header || !hasHeading([header.cells[idColumn] ?? ''], NAME_NAMES)
  const nameColumn = column([...NAME_NAMES, 'player'], idColumn)
  const teamOf = (row?: Row): string | undefined => row?.cells[teams] || undefined
  const stranger = members.filter(teamOf).find((row, _, [first]) => teamOf(row) !== teamOf(first))
  if (stranger && !hasIds)
    throw faultIn(placeOf(stranger), 'the roster goes on to more than one team. Give each team its own.')
  const areNames = !members.some(({ cells }) => LIKE_AN_ID.test(cells[idColumn] ?? ''))
  const spare = members
    .map((row) => lineOf({ ...row, cells: row.cells.slice(header?.cells.length ?? 2) }))
    .filter(({ text }) => text)
  return {
    rows: members.map((row, at) => {
      const id = idIn(row, idColumn, header)
      const member = {
        ...placeOf(row),
        sessionId: hasIds ? id : compact([id, row.cells[surnames]]).join(' '),
        name: hasIds ? compact([row.cells[nameColumn], row.cells[surnames]]).join(' ') : undefined,
        joinedAt: cellIn(row, timeColumn, header),
      }
      refuseDoubtful(member, !header && (!areNames || (at === 0 && LIKE_A_TITLE.test(member.sessionId))))
      return member
    }),
    notes: [
      ...leftOutNotes('a title or a comment', [...above, ...[...wording].map(lineOf)]),
      ...leftOutNotes('the header', header && !isSure(header) ? [lineOf(header)] : []),
      ...leftOutNotes('not under any heading', spare),
    ],
  }
}

function cellIn({ cells, line }: Row, column: number, header: Row | undefined): string {
  const heading = header?.cells[column]
  if (!heading) return cells[column] ?? ''
  const copies = cells.filter((_, at) => plain(header.cells[at] ?? '') === plain(heading))
  return soleValue(heading, copies, () => line)
}

/** With a decimal comma and no other column, a rounded id looks like two cells. */
function idIn(row: Row, column: number, header: Row | undefined): string {
  const joined = row.cells.slice(column, column + 2).join()
  return ROUNDED.test(joined) ? joined : cellIn(row, column, header)
}

function placeOf({ line }: Row): Pick<RosterRow, 'label' | 'line'> {
  return { label: `row ${line}`, line: () => line }
}

/** The column of times is -1 if there is none. */
function columnsOf(header: Row, rows: readonly Row[]): [ids: number, times: number] {
  const [ids = -1, times = -1] = [ID_NAMES, TIME_NAMES].map((names) =>
    names.map((name) => header.cells.findIndex((cell) => hasHeading([cell], [name]))).find((index) => index >= 0),
  )
  if (ids < 0) throw new InputError('The header has no "sessionId" column.', { line: header.line })
  if (times < 0 && rows.some(({ cells }) => cells.length > 1 && LIKE_A_TIME.test(cells.join())))
    throw new InputError('The header has no "joinedAt" column.', { line: header.line })
  const alone = header.cells.filter(Boolean).join()
  if (/^#?(name|player|member)$/.test(alone) && rows.some(({ cells }) => LIKE_AN_ID.test(cells[ids] ?? '')))
    throw faultIn(
      placeOf(header),
      `"${alone}" could be a heading or an id. Write "sessionId" in its place if it is the heading, or above it if it is a member.`,
    )
  return [ids, times]
}

function refuseDoubtful(member: RosterRow, mayBeTitle: boolean): void {
  const { sessionId, joinedAt } = member
  if (sessionId.includes('\t') || LIKE_A_TIME.test(sessionId))
    throw faultIn(
      member,
      `"${sessionId}" is not an id alone. Separate the columns as the first row does, by commas or tabs.`,
    )
  if (/^(#+\s|\/\/)/.test(sessionId))
    throw faultIn(member, `"${sessionId}" could be a comment or a member. Remove the row, or the mark before the id.`)
  if (mayBeTitle && !joinedAt && sessionId.includes(' '))
    throw faultIn(
      member,
      `"${sessionId}" could be a title or a player. Remove it, or put the heading "Name" or "sessionId" above the list.`,
    )
}
