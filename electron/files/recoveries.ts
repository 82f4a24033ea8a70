import { readdir, readFile, rm, stat, utimes } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import { InputError } from '@/core/text/input-error'
import { Turns } from '@/core/turns'
import { type Recovery, recoverySchema } from '@/host/contract'
import { readText, revisionOf, saveText, stampOf } from './disk'

const EDITS = 'edits.json'
const HEARTBEAT_MILLISECONDS = 5000
const storedSchema = recoverySchema.extend({
  pid: z.int().min(1),
  baseFile: z.string().regex(/^\w+\.puzzles$/),
  time: z.number(),
})
type Stored = z.output<typeof storedSchema>

/**
 * Unsaved work, in a folder for each editor that has some: the project as it was last saved, and the edits since.
 * The edits name their base and are written after it, so a kill at any moment leaves a pair that fits.
 */
export class Recoveries {
  private readonly bases = new Map<string, { readonly name: string; readonly text: string }>()
  private readonly turns = new Turns()
  private heartbeat: ReturnType<typeof setInterval> | undefined

  constructor(private readonly folder: string) {}

  /** `base` is needed only when it has changed. */
  write(session: string, recovery: Recovery, base: string | undefined): Promise<void> {
    return this.turns.take(async () => {
      if (base !== undefined)
        this.bases.set(session, { name: `${revisionOf(Buffer.from(base)).slice(0, 12)}.puzzles`, text: base })
      const known = this.bases.get(session)
      if (!known) throw new InputError('The recovery copy has no base.')
      const folder = join(this.folder, session)
      const isNew = !stampOf(join(folder, known.name))
      if (isNew) await saveText({ path: join(folder, known.name), text: known.text, overwrite: true })
      const stored: Stored = { ...recovery, pid: process.pid, baseFile: known.name, time: Date.now() }
      await saveText({ path: join(folder, EDITS), text: JSON.stringify(stored), overwrite: true })
      for (const name of isNew ? await readdir(folder) : [])
        if (name !== EDITS && name !== known.name) await rm(join(folder, name))
      this.heartbeat ??= setInterval(() => this.beat(), HEARTBEAT_MILLISECONDS).unref()
    })
  }

  clear(session: string): Promise<void> {
    return this.turns.take(async () => {
      this.bases.delete(session)
      // First, since without it the rest is no recovery.
      await rm(join(this.folder, session, EDITS), { force: true })
      await rm(join(this.folder, session), { recursive: true, force: true })
    })
  }

  /** All but those of another program that is still running. The newest first. */
  async list(): Promise<(Stored & { session: string })[]> {
    await this.settled()
    const found = []
    for (const session of await readdir(this.folder).catch(() => [])) {
      const stored = await this.readEdits(session).catch(() => undefined)
      if (stored && !(await this.isInUseElsewhere(session, stored))) found.push({ ...stored, session })
    }
    return found.sort((left, right) => right.time - left.time)
  }

  async read(session: string): Promise<Recovery & { base: string }> {
    const stored = await this.readEdits(session)
    return { ...recoverySchema.parse(stored), base: (await readText(join(this.folder, session, stored.baseFile))).text }
  }

  async settled(): Promise<void> {
    await this.turns.settled()
  }

  private async readEdits(session: string): Promise<Stored> {
    return storedSchema.parse(JSON.parse(await readFile(join(this.folder, session, EDITS), 'utf8')))
  }

  /** A process id alone will not do, since after a restart another program can have it. */
  private async isInUseElsewhere(session: string, { pid }: Stored): Promise<boolean> {
    try {
      const { mtimeMs } = await stat(join(this.folder, session, EDITS))
      return pid !== process.pid && Date.now() - mtimeMs < 3 * HEARTBEAT_MILLISECONDS && process.kill(pid, 0)
    } catch {
      return false
    }
  }

  private beat(): void {
    const now = new Date()
    for (const session of this.bases.keys()) utimes(join(this.folder, session, EDITS), now, now).catch(() => undefined)
  }
}
