// Format 1 keeps unknown keys, so a studio may have used one of these names before it had a meaning.
import type { z } from 'zod'
import { ANNOTATION_KEYS } from '../notes/annotations'
import { isRecord } from '../text/json'
import { firstUnused } from '../text/words'
import { gameFlagSchema, levelSchema, packSchema, projectSchema } from './schema'

const PROJECT_KEYS = [
  'images',
  'importedMaps',
  'language',
  'languages',
  'releases',
  'ruleSets',
  'skin',
  'teams',
  'theme',
  'translations',
]
const PACK_KEYS = ['notes', 'skin', 'theme', 'translations']
const LEVEL_KEYS = ['analytics', 'clue', 'hints', 'notes', 'skin', 'status', 'teaches', 'translations']

/**
 * A value of another type altogether is the studio's. One of ours with a bad field is left for the reader to report,
 * unless it is an annotation: studios keep those in every shape, and none is worth a level that cannot be played.
 */
function isForeign(key: string, value: unknown, schema: z.ZodType): boolean {
  const issues = schema.safeParse(value).error?.issues ?? []
  if (ANNOTATION_KEYS.includes(key) || key === 'box') return issues.length > 0
  // A studio's own teams may be objects too, but lack our id or code.
  if (key === 'teams' && issues.some(({ path: [at, field] }) => at === 0 && (field === 'id' || field === 'code')))
    return true
  return issues.some(({ path }) => path.length === 0 || (path.length === 1 && path[0] === 0))
}

function withKeysRenamed(stored: unknown, keys: readonly string[], { shape }: z.ZodObject): unknown {
  if (!isRecord(stored)) return stored
  const foreign = keys.filter((key) => stored[key] !== undefined && isForeign(key, stored[key], shape[key]))
  if (foreign.length === 0) return stored
  const taken = new Set(Object.keys(stored))
  const renamed = (key: string): string => firstUnused(taken, `own_${key}`, (number) => `own_${key}_${number}`)
  return Object.fromEntries(
    Object.entries(stored).map(([key, value]) => [foreign.includes(key) ? renamed(key) : key, value]),
  )
}

function withItems(stored: unknown, key: string, change: (item: unknown) => unknown): unknown {
  return isRecord(stored) && Array.isArray(stored[key]) ? { ...stored, [key]: stored[key].map(change) } : stored
}

/** Moves a studio's own value under such a name to `own_<name>`, so that its project opens whole. */
export function withForeignKeysRenamed(project: unknown): unknown {
  const renamed = ['gameFlags', 'formerGameFlags'].reduce(
    (stored, list) => withItems(stored, list, (entry) => withKeysRenamed(entry, ['box'], gameFlagSchema)),
    withKeysRenamed(project, PROJECT_KEYS, projectSchema),
  )
  return withItems(renamed, 'packs', (pack) =>
    withItems(withKeysRenamed(pack, PACK_KEYS, packSchema), 'levels', (level) =>
      withKeysRenamed(level, LEVEL_KEYS, levelSchema),
    ),
  )
}
