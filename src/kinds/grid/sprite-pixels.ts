import { memoize } from '@/core/memo'
import type { Game, GameObject } from './language/game'

/** A square of pixels, row by row, in a canvas's own form: each is four bytes of red, green, blue and alpha. */
export type Tile = Uint32Array<ArrayBuffer>

/** Past this, sprites of mixed sizes are drawn at the size of the largest. */
const MOST_COMMON_PIXELS = 80

const greatestDivisor = (left: number, right: number): number => (right ? greatestDivisor(right, left % right) : left)
export const commonMultiple = (sides: readonly number[]): number =>
  sides.reduce((all, side) => Math.min(1e6, (all * side) / greatestDivisor(all, side)), 1)
export const sideOf = ({ sprite }: GameObject): number => Math.max(1, sprite.length, ...sprite.map((row) => row.length))

export function isInvisible({ colours, sprite }: GameObject): boolean {
  const used = sprite.length > 0 ? [...new Set(sprite.join(''))].map((digit) => colours[Number(digit)]) : [colours[0]]
  return used.every((colour) => colour === undefined || colour === 'transparent')
}

/** The pixels across a cell at which the game's sprites are all sharp. */
export const spritePixelsOf = memoize((game: Game): number => {
  const sides = [...new Set(game.objects.map(sideOf))]
  const common = commonMultiple(sides)
  return common <= MOST_COMMON_PIXELS ? common : Math.max(...sides)
})

/** Red, green and blue from 0 to 255, and alpha from 0 to 1. */
export function channelsOf(colour = 'transparent'): number[] {
  if (!colour.startsWith('#')) return [0, 0, 0, 0]
  const digits = colour.length > 5 ? colour.slice(1) : colour.slice(1).replace(/./g, '$&$&')
  const [red = 0, green = 0, blue = 0, alpha = 255] = (digits.match(/../g) ?? []).map((pair) => parseInt(pair, 16))
  return [red, green, blue, alpha / 255]
}

/** Which of `to` pixels in a line the pixel `at` of `from` covers, and how much of each. */
export function coverOf(at: number, from: number, to: number): [pixel: number, share: number][] {
  const [start, end] = [(at * to) / from, ((at + 1) * to) / from]
  const first = Math.floor(start)
  return Array.from({ length: Math.ceil(end) - first }, (_, step) => [
    first + step,
    Math.min(end, first + step + 1) - Math.max(start, first + step),
  ])
}

/** The object's channels at this size, multiplied by alpha. Scaling by area keeps edges sharp at any size. */
export function scaled(object: GameObject, pixels: number): Float32Array {
  const side = sideOf(object)
  const colours = object.colours.map(channelsOf)
  const covers = Array.from({ length: side }, (_, at) => coverOf(at, side, pixels))
  const channels = new Float32Array(pixels * pixels * 4)
  for (const [y, row] of (object.sprite.length > 0 ? object.sprite : ['0']).entries())
    for (let x = 0; x < row.length; x++) {
      const colour = colours[Number(row[x])]
      if (!colour) continue
      for (const [down, height] of covers[y] ?? [])
        for (const [across, width] of covers[x] ?? []) {
          const [at, weight] = [(down * pixels + across) * 4, (colour[3] ?? 0) * width * height]
          for (let channel = 0; channel < 4; channel++)
            channels[at + channel] = (channels[at + channel] ?? 0) + weight * (channel < 3 ? (colour[channel] ?? 0) : 1)
        }
    }
  return channels
}

export function stacked(layers: readonly Float32Array[], pixels: number): Tile {
  const bytes = new Uint8ClampedArray(pixels * pixels * 4)
  for (let at = 0; at < bytes.length; at += 4) {
    let [red, green, blue, alpha] = [0, 0, 0, 0]
    for (const layer of layers) {
      const through = 1 - (layer[at + 3] ?? 0)
      red = red * through + (layer[at] ?? 0)
      green = green * through + (layer[at + 1] ?? 0)
      blue = blue * through + (layer[at + 2] ?? 0)
      alpha = alpha * through + 1 - through
    }
    bytes[at] = red / alpha
    bytes[at + 1] = green / alpha
    bytes[at + 2] = blue / alpha
    bytes[at + 3] = alpha * 255
  }
  return new Uint32Array(bytes.buffer)
}
