import { concatBytes } from '@noble/hashes/utils'
import { decode, encode } from 'fast-png'
import { decode as decodeJpeg } from 'jpeg-js'
import { GifReader } from 'omggif'
import type { Cell, Size } from '../grid'
import { inflateUpTo } from '../inflate'
import { unlessThrown } from '../text/input-error'
import type { ImageFile, ImageFormat } from './read'

/** Row by row, with a byte each for red, green, blue and alpha. */
export interface Pixels extends Size {
  readonly data: Uint8Array
}

const PIXEL_CHUNKS = new Set(['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'])

/** The decoder unpacks without a limit, so it gets no chunk that it can do without, and none that is too large. */
function barePng({ bytes, width, height }: ImageFile): Uint8Array | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  const [kept, packed]: [Uint8Array[], Uint8Array[]] = [[bytes.subarray(0, 8)], []]
  for (let at = 8, end = 0; at + 12 <= bytes.length; at = end) {
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8))
    end = at + 12 + view.getUint32(at)
    if (PIXEL_CHUNKS.has(type)) kept.push(bytes.subarray(at, end))
    if (type === 'IDAT') packed.push(bytes.subarray(at + 8, end - 4))
  }
  return inflateUpTo(concatBytes(...packed), (8 * width + 8) * height) && concatBytes(...kept)
}

function readPng(file: ImageFile): Pixels | undefined {
  const bare = barePng(file)
  // The decoder gets interlaced images wrong if their samples are smaller than a byte.
  if (!bare || (bare[28] === 1 && (bare[24] ?? 0) < 8)) return undefined
  const { width, height, data: samples, depth, channels, palette, transparency } = decode(bare)
  const [most, rowBytes] = [2 ** depth - 1, Math.ceil((width * depth) / 8)]
  const sampleAt = (pixel: number, channel: number): number => {
    if (depth >= 8) return samples[pixel * channels + channel] ?? 0
    const bit = (pixel % width) * depth
    return ((samples[Math.floor(pixel / width) * rowBytes + (bit >> 3)] ?? 0) >> (8 - depth - (bit & 7))) & most
  }
  const byteAt = (pixel: number, channel: number): number => Math.round((sampleAt(pixel, channel) * 255) / most)
  const data = new Uint8Array(width * height * 4).fill(255)
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (palette && channels === 1) {
      data.set(palette[sampleAt(pixel, 0)] ?? [], pixel * 4)
      continue
    }
    for (let channel = 0; channel < 3; channel++) data[pixel * 4 + channel] = byteAt(pixel, channels < 3 ? 0 : channel)
    if (channels % 2 === 0) data[pixel * 4 + 3] = byteAt(pixel, channels - 1)
    else if (transparency?.every((sample, channel) => sample === sampleAt(pixel, channel))) data[pixel * 4 + 3] = 0
  }
  return { width, height, data }
}

function readGif({ bytes, width, height }: ImageFile): Pixels | undefined {
  const [reader, data] = [new GifReader(bytes), new Uint8Array(width * height * 4)]
  const frame = reader.frameInfo(0)
  if (frame.width > width || frame.height > height) return undefined
  reader.decodeAndBlitFrameRGBA(0, data)
  return { width, height, data }
}

const READERS: Partial<Record<ImageFormat, (file: ImageFile) => Pixels | undefined>> = {
  png: readPng,
  gif: readGif,
  jpeg: ({ bytes }) => decodeJpeg(bytes, { useTArray: true }),
}

/** Needs no browser, so it gives the same everywhere. Gives nothing for WebP, SVG or a damaged file. */
export function pixelsOf(file: ImageFile): Pixels | undefined {
  return unlessThrown(() => READERS[file.format]?.(file))
}

export function pngOf({ width, height, data }: Pixels): ImageFile {
  return { format: 'png', width, height, bytes: encode({ width, height, data }) }
}

export const blankPixels = ({ width, height }: Size): Pixels => ({
  width,
  height,
  data: new Uint8Array(width * height * 4),
})

/** Copies a rectangle, which must lie inside both. */
export function copyPixels(from: Pixels, source: Cell & Size, to: Pixels, { x, y }: Cell): void {
  for (let row = 0; row < source.height; row++) {
    const start = ((source.y + row) * from.width + source.x) * 4
    to.data.set(from.data.subarray(start, start + source.width * 4), ((y + row) * to.width + x) * 4)
  }
}
