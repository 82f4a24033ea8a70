import { readFile, rm, rmdir } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { changesBetween } from '@/core/releases/export-contents'
import { normalizeLines } from '@/core/text/decode'
import { fileNameKey } from '@/core/text/file-names'
import { InputError } from '@/core/text/input-error'
import { isBinaryFile } from '@/formats/export/bundle'
import { type ExportRequest, type ExportResult, exportPath } from '@/host/export-contract'
import { requireWritable } from './disk'
import { codeOf, diskFault, retryWhileBusy } from './disk-fault'
import { pathOfPart } from './export-parts'
import { type Comparison, type FilePlan, planFile, revisionsIn, splitWholeFile } from './export-plan'
import {
  type Entry,
  earlierEntry,
  mayBeAnother,
  newEntry,
  parseRecord,
  printRecord,
  RECORD_FILE,
} from './export-record'
import { makeFolder } from './folders'
import { withLock } from './lock'
import { isWithin, resolveLinks } from './paths'
import { type StagedFile, stageFile } from './write'

/** Hidden from the engine, and emptied by the next export if this one is killed. */
const STAGING_FOLDER = `${RECORD_FILE}.tmp`
const FILES_AT_ONCE = 32

/** Waiting for the disk once for each of thousands of files is slow. Nothing is still at work when this fails. */
async function inBatches<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = []
  for (let at = 0; at < items.length; at += FILES_AT_ONCE)
    for (const outcome of await Promise.allSettled(items.slice(at, at + FILES_AT_ONCE).map(work))) {
      if (outcome.status === 'rejected') throw outcome.reason
      results.push(outcome.value)
    }
  return results
}

/**
 * Writes an export, and removes what the project's last one wrote and this one does not. Nothing is replaced until every
 * new file is whole on the disk.
 */
export async function writeExport(request: ExportRequest): Promise<ExportResult> {
  const root = await resolveLinks(resolve(request.folder))
  return withLock(await placeOf(root, RECORD_FILE), () => exportInto(root, request))
}

async function exportInto(root: string, { owner, files, contents, overwrite }: ExportRequest): Promise<ExportResult> {
  const recordText = await readIfPresent(join(root, RECORD_FILE))
  const recorded = recordText === undefined ? [] : parseRecord(recordText)
  const entries = recorded ?? []
  const own = newEntry({ ...owner, path: owner.path && (await resolveLinks(resolve(owner.path))) }, root)
  const paths = files.map(({ path }) => path)
  const earlier = earlierEntry(entries, own, root, paths)
  const others = entries.filter((entry) => entry !== earlier)

  const comparisons = await compare(root, files, earlier)
  for (const entry of entries) for (const file of comparisons) splitWholeFile(entry, file)
  const plans = comparisons.map((file) => ({ ...file, ...planFile(file, earlier, others) }))
  const foreign = plans
    .filter(({ clashes }) => clashes.size > 0)
    .map(({ path, clashes }) => ({
      path,
      project: projectName([...clashes.values()].find(Boolean), own),
      isRecordDamaged: recorded ? undefined : true,
    }))
  const inherited = earlier && mayBeAnother(earlier, own) ? plans.filter((plan) => isInherited(plan, earlier)) : []
  const doubts = [...foreign, ...inherited.map(({ path }) => ({ path, project: earlier?.name, isProjectGone: true }))]
  if (doubts.length > 0 && !overwrite) return { isWritten: false, foreign: doubts, removed: [], kept: [] }

  // Skip unchanged files, so that the engine does not import them again.
  const changes = plans.filter(({ text, found }) => text !== found)
  const { during, after } = recordsFor(
    earlier ? entries : [...entries, own],
    earlier ?? own,
    { ...own, contents },
    plans,
  )
  await apply(root, [
    // Write the record first, so that if the export is killed, the next one still knows which files are its own.
    ...(changes.length > 0 ? [{ path: RECORD_FILE, text: during }] : []),
    ...changes,
    ...(changes.length > 0 || after !== recordText ? [{ path: RECORD_FILE, text: after }] : []),
  ])
  return {
    isWritten: true,
    foreign,
    removed: changes.filter(({ text }) => text === undefined).map(({ path }) => path),
    kept: plans.filter(({ isKept }) => isKept).map(({ path }) => path),
    ...(earlier?.contents && contents && { changes: changesBetween(earlier.contents, contents) }),
  }
}

