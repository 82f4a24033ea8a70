import { hashText } from '@/core/hash'
import { withoutAnnotations } from '@/core/notes/annotations'
import { heldProperties } from '@/core/notes/shipping'
import { stakesOf } from '@/core/play/stakes'
import { createLevel, createPack } from '@/core/project/create'
import { mapLevels } from '@/core/project/edits'
import { fieldInWords } from '@/core/project/field-names'
import { writtenHints } from '@/core/project/hints'
import { unusedIds } from '@/core/project/lookup'
import { type Config, type Level, levelSchema, type Project, STORED_ID } from '@/core/project/schema'
import { withoutSetAside } from '@/core/project/set-aside'
import { tagFromId } from '@/core/story/tag-names'
import { tagKey } from '@/core/story/tags'
import { isRecord, isSameJson } from '@/core/text/json'
import { listNames } from '@/core/text/words'
import { importGameFlags } from './game-flags'
import { DEVICES, type Origin, originOf, rowNameFor, TEXT_NAMESPACE, tagsOf } from './names'
import type { DataTable, TableRow } from './read-rows'
import { boardOf, deviceOf, isSameValue } from './row-board'
import type { Text } from './struct-text'

export interface TableImport {
  readonly project: Project
  /** The levels that a row matched, and of those, the ones that it changed. */
  readonly matched: number
  readonly updated: readonly Level[]
  readonly notes: readonly string[]
}

/** A row updates the level that has its tag. The other rows make a new pack. */
export function importTable(project: Project, table: DataTable, packName: string): TableImport {
  if (table.gameFlags) {
    const result = importGameFlags(project, table.gameFlags)
    return { project: result.project, matched: 0, updated: [], notes: [...table.notes, ...result.notes] }
  }
  const byKey = new Map<string, Level>()
  const byId = new Map<unknown, { level: Level; tag: string }>()
  for (const [level, tag] of [...tagsOf(project)].reverse()) {
    byKey.set(tagKey(tag), level)
    byId.set(level.id, { level, tag })
    if (!level.config.tag && originOf(level).row) byKey.set(keyOfName(originOf(level).row), level)
  }
  const claimed = new Set(table.rows.map(({ config }) => tagKey(config.tag ?? '')))
  // A row that was exported from a level, and still has its name, is that level even if its tag has been changed.
  const retagged = ({ name, extra }: TableRow): Level | undefined => {
    const { level, tag = '' } = byId.get(extra?.level.id) ?? {}
    return level && !claimed.has(tagKey(tag)) && name === (originOf(level).row ?? rowNameFor(tag)) ? level : undefined
  }
  const unused = unusedIds(project)
  const seen = new Map<string, TableRow>()
  const notes = [...table.notes]
  const [added, changes]: [Level[], Map<Level, Level>] = [[], new Map()]
  for (const [index, row] of table.rows.entries()) {
    const key = row.config.tag ? tagKey(row.config.tag) : keyOfName(row.name || `${packName} ${index}`)
    const twin = seen.get(key)
    if (twin)
      throw row.fault(
        `the ${row.config.tag ? `tag ${row.config.tag}` : 'name'} is also that of row "${twin.name}". Give each row its own`,
      )
    seen.set(key, row)
    const before = byKey.get(key) ?? retagged(row)
    if (before && !DEVICES.some(({ kind }) => kind.id === before.kind))
      throw row.fault(`the tag is that of "${before.name}", which is not a device. Give one of them another tag`)
    const storedId = row.extra?.level.id
    const id = before?.id ?? unused(typeof storedId === 'string' && storedId ? storedId : hashText(key))
    const read = levelFrom(row, id, before, !byKey.has(key), (text) => notes.push(row.fault(text).reason))
    // A table never holds the values that do not ship.
    const level = before
      ? { ...read, properties: { ...heldProperties(project, before, 'kept'), ...read.properties } }
      : read
    if (!before) added.push(level)
    else if (!isSameJson(level, before)) {
      changes.set(before, level)
      notes.push(...describeChanges(before, level))
    }
  }
  const { packs } = mapLevels((level) => changes.get(level) ?? level)(project)
  const pack = added.length > 0 && createPack(unused(hashText(added.map(({ id }) => id).join())), packName, added)
  return {
    project: pack || changes.size > 0 ? { ...project, packs: pack ? [...packs, pack] : packs } : project,
    matched: table.rows.length - added.length,
    updated: [...changes.values()],
    notes,
  }
}

