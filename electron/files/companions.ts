import { dirname, resolve } from 'node:path'
import type { Companions } from '@/core/pack-format'
import { mapFormat } from '@/kinds/files'
import { resolveLinks } from './paths'
import { readExistingBytes } from './undecoded'

/** The tilesets and images that a map names. `admit` refuses a file that may not be read. */
export async function readCompanions(
  map: { readonly path: string; readonly text: string },
  admit: (path: string) => Promise<string> = async (path) => path,
): Promise<Companions> {
  const folder = dirname(await resolveLinks(resolve(map.path)))
  const read = async (path: string): Promise<Buffer> => readExistingBytes(await admit(resolve(folder, path)))
  return { folder, files: await mapFormat.gatherCompanions(map.text, read) }
}
