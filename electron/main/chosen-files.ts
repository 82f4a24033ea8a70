import { resolve } from 'node:path'
import { InputError } from '@/core/text/input-error'
import type { Access } from '../files/access'

/** The renderer may name only files that the user chose: in a dialog, on the command line, or earlier as a recent file. */
export class ChosenFiles implements Access {
  private readonly paths = new Set<string>()

  add(path: string): string {
    const absolute = resolve(path)
    this.paths.add(absolute)
    return absolute
  }

  async resolve(path: string): Promise<string> {
    if (this.paths.has(path)) return path
    throw new InputError('Choose this file with Open or Import first.', { file: path })
  }

  /** To choose a map is to choose what it is drawn with, which studios keep in other folders. */
  async resolveCompanion(path: string): Promise<string> {
    return path
  }

  async admitRecent(paths: readonly string[]): Promise<string[]> {
    return paths.map((path) => this.add(path))
  }
}
