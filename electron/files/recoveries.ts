import { readdir, readFile, rm, stat, utimes } from 'node:fs/promises'
import { join } from 'node:path'
import { Mutex } from 'async-mutex'
import { type ParseError, parse } from 'jsonc-parser'
import { z } from 'zod'
import { readProject } from '@/core/project/file'
import { InputError, unlessThrown } from '@/core/text/input-error'
import { isRecord } from '@/core/text/json'
import { type Recovery, recoverySchema } from '@/host/contract'
import type { Backups } from './backups'
import { readText, revisionOf, saveText, stampOf, type Version, versionOf } from './disk'
import { retryWhileBusy } from './disk-fault'
import { writeAtomically } from './write'

const EDITS = 'edits.json'
const HEARTBEAT_MILLISECONDS = 5000

/** Each field has its own fallback, so that damage to one does not lose the others. */
const storedSchema = z.object({
  name: z.string().catch('a project'),
  gameId: z.string().catch(''),
  origin: recoverySchema.shape.origin.catch(undefined),
  file: recoverySchema.shape.file.catch(undefined),
  delta: z
    .object({
      text: z.string(),
      runs: recoverySchema.shape.delta.shape.runs.optional().catch(undefined),
      images: recoverySchema.shape.delta.shape.images.catch(undefined),
      releases: recoverySchema.shape.delta.shape.releases.catch(undefined),
    })
    .catch({ text: '' }),
  pid: z.int().min(1).optional().catch(undefined),
  baseFile: z.string().optional().catch(undefined),
  time: z.number().optional().catch(undefined),
})
type Stored = z.output<typeof storedSchema>

export interface ListedRecovery extends Pick<Recovery, 'name' | 'file'> {
  readonly session: string
  readonly time: number
  readonly isDamaged: boolean
}

const baseFileAt = (revision: string): string => `${revision.slice(0, 12)}.puzzles`
const baseFileFor = (text: string): string => baseFileAt(revisionOf(Buffer.from(text)))

/**
 * Unsaved work, in a folder for each editor: the project as it was last saved (the base), and the edits since. The
 * edits name their base and are written after it, so a kill at any moment leaves a matching pair.
 */
export class Recoveries {
  private readonly bases = new Map<string, Version>()
  private readonly queue = new Mutex()
  private heartbeat: ReturnType<typeof setInterval> | undefined

  constructor(private readonly folder: string) {}

  /** For the session's next write. */
  setBase(session: string, base: Version): Promise<void> {
    return this.queue.runExclusive(() => void this.bases.set(session, base))
  }

  /** `base` is needed only when it has changed. */
  write(session: string, recovery: Recovery, base: string | undefined): Promise<void> {
    return this.queue.runExclusive(async () => {
      if (base !== undefined) this.bases.set(session, await versionOf(Buffer.from(base)))
      const known = this.bases.get(session)
      if (!known) throw new InputError('The recovery copy has no base.')
      const [folder, baseFile] = [join(this.folder, session), baseFileAt(known.revision)]
      const isNew = !stampOf(join(folder, baseFile))
      if (isNew) await writeAtomically(join(folder, baseFile), known.bytes)
      const stored: Stored = { ...recovery, pid: process.pid, baseFile, time: Date.now() }
      await saveText({ path: join(folder, EDITS), text: JSON.stringify(stored), overwrite: true })
      for (const name of isNew ? await readdir(folder) : [])
        if (name !== EDITS && name !== baseFile) await rm(join(folder, name))
      this.heartbeat ??= setInterval(() => this.beat(), HEARTBEAT_MILLISECONDS).unref()
    })
  }

  clear(session: string): Promise<void> {
    return this.queue.runExclusive(async () => {
      this.bases.delete(session)
      // Remove the edits first, so that a half-removed folder is never offered as a recovery.
      await rm(join(this.folder, session, EDITS), { force: true })
      await rm(join(this.folder, session), { recursive: true, force: true })
    })
  }

  /** All but those of another program that is still running. The newest first. */
  async list(): Promise<ListedRecovery[]> {
    await this.settled()
    const found: ListedRecovery[] = []
    for (const session of await readdir(this.folder).catch(() => [])) {
      const written = await stat(join(this.folder, session, EDITS)).catch(() => undefined)
      if (!written) continue
      const { name, file, delta, pid, time = written.mtimeMs } = await this.readEdits(session)
      if (!isInUseElsewhere(pid, written.mtimeMs))
        found.push({ session, name, file, time, isDamaged: !unlessThrown(() => readProject(delta.text)) })
    }
    return found.sort((left, right) => right.time - left.time)
  }

  /** `base` is absent if no stored text matches the edits. */
  async read(session: string, backups: Backups): Promise<Recovery & { base?: string }> {
    const stored = await this.readEdits(session)
    const { name, gameId, origin, file, delta } = stored
    const base = delta.runs && (await this.findBase(session, stored, backups))
    return { name, gameId, origin, file, delta: { ...delta, runs: delta.runs ?? [] }, base }
  }

  async settled(): Promise<void> {
    await this.queue.waitForUnlock()
  }

  private async readEdits(session: string): Promise<Stored> {
    const text = await retryWhileBusy(() => readFile(join(this.folder, session, EDITS), 'utf8')).catch(() => '')
    // This parser gives as much as it can of a file that is cut short.
    const errors: ParseError[] = []
    const json: unknown = parse(text, errors)
    const stored = storedSchema.parse(isRecord(json) ? json : {})
    // `baseFile` is written after the runs. If a cut-off file lacks it, the runs may be incomplete, so drop them.
    return errors.length > 0 && !stored.baseFile ? { ...stored, delta: { text: stored.delta.text } } : stored
  }

  /**
   * The edits refer to levels by index, so the base must match exactly. It may be the copy's, the project or a backup.
   */
  private async findBase(session: string, { baseFile, file }: Stored, backups: Backups): Promise<string | undefined> {
    const folder = join(this.folder, session)
    const paths = (await readdir(folder)).filter((name) => name !== EDITS).map((name) => join(folder, name))
    for (const path of file ? [...paths, file.path] : paths) {
      const found = await readText(path).catch(() => undefined)
      if (found && (baseFileFor(found.text) === baseFile || found.revision === file?.revision)) return found.text
    }
    if (!file) return undefined
    const backup = (await backups.list(file.path)).find(({ revision }) => file.revision.startsWith(revision))
    const text = backup && (await backups.read(file.path, backup.id).catch(() => undefined))
    return text && (baseFileFor(text) === baseFile || revisionOf(Buffer.from(text)) === file.revision)
      ? text
      : undefined
  }

  private beat(): void {
    const now = new Date()
    for (const session of this.bases.keys()) utimes(join(this.folder, session, EDITS), now, now).catch(() => undefined)
  }
}

/** A process id alone will not do, since after a restart another program can have it. */
function isInUseElsewhere(pid: number | undefined, touched: number): boolean {
  if (pid === undefined || pid === process.pid || Date.now() - touched >= 3 * HEARTBEAT_MILLISECONDS) return false
  return unlessThrown(() => process.kill(pid, 0)) ?? false
}