/** The table may be older than the project, so every change that it makes is reported. */
function describeChanges(before: Level, after: Level): string[] {
  const fieldsOf = ({ config, unreal: _, ...level }: Level): Record<string, unknown> => ({ ...level, ...config })
  const [old, now] = [fieldsOf(before), fieldsOf(after)]
  const changed = Object.keys(now).filter((key) => !isSameJson(old[key], now[key]))
  return changed.length > 0
    ? [`"${before.name}" now has the table's ${listNames(changed.map(fieldInWords), changed.length)}.`]
    : []
}

/** A row with no tag is keyed by its name. The comma prevents a clash, since tags cannot contain one. */
const keyOfName = (name = ''): string => `,${name.toLowerCase()}`

function levelFrom(
  row: TableRow,
  id: string,
  before: Level | undefined,
  isRetagged: boolean,
  note: (text: string) => void,
): Level {
  const carried = row.extra && withoutAnnotations(row.extra.level)
  const device = deviceOf(row, carried?.kind ?? before?.kind, note)
  const { kind } = device
  const [known] = [carried, before].flatMap((level) =>
    level?.kind === kind.id && kind.board.safeParse(level.board).success ? [level.board] : [],
  )
  const name =
    row.displayName?.text ||
    (row.extra && row.displayName ? '' : (before?.name ?? (row.name || row.config.tag || 'Level')))
  const fromRow = boardOf(row, device, known, known === carried?.board, note)
  // A table does not hold what the editor set aside.
  const board = before && isSameJson(withoutSetAside(before.board), fromRow) ? before.board : fromRow
  // The extra column omits default values, so do not fill the gaps with the kind's defaults for new levels.
  const start = before ?? (carried ? undefined : createLevel(id, kind, { name, board }))
  const config = { ...start?.config, ...(isRecord(carried?.config) && carried.config) }
  const parsed = levelSchema.safeParse({ ...start, ...carried, id, name, kind: kind.id, board, config })
  if (!parsed.success) throw row.fault('PuzzlewrightData is damaged. Empty that cell to import the row without it')
  const base: Level = parsed.data

  // A value that the level already implies is left as it is stored.
  const generatedTag = row.extra && carried?.id === id ? row.extra.generatedTag : undefined
  const implied: Config = {
    ...stakesOf(base, kind),
    tag: base.config.tag || (before && !isRetagged && row.config.tag) || generatedTag || '',
  }
  const given = { ...row.config, ...(row.prompt && { prompt: row.prompt.text }) }
  const differing = Object.entries(given).filter(([key, value]) => !isSameValue(value, implied[key as keyof Config]))
  const unreal = originFrom(row, row.config.tag || tagFromId(id), before && originOf(before))
  return {
    ...base,
    ...(before?.[STORED_ID] !== undefined && { [STORED_ID]: before[STORED_ID] }),
    // No column edits them, so a table can only have older ones.
    translations: before?.translations ?? base.translations,
    clue: row.clue?.text ?? base.clue,
    hints: hintsFrom(row, base.hints),
    config: { ...base.config, ...Object.fromEntries(differing) },
    ...((unreal || before?.unreal !== undefined) && { unreal }),
  }
}

/** A table has no gaps between its hints, so the stored list stays unless its texts differ. */
function hintsFrom(row: TableRow, stored: string[]): string[] {
  const exported = writtenHints(stored)
  const hints = writtenHints(row.hints.map((hint, index) => hint?.text ?? exported[index] ?? ''))
  return isSameJson(hints, exported) ? stored : hints
}

function originFrom(row: TableRow, tag: string, before: Origin | undefined): Origin | undefined {
  const keyOf = (text: Text | undefined): Text['key'] => (text?.key?.[0] === TEXT_NAMESPACE ? undefined : text?.key)
  const origin = {
    row: row.name === rowNameFor(tag) ? undefined : row.name || before?.row,
    name: row.displayName ? keyOf(row.displayName) : before?.name,
    prompt: row.prompt ? keyOf(row.prompt) : before?.prompt,
    clue: row.clue ? keyOf(row.clue) : before?.clue,
    hint1: row.hints[0] ? keyOf(row.hints[0]) : before?.hint1,
    hint2: row.hints[1] ? keyOf(row.hints[1]) : before?.hint2,
    hint3: row.hints[2] ? keyOf(row.hints[2]) : before?.hint3,
  }
  return Object.values(origin).some(Boolean) ? origin : undefined
}
