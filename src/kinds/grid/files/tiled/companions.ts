import { fromBase64, toBase64 } from '@exodus/bytes/base64.js'
import { formatOf, refuseLargeImage } from '@/core/images/read'
import type { Companion, Companions } from '@/core/pack-format'
import { decodeText } from '@/core/text/decode'
import { InputError, inFile, messageOf, unlessThrown } from '@/core/text/input-error'
import { fileName } from '@/core/text/words'
import { contentsOf } from './layers'
import { tiledFormOf } from './recognise'
import { parseMap, parseTileset, type TiledMap, type Tileset } from './schema'

/** One of a map's tilesets. If its file could not be read, there is a `fault` in its place. */
export interface Attached {
  readonly firstgid: number
  /** From the map's folder. Empty if it is embedded. */
  readonly path: string
  readonly tileset?: Tileset
  readonly fault?: string
}

/**
 * Where a path in the file at `from` leads, from the map's folder. A whole path is from another computer or names a
 * server, so that file is looked for beside the one that names it.
 */
export function pathFrom(from: string, written: string): string {
  const isWhole = /^([\\/]|[a-z][a-z\d+.-]*:)/i.test(written)
  return [...from.split('/').slice(0, -1), ...(isWhole ? [fileName(written)] : written.split(/[\\/]/))].join('/')
}

export const companionAt = (files: readonly Companion[], path: string): Companion =>
  files.find((file) => file.path === path) ?? { path, fault: 'It was not found beside the map.' }

/** The last first, so that a tile's is the first whose `firstgid` is no higher. */
export function attachedTo({ tilesets }: TiledMap, files: readonly Companion[]): Attached[] {
  return tilesets
    .map(({ firstgid, source, ...embedded }): Attached => {
      if (!source) return { firstgid, path: '', tileset: embedded }
      const { path, base64, fault } = companionAt(files, pathFrom('', source))
      if (!base64) return { firstgid, path, fault }
      try {
        return { firstgid, path, tileset: parseTileset(decodeText(fromBase64(base64))) }
      } catch (error) {
        return { firstgid, path, fault: messageOf(error) }
      }
    })
    .sort((left, right) => right.firstgid - left.firstgid)
}

export const ownerOf = (attached: readonly Attached[], gid: number): Attached | undefined =>
  attached.find(({ firstgid }) => firstgid <= gid)

type Named = readonly [path: string, namedBy?: string]

/** Of a collection, which may have thousands, only the images of the tiles in use. */
function imagesOf(map: TiledMap, attached: readonly Attached[]): Named[] {
  const used = new Set(unlessThrown(() => contentsOf(map, () => ''))?.placed.map(({ gid }) => gid))
  return attached.flatMap(({ firstgid, path, tileset }) =>
    [tileset, ...(tileset?.tiles ?? []).filter(({ id }) => used.has(firstgid + id))].flatMap((owner): Named[] =>
      owner?.image ? [[pathFrom(path, owner.image), path]] : [],
    ),
  )
}

const TILESET = {
  name: /\.(tsj|tsx|json|xml)$/i,
  holds: (bytes: Uint8Array) => tiledFormOf(decodeText(bytes)) === 'tileset',
  otherwise: 'It is not a Tiled tileset.',
}
const IMAGE = {
  name: /\.(png|jpe?g|gif|webp|svg)$/i,
  holds: (bytes: Uint8Array) => refuseLargeImage(bytes.length) ?? formatOf(bytes) !== undefined,
  otherwise: 'It is not a PNG, JPEG, WebP, GIF or SVG image.',
}
const MOST_FILES = 1024
const MOST_BYTES = 2 ** 26

/** A map can name any path, so only a file that is a tileset or an image by both name and content is handed on. */
export async function gatherCompanions(
  text: string,
  read: (...named: Named) => Promise<Uint8Array>,
): Promise<Companions['files']> {
  const map = unlessThrown(() => parseMap(text))
  const files: Companion[] = []
  let total = 0
  const take = async (named: readonly Named[], { name, holds, otherwise }: typeof TILESET): Promise<void> => {
    for (const [path, namedBy] of [...new Map(named.map(([path, by]) => [path, by]))].slice(0, MOST_FILES)) {
      try {
        if (total > MOST_BYTES) throw new InputError(`A map's tilesets can have ${MOST_BYTES / 2 ** 20} MB in all.`)
        const bytes = name.test(path) ? await read(path, namedBy) : undefined
        total += bytes?.length ?? 0
        if (!bytes || !inFile(path, () => holds(bytes))) throw new InputError(otherwise)
        files.push({ path, base64: toBase64(bytes) })
      } catch (error) {
        files.push({ path, fault: error instanceof InputError ? error.reason : messageOf(error) })
      }
    }
  }
  if (!map) return files
  await take(
    map.tilesets.flatMap(({ source }): Named[] => (source ? [[pathFrom('', source)]] : [])),
    TILESET,
  )
  await take(imagesOf(map, attachedTo(map, files)), IMAGE)
  return files
}
