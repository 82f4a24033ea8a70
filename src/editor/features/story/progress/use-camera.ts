import { useReactFlow } from '@xyflow/react'
import { type RefObject, useLayoutEffect, useRef } from 'react'
import { clamp } from '@/core/grid'
import { useStoryView } from '../state'
import { boxId } from './chart'
import { type Size, zoomToFit } from './geometry'
import type { Drawing } from './layout'
import { LEAST_OPENING_ZOOM, READABLE_ZOOM } from './opening'

const MARGIN = 24

interface Camera {
  fit(): void
  open(): void
  /** Pans as little as brings the box or room into view. */
  reveal(id: string | undefined): void
  /** Keeps this box or room in place through the next change of layout. */
  hold(id: string): void
}

/** The nearest offset along one axis at which the stretch is in view. */
function within(offset: number, start: number, length: number, room: number, zoom: number): number {
  const [least, most] = [-start * zoom, room - (start + length) * zoom]
  // Of something larger than the frame, any part will do.
  if (most - least < 2 * MARGIN) return clamp(offset, most - MARGIN, least + MARGIN)
  return offset >= least && offset <= most ? offset : clamp(offset, least + MARGIN, most - MARGIN)
}

/** `wanted` are the ids of the selected box and of its room. */
export function useCamera(frame: RefObject<HTMLElement | null>, drawing: Drawing, wanted: readonly string[]): Camera {
  const flow = useReactFlow()
  const last = useRef<{ drawing: Drawing; shown?: string; held?: string; isOpen?: boolean }>({ drawing })
  const sizeNow = (): Size => frame.current?.getBoundingClientRect() ?? drawing
  const shown = wanted.find((id) => drawing.rects.has(id))

  const centre = (zoom: number): void => {
    const { width, height } = sizeNow()
    const [x = 0, y = 0] = [width - drawing.width * zoom, height - drawing.height * zoom].map((spare) =>
      spare < 0 ? MARGIN : spare / 2,
    )
    void flow.setViewport({ x, y, zoom })
  }
  const reveal = (id: string | undefined): void => {
    const [rect, view, { x, y, zoom }] = [drawing.rects.get(id ?? ''), sizeNow(), flow.getViewport()]
    if (!rect) return
    void flow.setViewport({
      x: within(x, rect.x, rect.width, view.width, zoom),
      y: within(y, rect.y, rect.height, view.height, zoom),
      zoom,
    })
  }

  useLayoutEffect(() => {
    const before = last.current
    const isRedrawn = before.drawing !== drawing
    last.current = { ...before, drawing, shown, held: isRedrawn ? undefined : before.held }
    if (!before.isOpen) return
    const { anchor } = useStoryView.getState()
    const kept = [
      before.held,
      wanted[0],
      anchor && boxId(anchor),
      before.shown,
      ...wanted,
      ...drawing.rects.keys(),
    ].find((id) => id && drawing.rects.has(id) && before.drawing.rects.has(id))
    const [old, now] = [before.drawing.rects.get(kept ?? ''), drawing.rects.get(kept ?? '')]
    const { x, y, zoom } = flow.getViewport()
    // Edit by edit, keeping one box still would walk the map out of the frame. So unless it was dragged out, it stays in.
    const follow = (offset: number, shift: number, side: keyof Size): number => {
      const room = sizeNow()[side]
      const wasIn = Math.abs(within(offset, 0, before.drawing[side], room, zoom) - offset) < 1
      const isChanged = shift !== 0 || drawing[side] !== before.drawing[side]
      return wasIn && isChanged ? within(offset + shift * zoom, 0, drawing[side], room, zoom) : offset + shift * zoom
    }
    if (old && now && isRedrawn) {
      const next = { x: follow(x, old.x - now.x, 'width'), y: follow(y, old.y - now.y, 'height'), zoom }
      if (next.x !== x || next.y !== y) void flow.setViewport(next)
    }
    if (before.held && isRedrawn) reveal(before.held)
    else if (shown !== before.shown) reveal(shown)
  })

  return {
    fit: () => centre(zoomToFit(drawing, sizeNow())),
    open(): void {
      const zoom = zoomToFit(drawing, sizeNow())
      centre(zoom < LEAST_OPENING_ZOOM ? READABLE_ZOOM : zoom)
      reveal(shown)
      last.current.isOpen = true
    },
    reveal,
    hold(id): void {
      last.current.held = id
    },
  }
}
