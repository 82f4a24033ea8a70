import { useLayoutEffect, useRef } from 'react'
import { minus, ORIGIN, type Size } from '@/core/grid'
import { sizeOf } from '../board'
import { cropped } from '../edits'
import type { Rows } from '../rows'
import { traced } from '../tracing'
import { replacePicture, type Session } from './actions'

/** An image no larger than this is pixel art, and sets the grid's size. */
const LARGEST_PIXEL_ART = 50

function pictureFrom(image: ImageBitmap, grid: Size): Rows {
  const isPixelArt = Math.max(image.width, image.height) <= LARGEST_PIXEL_ART
  const scale = isPixelArt ? 1 : Math.min(grid.width / image.width, grid.height / image.height)
  const [width = 1, height = 1] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)))
  const context = new OffscreenCanvas(width, height).getContext('2d')
  if (!context) throw new Error('There is no canvas to draw on.')
  context.imageSmoothingQuality = 'high'
  context.drawImage(image, 0, 0, width, height)
  const picture = traced(context.getImageData(0, 0, width, height).data, { width, height })
  const margin = { x: (grid.width - width) >> 1, y: (grid.height - height) >> 1 }
  return isPixelArt ? picture : cropped(picture, { ...minus(ORIGIN, margin), ...grid })
}

/** Makes an image file the picture. Decoding takes a moment, in which the board may change or close. */
export function useImage(session: Session): (file: File) => Promise<void> {
  const latest = useRef<Session>(undefined)
  useLayoutEffect(() => {
    latest.current = session
    return () => {
      latest.current = undefined
    }
  })
  return async (file) => {
    // The content policy allows no blob addresses, so an <img> could not load it.
    const image = await createImageBitmap(file).catch(() => undefined)
    const open = latest.current
    if (open && image) replacePicture(open, 'Trace an image', pictureFrom(image, sizeOf(open.board)))
    else open?.refuse(`${file.name} could not be read as an image. Use a PNG, JPEG, GIF, WebP or BMP file.`)
    image?.close()
  }
}
