import { z } from 'zod'
import { InputError } from '../text/input-error'
import { lineOfPath, parseJson, printJson } from '../text/json'
import {
  FORMAT,
  gameFlagSchema,
  type Level,
  type Pack,
  type Project,
  projectSchema,
  STORED_ID,
  storedId,
} from './schema'

/** Also when something stands before the opening brace: the board rows inside would otherwise pass for a list of grids. */
export function looksLikeProject(text: string): boolean {
  return /^\s*(\{|\[\s*[[\]{"])|"(format|packs|rows)"\s*:/.test(text)
}

export function readProject(text: string, json: unknown = parseJson(text)): Project {
  const envelope = z.object({ format: z.number() }).safeParse(json)
  if (envelope.success && envelope.data.format > FORMAT) {
    throw new InputError(
      `This project has format ${envelope.data.format}, and this Puzzlewright reads format ${FORMAT}. Update Puzzlewright to open it.`,
      { line: lineOfPath(text, ['format']) },
    )
  }
  const parsed = projectSchema.safeParse(json, { reportInput: true })
  if (parsed.success) return withUniqueIds(parsed.data)
  throw describeIssue(text, parsed.error.issues[0])
}

const ITEM_NAMES: Readonly<Record<string, string>> = {
  packs: 'pack',
  levels: 'level',
  gameFlags: 'game flag',
  levelProperties: 'level property',
  tutorial: 'tutorial step',
  objects: 'object',
  puzzles: 'puzzle',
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

export function withUniqueIds(project: Project): Project {
  const distinguish = <Item extends Level | Pack>(items: readonly Item[], seen: Map<string, number>): Item[] =>
    items.map((item) => {
      const copies = seen.get(item.id) ?? 0
      seen.set(item.id, copies + 1)
      return copies === 0 ? item : { ...item, id: `${item.id}\0${copies}`, [STORED_ID]: item.id }
    })
  const levelIds = new Map<string, number>()
  const packs = distinguish(project.packs, new Map())
  return { ...project, packs: packs.map((pack) => ({ ...pack, levels: distinguish(pack.levels, levelIds) })) }
}

export function writeProject(project: Project): string {
  const packs = project.packs.map((pack) => {
    const levels = pack.levels.map((level) => ({ ...level, id: storedId(level) }))
    return { ...pack, id: storedId(pack), levels }
  })
  const gameFlags = project.gameFlags.map((entry) => {
    const written = inFileOrder(entry, gameFlagSchema)
    return Object.keys(written).length === 1 ? entry.flag : written
  })
  return `${printJson(inFileOrder({ ...project, gameFlags, packs }, projectSchema))}\n`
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
  if (schema instanceof z.ZodObject) return inFileOrder(value, schema)
  return schema instanceof z.ZodArray && Array.isArray(value)
    ? value.map((item) => asWritten(item, schema.element))
    : value
}
