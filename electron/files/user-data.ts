import { readFile } from 'node:fs/promises'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { Mutex } from 'async-mutex'
import { z } from 'zod'
import { unlessThrown } from '@/core/text/input-error'
import { gameCommandSchema } from '@/host/play-contract'
import { preferencesSchema } from '@/host/preferences'
import { Authorship } from './authorship'
import { Backups } from './backups'
import { Cache } from './cache'
import { GameFiles } from './game-files'
import { GameRuns } from './game-runs'
import { withLock } from './lock'
import { Recoveries } from './recoveries'
import { VerdictLog } from './verdicts'
import { writeAtomically } from './write'

const userDataSchema = z.looseObject({
  preferences: preferencesSchema.catch(() => preferencesSchema.parse({})),
  recentFiles: z.array(z.string().min(1)).catch([]),
  importFolder: z.string().optional().catch(undefined),
  /** The latest first. */
  exports: z.array(z.object({ project: z.string(), target: z.string(), path: z.string().min(1) })).catch([]),
  /** Apart from `preferences`, which a page may write as it likes. */
  gameCommands: z.array(gameCommandSchema.extend({ project: z.string() })).catch([]),
  window: z
    .object({ x: z.int(), y: z.int(), width: z.int(), height: z.int(), isMaximized: z.boolean() })
    .optional()
    .catch(undefined),
})
export type UserData = z.output<typeof userDataSchema>

/** The folder that Electron would choose, worked out without it so that both hosts share one. */
export function userDataFolder(): string {
  const { PUZZLEWRIGHT_DATA, APPDATA, XDG_CONFIG_HOME } = process.env
  if (PUZZLEWRIGHT_DATA) return PUZZLEWRIGHT_DATA
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Puzzlewright')
  return join((process.platform === 'win32' ? APPDATA : XDG_CONFIG_HOME) || join(homedir(), '.config'), 'Puzzlewright')
}

/** Preferences, recent files and the like. They are conveniences, so a damaged or unwritable file never stops the editor. */
export class UserDataFile {
  readonly games: GameFiles
  readonly gameRuns: GameRuns
  readonly authorship: Authorship
  readonly backups: Backups
  readonly cache: Cache
  readonly recoveries: Recoveries
  readonly verdicts: VerdictLog
  private readonly path: string
  private readonly queue = new Mutex()

  constructor(folder: string) {
    this.games = new GameFiles(join(folder, 'games'))
    this.gameRuns = new GameRuns(join(folder, 'game-output'))
    this.cache = new Cache(join(folder, 'tables'))
    this.authorship = new Authorship(join(folder, 'authorship'))
    this.backups = new Backups(join(folder, 'backups'))
    this.recoveries = new Recoveries(join(folder, 'recovery'))
    this.verdicts = new VerdictLog(join(folder, 'verdicts'))
    this.path = join(folder, 'editor.json')
  }

  async read(): Promise<UserData> {
    const text = await readFile(this.path, 'utf8').catch(() => '')
    return unlessThrown(() => userDataSchema.parse(JSON.parse(text))) ?? userDataSchema.parse({})
  }

  /** Reads the file again first, since another editor may have changed it. */
  update(change: (data: UserData) => Partial<UserData>): Promise<UserData> {
    return this.queue.runExclusive(async () => {
      const changed = async (): Promise<UserData> => {
        const before = await this.read()
        return { ...before, ...change(before) }
      }
      return withLock(this.path, async () => {
        const after = await changed()
        await writeAtomically(this.path, Buffer.from(`${JSON.stringify(after, null, 2)}\n`))
        return after
      }).catch((error) => {
        console.error(error)
        return changed()
      })
    })
  }

  async settled(): Promise<void> {
    await Promise.all([this.queue.waitForUnlock(), this.games.settled(), this.recoveries.settled()])
  }
}
