import { fromBase64 } from '@exodus/bytes/base64.js'
import { cellAtIndex } from '@/core/grid'
import { blankPixels, copyPixels, type Pixels, pixelsOf } from '@/core/images/pixels'
import { readImageFile } from '@/core/images/read'
import type { SoundImage } from '@/core/images/schema'
import { memoize } from '@/core/memo'
import type { GameObject } from '../../language/game'
import { commonMultiple, coverOf, scaled, sideOf, stacked } from '../../sprite-pixels'

const [LEAST_SIDE, MOST_SIDE, COLUMNS] = [32, 128, 8]

/** An object with what its skin gives it. */
export interface Dressed {
  readonly object: GameObject
  readonly colour?: string
  readonly art?: Pixels
}

export const artOf = memoize((image: SoundImage): Pixels | undefined =>
  pixelsOf(readImageFile(fromBase64(image.data.slice(image.data.indexOf(',') + 1)))),
)

/** One at which every picture is enlarged evenly, or else the largest is. */
function tileSideOf(objects: readonly Dressed[]): number {
  const sides = objects.map(({ object, art }) => (art ? Math.max(art.width, art.height) : sideOf(object)))
  const common = commonMultiple(sides)
  const unit = common <= MOST_SIDE ? common : Math.min(MOST_SIDE, Math.max(...sides))
  return unit * Math.ceil(LEAST_SIDE / unit)
}

/** As `scaled`, for an image, which is shown whole in the middle of the cell. */
function fitted({ width, height, data }: Pixels, side: number): Float32Array {
  const longer = Math.max(width, height)
  const covers = Array.from({ length: longer }, (_, at) => coverOf(at, longer, side))
  const [left, top] = [(longer - width) >> 1, (longer - height) >> 1]
  const channels = new Float32Array(side * side * 4)
  for (let pixel = 0; pixel < width * height; pixel++)
    for (const [down, tall] of covers[top + Math.floor(pixel / width)] ?? [])
      for (const [across, wide] of covers[left + (pixel % width)] ?? []) {
        const [at, weight] = [(down * side + across) * 4, ((data[pixel * 4 + 3] ?? 0) / 255) * tall * wide]
        for (let channel = 0; channel < 4; channel++)
          channels[at + channel] =
            (channels[at + channel] ?? 0) + weight * (channel < 3 ? (data[pixel * 4 + channel] ?? 0) : 1)
      }
  return channels
}

function layersOf({ object, colour, art }: Dressed, side: number): Float32Array[] {
  if (art) return [scaled({ ...object, colours: [colour ?? 'transparent'], sprite: [] }, side), fitted(art, side)]
  return [scaled(colour ? { ...object, colours: [colour, ...object.colours.slice(1)] } : object, side)]
}

export function drawSheet(objects: readonly Dressed[]): { pixels: Pixels; side: number; columns: number } {
  const [side, columns] = [tileSideOf(objects), Math.min(COLUMNS, objects.length)]
  const pixels = blankPixels({ width: columns * side, height: Math.ceil(objects.length / columns) * side })
  const size = { width: side, height: side }
  for (const [at, object] of objects.entries()) {
    const { x, y } = cellAtIndex(at, columns)
    const data = new Uint8Array(stacked(layersOf(object, side), side).buffer)
    copyPixels({ ...size, data }, { ...size, x: 0, y: 0 }, pixels, { x: x * side, y: y * side })
  }
  return { pixels, side, columns }
}
