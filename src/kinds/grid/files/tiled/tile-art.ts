import { fromBase64 } from '@exodus/bytes/base64.js'
import { cellAtIndex } from '@/core/grid'
import { blankPixels, copyPixels, type Pixels, pixelsOf, pngOf } from '@/core/images/pixels'
import { dataUrlOf, type ImageFile, readImageFile } from '@/core/images/read'
import { memoize } from '@/core/memo'
import { InputError, messageOf } from '@/core/text/input-error'
import { channelsOf } from '../../sprite-pixels'
import type { Picture, Tile } from './read'

export interface TileArt {
  /** A `data:` URL. */
  readonly data?: string
  /** The mean of its pixels, for where its image is not shown. */
  readonly colour?: string
  /** Why there is no image. */
  readonly fault?: string
}

function meanColourOf({ data }: Pixels): string {
  const mean = (channel: number): string => {
    let [sum, weight] = [0, 0]
    for (let at = 0; at < data.length; at += 4) {
      sum += (data[at + channel] ?? 0) * (data[at + 3] ?? 0)
      weight += data[at + 3] ?? 0
    }
    return Math.round(sum / (weight || 1))
      .toString(16)
      .padStart(2, '0')
  }
  return `#${[0, 1, 2].map(mean).join('')}`
}

function clearColour({ data }: Pixels, hex: string): void {
  const [red, green, blue] = channelsOf(`#${hex.slice(-6)}`)
  for (let at = 0; at < data.length; at += 4)
    if (data[at] === red && data[at + 1] === green && data[at + 2] === blue) data.fill(0, at, at + 4)
}

function cut({ tileset, id }: Picture, file: ImageFile, sheet: Pixels | undefined): TileArt {
  const own = tileset.tiles.find((tile) => tile.id === id && tile.image)
  const { tilewidth, tileheight, margin, spacing } = tileset
  const columns = Math.floor(((tileset.imagewidth ?? file.width) - margin + spacing) / (tilewidth + spacing))
  const { x: column, y: row } = cellAtIndex(id, columns)
  const {
    x,
    y,
    width = file.width,
    height = file.height,
  } = own ?? {
    x: margin + column * (tilewidth + spacing),
    y: margin + row * (tileheight + spacing),
    width: tilewidth,
    height: tileheight,
  }
  if (!(width * height > 0 && x + width <= file.width && y + height <= file.height))
    throw new InputError('It is smaller than its tileset says.')
  if (!sheet && width === file.width && height === file.height) return { data: dataUrlOf(file) }
  if (!sheet) throw new InputError('It cannot be cut into tiles. Save it as a PNG that is not interlaced.')
  const pixels = blankPixels({ width, height })
  copyPixels(sheet, { x, y, width, height }, pixels, { x: 0, y: 0 })
  if (tileset.transparentcolor) clearColour(pixels, tileset.transparentcolor)
  return { data: dataUrlOf(pngOf(pixels)), colour: meanColourOf(pixels) }
}

/** Gives a function that cuts tiles out, and decodes each image once. */
export function tileCutter(): (tile: Tile) => TileArt {
  const decoded = new Map<string, readonly [ImageFile, Pixels | undefined]>()
  return memoize(({ picture }: Tile): TileArt => {
    if (!picture) return {}
    const { path, base64, fault } = picture.file
    try {
      if (!base64) throw new InputError(fault ?? '')
      const file = decoded.get(base64)?.[0] ?? readImageFile(fromBase64(base64))
      if (!decoded.has(base64)) decoded.set(base64, [file, pixelsOf(file)])
      return cut(picture, file, decoded.get(base64)?.[1])
    } catch (error) {
      return { fault: `Tiles came without their art, as the image ${path} cannot be used. ${messageOf(error)}` }
    }
  })
}
