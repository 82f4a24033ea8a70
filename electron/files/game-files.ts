import { readdir, readFile, rm } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { Turns } from '@/core/turns'
import { saveText } from './disk'

const EXTENSION = '.json'

/** A folder for each game, and a file for each profile or imported result, so that two windows never share a write. */
export class GameFiles {
  private readonly turns = new Turns()

  constructor(private readonly folder: string) {}

  async read(game: string): Promise<{ name: string; text: string }[]> {
    await this.turns.settled()
    const names = (await readdir(join(this.folder, game)).catch(() => [])).filter((name) => name.endsWith(EXTENSION))
    // One that cannot be read is passed on empty, to be named as damaged.
    const textOf = (name: string): Promise<string> => readFile(join(this.folder, game, name), 'utf8').catch(() => '')
    return Promise.all(
      names.sort().map(async (name) => ({ name: basename(name, EXTENSION), text: await textOf(name) })),
    )
  }

  /** Atomic, and in the order asked, so that a kill leaves the latest whole save. */
  async write(game: string, name: string, text: string | undefined): Promise<void> {
    const path = join(this.folder, game, name + EXTENSION)
    await this.turns.take<unknown>(() =>
      text === undefined ? rm(path, { force: true }) : saveText({ path, text, overwrite: true }),
    )
  }

  async settled(): Promise<void> {
    await this.turns.settled()
  }
}
