import { encode } from 'fast-png'
import { encode as encodeJpeg } from 'jpeg-js'
import { GifWriter } from 'omggif'
import { expect, test } from 'vitest'
import { pixelsOf } from '@/core/images/pixels'
import { readImageFile } from '@/core/images/read'
import { png } from '../../support/images'

const read = (bytes) => [...(pixelsOf(readImageFile(Uint8Array.from(bytes)))?.data ?? [])]
const [BLACK, WHITE] = [0, 255].map((shade) => [shade, shade, shade, 255])
const CLEAR_RED = [255, 0, 0, 0]

test.each([
  ['grey of one bit', { depth: 1, channels: 1, data: Uint8Array.of(0x80, 0) }, [WHITE, BLACK]],
  ['grey with alpha', { channels: 2, data: Uint8Array.of(9, 128, 0, 255) }, [[9, 9, 9, 128], BLACK]],
  ['16 bits', { depth: 16, channels: 3, data: Uint16Array.of(65535, 65535, 65535, 0, 0, 0) }, [WHITE, BLACK]],
  [
    'a palette',
    { depth: 4, channels: 1, palette: [CLEAR_RED, WHITE], data: Uint8Array.of(0x10, 0) },
    [WHITE, CLEAR_RED],
  ],
])('a PNG with %s is read', (_, fields, pixels) => {
  expect(read(encode({ width: 1, height: 2, ...fields }))).toEqual(pixels.flat())
})

test('a JPEG and a GIF are read', () => {
  expect(read(encodeJpeg({ width: 1, height: 1, data: WHITE }, 100).data)).toEqual(WHITE)
  const bytes = []
  const gif = new GifWriter(bytes, 2, 1, { palette: [0, 0xffffff] })
  gif.addFrame(0, 0, 2, 1, [1, 0])
  gif.end()
  expect(read(bytes)).toEqual([...WHITE, ...BLACK])
})

test('a PNG that holds more than its size is not unpacked', () => {
  expect(read(png(300, 300, undefined, [1, 1]))).toEqual([])
})
