import { readFile } from 'node:fs/promises'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { z } from 'zod'
import { Turns } from '@/core/turns'
import { preferencesSchema } from '@/host/contract'
import { Backups } from './backups'
import { Cache } from './cache'
import { saveText } from './disk'
import { GameFiles } from './game-files'
import { Recoveries } from './recoveries'

const userDataSchema = z.looseObject({
  preferences: preferencesSchema.catch(() => preferencesSchema.parse({})),
  recentFiles: z.array(z.string().min(1)).catch([]),
  /** The latest first. */
  exports: z.array(z.object({ project: z.string(), target: z.string(), path: z.string().min(1) })).catch([]),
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
  readonly backups: Backups
  readonly cache: Cache
  readonly recoveries: Recoveries
  private readonly path: string
  private readonly turns = new Turns()

  constructor(folder: string) {
    this.games = new GameFiles(join(folder, 'games'))
    this.cache = new Cache(join(folder, 'tables'))
    this.backups = new Backups(join(folder, 'backups'))
    this.recoveries = new Recoveries(join(folder, 'recovery'))
    this.path = join(folder, 'editor.json')
  }

  async read(): Promise<UserData> {
    try {
      return userDataSchema.parse(JSON.parse(await readFile(this.path, 'utf8')))
    } catch {
      return userDataSchema.parse({})
    }
  }

  /** Reads the file again first, since another window may have changed it. */
  update(change: (data: UserData) => Partial<UserData>): Promise<UserData> {
    return this.turns.take(async () => {
      const before = await this.read()
      const after = { ...before, ...change(before) }
      await saveText({ path: this.path, text: `${JSON.stringify(after, null, 2)}\n`, overwrite: true }).catch(
        console.error,
      )
      return after
    })
  }

  async settled(): Promise<void> {
    await Promise.all([this.turns.settled(), this.games.settled(), this.recoveries.settled()])
  }
}
