import { fromBase64 } from '@exodus/bytes/base64.js'
import { decodeText, isAlwaysUnicode, MAX_FILE_BYTES, refuseOversized } from '@/core/text/decode'
import { InputError, inFile } from '@/core/text/input-error'
import { fileName } from '@/core/text/words'
import type { Source } from '@/formats/import'
import { files } from '@/host/client'
import { mapFormat } from '@/kinds/files'
import { choose } from '../document/dialogs'
import { encodingOptions } from './encodings'

interface Decoded extends Source {
  /** The one that the designer named, if any. */
  readonly encoding?: string
}

/** Asks for the encoding of a file that is not UTF-8. Resolves to undefined if the designer cancels. */
export async function readChosen(
  path: string,
  encoding?: string,
): Promise<(Decoded & { revision: string }) | undefined> {
  if (isAlwaysUnicode(path)) return files.readFile({ path })
  const file = await files.readFileBytes({ path })
  const decoded = await decodeAsking(file.path, fromBase64(file.base64), encoding ?? file.encoding)
  const companions = decoded && mapFormat.recognises(decoded.text) ? await files.readCompanions({ path }) : undefined
  return decoded && { ...decoded, companions, revision: file.revision }
}

/** The same for a file that was dropped on the window. It has no folder, so a map's files must be dropped `together` with it. */
export async function readDropped(file: File, together: readonly File[] = []): Promise<Source | undefined> {
  const source = await decodeAsking(file.name, await droppedBytes(file))
  if (!source || !mapFormat.recognises(source.text)) return source
  const read = async (path: string): Promise<Uint8Array> => {
    const [found, twin] = together.filter(({ name }) => name === fileName(path))
    if (!found || twin) throw new InputError('Drop it together with the map, or use File > Import, which finds it.')
    refuseOversized(found.size)
    return new Uint8Array(await found.arrayBuffer())
  }
  return { ...source, companions: { files: await mapFormat.gatherCompanions(source.text, read) } }
}

export async function isDroppedMap(file: File): Promise<boolean> {
  const isLikely = /\.(tmx|tmj|json)$/i.test(file.name) && file.size <= MAX_FILE_BYTES
  return isLikely && mapFormat.recognises(await file.text().catch(() => ''))
}

/** For a file that Puzzlewright wrote, which is UTF-8. */
export async function readOwnDropped(file: File): Promise<Source> {
  const bytes = await droppedBytes(file)
  return { path: file.name, text: inFile(file.name, () => decodeText(bytes)) }
}

async function droppedBytes(file: File): Promise<Uint8Array> {
  if (file.type.startsWith('image/'))
    throw new InputError('This is an image. To trace it, drop it on the board of a nonogram.', { file: file.name })
  inFile(file.name, () => refuseOversized(file.size))
  return new Uint8Array(await file.arrayBuffer())
}

async function decodeAsking(path: string, bytes: Uint8Array, encoding?: string): Promise<Decoded | undefined> {
  try {
    return { path, text: inFile(path, () => decodeText(bytes, encoding)), encoding }
  } catch (error) {
    if (!(error instanceof InputError && error.where.needsEncoding) || isAlwaysUnicode(path)) throw error
    const options = encodingOptions(bytes)
    const tried = options.find(({ value }) => value === encoding)?.label ?? encoding ?? 'UTF-8'
    const chosen = await choose({
      title: `Which encoding does ${fileName(path)} have?`,
      message: `Line ${error.where.line} is not ${tried} text. Choose the encoding in which its words read right. For Excel's plain CSV, that is usually the Windows one for your language.`,
      options,
    })
    return chosen === undefined ? undefined : decodeAsking(path, bytes, chosen)
  }
}
