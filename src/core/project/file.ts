import { z } from 'zod'
import { sumOf } from '../group'
import { withIconsInLibrary } from '../images/icons'
import { memoize } from '../memo'
import { resourceTypes } from '../resources/registry'
import { InputError } from '../text/input-error'
import { afterComments, isRecord, lineOfPath, parseJson, printJson, Verbatim } from '../text/json'
import { formatNumber } from '../text/words'
import { damageOf, readLevel, storedDamaged } from './damaged'
import { NOT_A_LIST } from './fields'
import { withForeignKeysRenamed } from './foreign-keys'
import {
  FORMAT,
  gameFlagSchema,
  type Level,
  levelSchema,
  MAX_LEVELS,
  MAX_PACKS,
  type Pack,
  type Project,
  packSchema,
  projectSchema,
  STORED_ID,
  storedId,
} from './schema'

/** Also true if text precedes the opening brace, or the board rows inside would be mistaken for a list of grids. */
export function looksLikeProject(text: string): boolean {
  return /^(\{|\[\s*[[\]{"])/.test(afterComments(text)) || /"(format|packs|rows)"\s*:/.test(text)
}

/** Levels are read one by one, so that a damaged one does not keep the rest from opening. */
const outerSchema = projectSchema.extend({
  packs: z.array(packSchema.extend({ levels: z.array(z.unknown(), NOT_A_LIST) }), NOT_A_LIST),
})

export function readProject(text: string, json: unknown = parseJson(text)): Project {
  const envelope = z.object({ format: z.number() }).safeParse(json)
  if (envelope.success && envelope.data.format > FORMAT) {
    throw new InputError(
      `This project has format ${envelope.data.format}, and this Puzzlewright reads format ${FORMAT}. Update Puzzlewright to open it.`,
      { line: lineOfPath(text, ['format']) },
    )
  }
  if (isRecord(json) && Array.isArray(json.packs)) refuseOversizedProject(json.packs)
  const parsed = outerSchema.safeParse(withForeignKeysRenamed(json), { reportInput: true })
  if (!parsed.success) throw describeIssue(text, parsed.error.issues[0])
  const packs = parsed.data.packs.map((pack) => ({ ...pack, levels: pack.levels.map(readLevel) }))
  return withIconsInLibrary(withUniqueIds({ ...parsed.data, packs }))
}

const ITEM_NAMES: Readonly<Record<string, string>> = {
  packs: 'pack',
  levels: 'level',
  gameFlags: 'game flag',
  levelProperties: 'level property',
  tutorial: 'tutorial step',
  ...Object.fromEntries(resourceTypes.map(({ key, noun }) => [key, noun])),
  objects: 'object',
  puzzles: 'puzzle',
  teams: 'team',
  members: 'team member',
}

export function describeIssue(text: string, issue: z.core.$ZodIssue | undefined, whole = 'the project'): InputError {
  const path = (issue?.path ?? []).filter((part) => typeof part !== 'symbol')
  const items = path.flatMap((part, index) => {
    const list = String(path[index - 1])
    if (typeof part !== 'number') return []
    return Object.hasOwn(ITEM_NAMES, list) ? `${ITEM_NAMES[list]} ${part + 1}` : `entry ${part + 1} of "${list}"`
  })
  const owner = items.reverse().join(' of ') || whole
  const field = path.at(-1)
  const fault = issue?.input === undefined ? 'is missing' : issue.message
  const reason = typeof field === 'string' ? `In ${owner}, "${field}" ${fault}.` : `Here, ${owner} ${fault}.`
  return new InputError(reason, { line: lineOfPath(text, path) })
}

/** A level or pack whose id is already right stays the same object. */
export function withUniqueIds(project: Project): Project {
  const distinguish = <Item extends Level | Pack>(items: readonly Item[], seen: Map<string, number>): Item[] =>
    items.map((item) => {
      const stored = storedId(item)
      const copies = seen.get(stored) ?? 0
      seen.set(stored, copies + 1)
      const id = copies === 0 ? stored : `${stored}\0${copies}`
      return id === item.id ? item : { ...item, id, [STORED_ID]: stored }
    })
  const levelIds = new Map<string, number>()
  const packs = distinguish(project.packs, new Map())
  return { ...project, packs: packs.map((pack) => ({ ...pack, levels: distinguish(pack.levels, levelIds) })) }
}

/** So that nothing is ever saved that could not be opened again. */
export function refuseOversizedProject(packs: readonly unknown[]): void {
  const sizes = packs.map((pack) => (isRecord(pack) && Array.isArray(pack.levels) ? pack.levels.length : 0))
  refuseTooMany(packs.length, MAX_PACKS, 'packs')
  refuseTooMany(sumOf(sizes), MAX_LEVELS, 'levels')
}

export function refuseTooMany(count: number, most: number, what: string): void {
  if (count > most)
    throw new InputError(
      `A project can have at most ${formatNumber(most)} ${what}, and this would have ${formatNumber(count)}.`,
    )
}

const LEVEL_INDENT = ' '.repeat(8)

/** Printed once for each version of a level, which makes a save cost little more than what changed. */
const printedLevel = memoize((level: Level) => {
  const damage = damageOf(level)
  const fields = damage ? storedDamaged(level, damage) : inFileOrder({ ...level, id: storedId(level) }, levelSchema)
  return new Verbatim(printJson(fields, LEVEL_INDENT))
})

const RELEASE_INDENT = ' '.repeat(4)

const printedRelease = memoize((release: object) => new Verbatim(printJson(release, RELEASE_INDENT)))

export function writeProject(project: Omit<Project, 'images'> & { readonly images: readonly object[] }): string {
  const packs = project.packs.map((pack) => ({
    ...inFileOrder({ ...pack, id: storedId(pack), levels: [] }, packSchema),
    levels: pack.levels.map(printedLevel),
  }))
  const gameFlags = project.gameFlags.map((entry) => {
    const written = inFileOrder(entry, gameFlagSchema)
    return Object.keys(written).length === 1 ? entry.flag : written
  })
  const releases = project.releases.map((release) => (isRecord(release) ? printedRelease(release) : release))
  return `${printJson({ ...inFileOrder({ ...project, gameFlags, releases, packs: [] }, projectSchema), packs })}\n`
}

/** Known keys in the schema's order, less those at their default; then unknown keys as they came. */
export function inFileOrder(value: object, { shape }: z.ZodObject): Record<string, unknown> {
  const fields: Record<string, unknown> = { ...value }
  const ordered: Record<string, unknown> = {}
  for (const [key, schema] of Object.entries(shape)) {
    const field = asWritten(fields[key], schema)
    if (field !== undefined) ordered[key] = field
  }
  for (const key of Object.keys(fields)) if (!Object.hasOwn(shape, key)) ordered[key] = fields[key]
  return ordered
}

function asWritten(value: unknown, schema: z.core.$ZodType): unknown {
  const hasDefault = schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault
  if (typeof value !== 'object' || value === null)
    return hasDefault && schema.def.defaultValue === value ? undefined : value
  if (hasDefault) {
    // Every list and object that has a default is empty by default.
    const inner = asWritten(value, schema.def.innerType)
    return Object.keys(inner ?? {}).length > 0 ? inner : undefined
  }
  if (schema instanceof z.ZodOptional) return asWritten(value, schema.def.innerType)
  if (schema instanceof z.ZodObject) return inFileOrder(value, schema)
  return schema instanceof z.ZodArray && Array.isArray(value)
    ? value.map((item) => asWritten(item, schema.element))
    : value
}