/** The files to write, and then those of the last export that may be stale. */
async function compare(root: string, files: ExportRequest['files'], earlier: Entry | undefined): Promise<Comparison[]> {
  const comparisons = await inBatches(
    files,
    async ({ path, text }): Promise<Comparison> => ({
      path,
      wanted: normalizeLines(text),
      found: await readIfPresent(await placeOf(root, path), isBinaryFile(path)),
    }),
  )
  // On Windows and macOS, a name that differs only by case is a file that is about to be written.
  const written = new Set(files.map(({ path }) => fileNameKey(path)))
  for (const path of new Set(Object.keys(earlier?.parts ?? {}).map(pathOfPart))) {
    if (written.has(fileNameKey(path)) || !exportPath.safeParse(path).success) continue
    const place = join(root, path)
    const found =
      (await resolveLinks(place)) === place
        ? await readIfPresent(place, isBinaryFile(path)).catch(() => undefined)
        : undefined
    comparisons.push({ path, wanted: undefined, found })
  }
  return comparisons
}

/** Whether the file would pass from that entry to this project, and is not already in question. */
function isInherited({ path, found, clashes }: Comparison & FilePlan, { parts }: Entry): boolean {
  return found !== undefined && clashes.size === 0 && Object.keys(parts).some((part) => pathOfPart(part) === path)
}

/** Adds the folder if the other project has the same file name as this one. */
function projectName(entry: Entry | undefined, own: Entry): string | undefined {
  if (!entry) return undefined
  return entry.name === own.name && entry.folder
    ? `${entry.folder}/${entry.name}`
    : (entry.name ?? 'an unsaved project')
}

/** The record for during the export, which lists both versions of each file, and the record for after it. */
function recordsFor(
  entries: readonly Entry[],
  earlier: Entry,
  own: Entry,
  plans: readonly FilePlan[],
): { during: string; after: string } {
  const revisions = plans.flatMap((plan) => [...plan.revisions])
  const now = Object.fromEntries(revisions.map(([part, revision]) => [part, [revision]]))
  const either = Object.fromEntries(
    revisions.map(([part, revision]) => [part, [...new Set([...revisionsIn(earlier, part), revision])]]),
  )
  const taken = new Set(plans.flatMap(({ clashes }) => [...clashes.keys()]))
  const withoutTaken = (entry: Entry): Entry => ({
    ...entry,
    parts: Object.fromEntries(Object.entries(entry.parts).filter(([part]) => !taken.has(part))),
  })
  return {
    during: printRecord(
      entries.map((entry) =>
        entry === earlier ? { ...own, contents: earlier.contents, parts: { ...earlier.parts, ...either } } : entry,
      ),
    ),
    after: printRecord(entries.map((entry) => (entry === earlier ? { ...own, parts: now } : withoutTaken(entry)))),
  }
}

/** In order. A change with no text removes its file. */
async function apply(root: string, changes: readonly { path: string; text: string | undefined }[]): Promise<void> {
  const stagingFolder = join(root, STAGING_FOLDER)
  const clear = (): Promise<void> => rm(stagingFolder, { recursive: true, force: true }).catch(() => undefined)
  await clear()
  const staged: StagedFile[] = []
  const removeFolders: (() => Promise<void>)[] = []
  try {
    // Made in turn, so that a failure can remove them in the reverse order. Each is blamed on one of its files.
    const places = changes.flatMap(({ path, text }) => (text === undefined ? [] : join(root, path)))
    for (const [folder, place] of new Map(places.map((each) => [dirname(each), each])))
      removeFolders.unshift(await makeFolder(folder).catch((error) => Promise.reject(diskFault(place, 'saved', error))))
    const steps = await inBatches(changes, async ({ path, text }): Promise<StagedFile['commit']> => {
      const place = join(root, path)
      if (text === undefined) return () => remove(place, root)
      await requireWritable(place)
      const file = await stageFile(place, Buffer.from(text, isBinaryFile(path) ? 'base64' : 'utf8'), { stagingFolder })
      staged.push(file)
      return file.commit
    })
    for (const step of steps) await step()
  } catch (error) {
    for (const file of staged) await file.discard()
    for (const removeIfEmpty of removeFolders) await removeIfEmpty()
    throw error
  } finally {
    await clear()
  }
}

async function placeOf(root: string, path: string): Promise<string> {
  const real = await resolveLinks(join(root, path))
  if (isWithin(root, real)) return real
  throw new InputError('A link leads from here out of the export folder.', { file: join(root, path) })
}

/** With LF, since a checkout may have changed the line endings. */
async function readIfPresent(path: string, isBinary = false): Promise<string | undefined> {
  try {
    return normalizeLines(await retryWhileBusy(() => readFile(path, isBinary ? 'base64' : 'utf8')))
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined
    throw diskFault(path, 'saved', error)
  }
}

async function remove(path: string, root: string): Promise<void> {
  await retryWhileBusy(() => rm(path)).catch((error) => Promise.reject(diskFault(path, 'removed', error)))
  // `rmdir` removes only an empty folder, so its failure is expected and ignored.
  if (dirname(path) !== root) await rmdir(dirname(path)).catch(() => undefined)
}
