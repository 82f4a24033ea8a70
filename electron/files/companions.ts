import { homedir } from 'node:os'
import { dirname, resolve } from 'node:path'
import type { Companions } from '@/core/pack-format'
import { InputError } from '@/core/text/input-error'
import { mapFormat } from '@/kinds/files'
import { isWithin, resolveLinks } from './paths'
import { readExistingBytes } from './undecoded'

/**
 * A studio's art may be some folders away. But the way to it never leads up to the home folder or a disk's root, as it
 * would from a downloaded map to the user's own pictures.
 */
function isNear(folder: string, image: string, home: string): boolean {
  if (isWithin(folder, image)) return true
  const above = dirname(folder)
  return above !== dirname(above) && !isWithin(above, home) && isNear(above, image, home)
}

/** The tilesets and images that a map names. `admit` refuses a file that may not be read. */
export async function readCompanions(
  map: { readonly path: string; readonly text: string },
  admit: (path: string) => Promise<string> = async (path) => path,
): Promise<Companions> {
  const [folder, home] = [dirname(await resolveLinks(resolve(map.path))), await resolveLinks(homedir())]
  const read = async (path: string, namedBy?: string): Promise<Buffer> => {
    const place = await admit(resolve(folder, path))
    const from = namedBy ? dirname(await resolveLinks(resolve(folder, namedBy))) : folder
    if (namedBy !== undefined && !isNear(from, await resolveLinks(place), home))
      throw new InputError("It is too far from its tileset to be taken for its art. Put it in the tileset's folder.")
    return readExistingBytes(place)
  }
  return { folder, files: await mapFormat.gatherCompanions(map.text, read) }
}
