import { type RefObject, useLayoutEffect, useRef, useState } from 'react'
import { type Cell, clamp, type Size } from '@/core/grid'
import { useSize } from '@/ui/use-size'
import { type Board, cluesOf, sizeOf } from '../board'
import { gutterOf } from '../pointing'
import { pinnedSize } from './Sheet'

/** In pixels to a cell. */
const LARGEST_FITTED = 60
const SMALLEST_READABLE = 13
const FINGER = 32
const STEP = 1.5
/** In pixels: what the scroll bars and a hint's words may cover. */
const CLEARANCE = { x: 16, y: 80 }

interface Zoom {
  readonly scroller: RefObject<HTMLDivElement | null>
  readonly frame: Size
  readonly scale: number
  /** Whether the board is too fine for a finger when all of it shows. */
  readonly isOffered: boolean
  readonly canZoomIn: boolean
  readonly isZoomed: boolean
  zoomBy(steps: number): void
  /** Scrolls as little as it takes to show a cell, a row or a column. */
  reveal(place: Partial<Cell>): void
}

export function useZoom(board: Board): Zoom {
  const [scroller, middle] = [useRef<HTMLDivElement>(null), useRef<Cell>(undefined)]
  const frame = useSize(scroller)
  const [size, gutter] = [sizeOf(board), gutterOf(cluesOf(board))]
  const room = Math.min(
    (frame.width - 3) / (size.width + gutter.width),
    (frame.height - 3) / (size.height + gutter.height),
  )
  const fitted = clamp(room, 1, LARGEST_FITTED)
  const stepsTo = (pixels: number): number => Math.max(0, Math.ceil(Math.log(pixels / fitted) / Math.log(STEP)))
  const [chosen, setChosen] = useState<number>()
  const level = Math.min(chosen ?? stepsTo(SMALLEST_READABLE), stepsTo(FINGER))
  const scale = fitted * STEP ** level

  useLayoutEffect(() => {
    const [element, at] = [scroller.current, middle.current]
    if (at) element?.scrollTo(at.x * scale - element.clientWidth / 2, at.y * scale - element.clientHeight / 2)
    middle.current = undefined
  })
  return {
    scroller,
    frame,
    scale,
    isOffered: fitted < FINGER,
    canZoomIn: level < stepsTo(FINGER),
    isZoomed: level > 0,
    zoomBy(steps): void {
      const { scrollLeft = 0, scrollTop = 0 } = scroller.current ?? {}
      middle.current = { x: (scrollLeft + frame.width / 2) / scale, y: (scrollTop + frame.height / 2) / scale }
      setChosen(clamp(level + steps, 0, stepsTo(FINGER)))
    },
    reveal({ x, y }): void {
      const { scrollLeft = 0, scrollTop = 0 } = scroller.current ?? {}
      const pinned = pinnedSize(board, scale, frame)
      const [left, top] = [(gutter.width + (x ?? 0)) * scale, (gutter.height + (y ?? 0)) * scale]
      scroller.current?.scrollTo(
        x === undefined ? scrollLeft : clamp(scrollLeft, left + scale + CLEARANCE.x - frame.width, left - pinned.width),
        y === undefined ? scrollTop : clamp(scrollTop, top + scale + CLEARANCE.y - frame.height, top - pinned.height),
      )
    },
  }
}
