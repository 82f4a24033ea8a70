import type { Size } from '@/core/grid'
import { memoize } from '@/core/memo'
import type { Game, GameObject } from '../language/game'
import type { Stack } from '../scene'
import { commonMultiple, scaled, sideOf, stacked, type Tile } from '../sprite-pixels'

/** An image that has loaded, with the colour behind it. */
interface Art extends Size {
  readonly element: CanvasImageSource
  readonly pixelArt: boolean
  readonly colour?: string
}

/** Its art takes the place of its sprite. */
export type DrawnObject = GameObject & { readonly art?: Art }

const KEPT_SIZES = 6

/** As `spritePixelsOf`, for a game with images. It is infinite if one is not pixel art, as more is then always sharper. */
export const artPixelsOf = memoize((game: Game): number | undefined => {
  const objects: readonly DrawnObject[] = game.objects
  if (!objects.some(({ art }) => art)) return undefined
  if (objects.some(({ art }) => art?.pixelArt === false)) return Infinity
  return commonMultiple(objects.map(({ art, ...object }) => (art ? Math.max(art.width, art.height) : sideOf(object))))
})

/** As `scaled`, for an image, which is shown whole in the middle of the cell. */
function rasterised({ element, width, height, pixelArt, colour = 'transparent' }: Art, pixels: number): Float32Array {
  const canvas = Object.assign(document.createElement('canvas'), { width: pixels, height: pixels })
  const context = canvas.getContext('2d', { willReadFrequently: true })
  if (!context) return new Float32Array(0)
  const scale = pixels / Math.max(width, height)
  Object.assign(context, {
    fillStyle: colour,
    imageSmoothingEnabled: !pixelArt || scale < 1,
    imageSmoothingQuality: 'high',
  })
  context.fillRect(0, 0, pixels, pixels)
  const [across, down] = [width * scale, height * scale]
  context.drawImage(element, Math.floor((pixels - across) / 2), Math.floor((pixels - down) / 2), across, down)
  const channels = new Float32Array(context.getImageData(0, 0, pixels, pixels).data)
  for (let at = 0; at < channels.length; at += 4) {
    const alpha = (channels[at + 3] ?? 0) / 255
    for (let channel = at; channel < at + 3; channel++) channels[channel] = (channels[channel] ?? 0) * alpha
    channels[at + 3] = alpha
  }
  return channels
}

/** Gives a stack's tile, which is the same array for equal stacks. */
export type Atlas = (stack: Stack) => Tile

function createAtlas(game: Game, pixels: number): Atlas {
  const sprite = memoize((object: DrawnObject) =>
    object.art ? rasterised(object.art, pixels) : scaled(object, pixels),
  )
  const tiles = new Map<string, Tile>()
  return memoize((stack: Stack): Tile => {
    const key = String(stack)
    const tile = tiles.get(key) ?? stacked(stack.flatMap((object) => game.objects[object] ?? []).map(sprite), pixels)
    tiles.set(key, tile)
    return tile
  })
}

const atlases = memoize((_game: Game) => new Map<number, Atlas>())

/** The game's tiles at this many pixels across. Only the latest few sizes are kept. */
export function atlasOf(game: Game, pixels: number): Atlas {
  const known = atlases(game)
  const atlas = known.get(pixels) ?? createAtlas(game, pixels)
  known.delete(pixels)
  known.set(pixels, atlas)
  for (const size of [...known.keys()].slice(0, -KEPT_SIZES)) known.delete(size)
  return atlas
}
