import { existsSync } from 'node:fs'
import { basename, dirname, join, relative, resolve, sep } from 'node:path'
import { z } from 'zod'
import { contentsSchema } from '@/core/releases/export-schema'
import { unlessThrown } from '@/core/text/input-error'
import type { ExportOwner } from '@/host/export-contract'
import { isCommon } from './export-parts'

/** Both engines ignore a file whose name starts with a dot. */
export const RECORD_FILE = '.puzzlewright-export'

const entrySchema = z.object({
  target: z.string(),
  id: z.string().optional(),
  /** The project's file had no id, so this one came from its content and may change. */
  isIdDerived: z.boolean().optional(),
  /** The project's file name, and its folder relative to the export folder. */
  name: z.string().optional(),
  folder: z.string().optional(),
  /** The revisions that are this export's, for each part of each file. An unfinished export has the old and the new. */
  parts: z.record(z.string(), z.array(z.string())),
  /** The levels that it held. Damage here costs only the next export's list of changes. */
  contents: contentsSchema.optional().catch(undefined),
})

/** What one project has exported to the folder for one target. */
export type Entry = z.output<typeof entrySchema>

/** Format 1 maps "target id name" to the revision of each file. */
const format1Schema = z.record(z.string(), z.record(z.string(), z.string())).transform((owners) =>
  Object.entries(owners).map(([owner, files]): Entry => {
    const [target = '', id, ...name] = owner.split(' ')
    const parts = Object.fromEntries(Object.entries(files).map(([path, revision]) => [path, [revision]]))
    return { target, id, name: name.join(' ') || undefined, parts }
  }),
)
const format2Schema = z.object({ format: z.literal(2), exports: z.array(entrySchema) })
const recordSchema = z.union([format2Schema.transform(({ exports }) => exports), format1Schema])

/** Returns undefined if the record is damaged. No file then counts as ours, so none is replaced unasked or removed. */
export function parseRecord(text: string): Entry[] | undefined {
  return unlessThrown(() => recordSchema.parse(JSON.parse(text)))
}

export function printRecord(entries: readonly Entry[]): string {
  const exports = entries.filter(({ parts }) => Object.keys(parts).length > 0)
  return `${JSON.stringify(format2Schema.parse({ format: 2, exports }), null, 2)}\n`
}

export function newEntry({ target, id, isIdDerived, path }: ExportOwner, root: string): Entry {
  const place = path && { name: basename(path), folder: relative(root, dirname(path)).split(sep).join('/') }
  return { target, id, isIdDerived: isIdDerived || undefined, ...place, parts: {} }
}

/**
 * Finds this project's entry from its last export. The id is not enough, since a copy of a project has the same one. An
 * entry from another path is taken over only if no project is there now, as after a move or a rename.
 */
export function earlierEntry(
  entries: readonly Entry[],
  own: Entry,
  root: string,
  paths: readonly string[],
): Entry | undefined {
  const isInPlace = ({ name, folder }: Entry): boolean => name === own.name && folder === own.folder
  const ofTarget = entries.filter(({ target }) => target === own.target)
  const same = ofTarget.find((entry) => isInPlace(entry) && (entry.id === own.id || entry.isIdDerived))
  if (same) return same

  const isGone = (entry: Entry): boolean => {
    const folder = entry.folder ?? own.folder
    return !entry.name || folder === undefined || !existsSync(join(resolve(root, folder), entry.name))
  }
  const gone = ofTarget.filter((entry) => entry.id === own.id && isGone(entry))
  const candidates = [
    // Format 1 has no folder, and may have no id. The id and name are compared joined, as either can hold spaces.
    ofTarget.filter(
      (entry) =>
        entry.folder === undefined && [words(own.id, own.name), own.name].includes(words(entry.id, entry.name)),
    ),
    gone.filter(({ name }) => name === own.name),
    gone.filter(({ parts }) => paths.some((path) => !isCommon(path) && Object.hasOwn(parts, path))),
  ].find((found) => found.length > 0)
  return candidates?.length === 1 ? candidates[0] : undefined
}

/** A project that is gone under another name may be this one renamed, or the original of which this is a copy. */
export function mayBeAnother(earlier: Entry, own: Entry): boolean {
  return earlier.id === own.id && earlier.name !== undefined && earlier.name !== own.name
}

const words = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(' ')
