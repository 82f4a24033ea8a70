import { readdir, stat } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { InputError } from '@/core/text/input-error'
import type { BrowserService } from '@/host/contract'
import type { Access } from '../files/access'
import { diskFault } from '../files/disk-fault'
import { isWithin, resolveLinks } from '../files/paths'

/** Confines the browser editor to one folder. `root` must have its links resolved. */
export function confineTo(root: string): Access & BrowserService {
  const inside = async (path: string): Promise<string> => {
    const real = await resolveLinks(resolve(root, path))
    if (isWithin(root, real)) return real
    throw new InputError(`The browser editor can only use files inside ${root}.`, { file: path })
  }
  return {
    resolve: inside,
    resolveCompanion: inside,
    async admitRecent(paths): Promise<string[]> {
      return (await Promise.all(paths.map((path) => inside(path).catch(() => [])))).flat()
    },
    async listFolder({ path = root }): ReturnType<BrowserService['listFolder']> {
      const folder = await inside(path)
      const names = await readdir(folder).catch((error) => Promise.reject(diskFault(folder, 'read', error)))
      const describe = async (name: string): Promise<{ name: string; path: string; isFolder: boolean }> => {
        const entry = await inside(join(folder, name))
        return { name, path: entry, isFolder: (await stat(entry)).isDirectory() }
      }
      const shown = names.filter((name) => !name.startsWith('.'))
      const entries = (await Promise.all(shown.map((name) => describe(name).catch(() => [])))).flat()
      entries.sort(
        (a, b) => Number(b.isFolder) - Number(a.isFolder) || a.name.localeCompare(b.name, 'en', { numeric: true }),
      )
      return { path: folder, parent: folder === root ? undefined : dirname(folder), entries }
    },
  }
}
