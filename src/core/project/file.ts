import { z } from 'zod'
import { InputError } from '../text/input-error'
import { lineOfPath, parseJson, printJson } from '../text/json'
import {
  FORMAT,
  type Level,
  levelSchema,
  type Pack,
  type Project,
  packSchema,
  projectSchema,
  STORED_ID,
  settingsSchema,
  storedId,
} from './schema'

/** Also when something stands before the opening brace: the board rows inside would otherwise pass for a list of grids. */
export function looksLikeProject(text: string): boolean {
  return /^\s*(\{|\[\s*[[\]{"])|"(format|packs|rows)"\s*:/.test(text)
}

export function readProject(text: string): Project {
  const json = parseJson(text)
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

function describeIssue(text: string, issue: z.core.$ZodIssue | undefined): InputError {
  const path = (issue?.path ?? []).filter((part) => typeof part !== 'symbol')
  const [, packIndex, , levelIndex] = path
  let owner = 'the project'
  if (typeof packIndex === 'number') owner = `pack ${packIndex + 1}`
  if (typeof levelIndex === 'number') owner = `level ${levelIndex + 1} of ${owner}`
  const field = path.at(-1)
  const fault = issue?.input === undefined ? 'is missing' : issue.message
  const reason = typeof field === 'string' ? `In ${owner}, "${field}" ${fault}.` : `Here, ${owner} ${fault}.`
  return new InputError(reason, { line: lineOfPath(text, path) })
}

function withUniqueIds(project: Project): Project {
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
  const settings = inFileOrder(project.settings, settingsSchema)
  const packs = project.packs.map((pack) => {
    const levels = pack.levels.map((level) => inFileOrder({ ...level, id: storedId(level) }, levelSchema))
    return inFileOrder({ ...pack, id: storedId(pack), levels }, packSchema)
  })
  const whole = { ...project, settings: Object.keys(settings).length > 0 ? settings : undefined, packs }
  return `${printJson(inFileOrder(whole, projectSchema))}\n`
}

/** Known keys in the schema's order, less those at their default; then unknown keys as they came. */
function inFileOrder(value: Readonly<Record<string, unknown>>, { shape }: z.ZodObject): Record<string, unknown> {
  const ordered: Record<string, unknown> = {}
  for (const [key, field] of Object.entries(shape)) {
    const isDefault = field instanceof z.ZodDefault && field.def.defaultValue === value[key]
    if (!isDefault) ordered[key] = value[key]
  }
  for (const key of Object.keys(value)) if (!Object.hasOwn(shape, key)) ordered[key] = value[key]
  return ordered
}
