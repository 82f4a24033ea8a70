import { type RefObject, useLayoutEffect, useRef } from 'react'
import type { Cell } from '@/core/grid'

/** Where the cells are within the overlay, in pixels. */
interface Frame extends Cell {
  /** From one cell to the next. */
  readonly pitch: number
  /** How much of the overlay's foot the board does not reach. */
  readonly foot: number
}

/** The stage that the overlay lies on, if the board has one. */
export function stageUnder(overlay: HTMLElement | null): SVGGraphicsElement | null | undefined {
  return overlay?.parentElement?.querySelector<SVGGraphicsElement>('[data-cells]')
}

function measure(overlay: HTMLElement | null): Frame | undefined {
  if (!overlay) return undefined
  const { left, top, bottom } = overlay.getBoundingClientRect()
  const stage = stageUnder(overlay)
  const matrix = stage?.getScreenCTM()
  if (matrix) {
    const foot = bottom - (stage?.ownerSVGElement?.getBoundingClientRect().bottom ?? bottom)
    return { x: matrix.e - left, y: matrix.f - top, pitch: matrix.a, foot }
  }
  const [first, second] = [0, 1].map((part) =>
    overlay.parentElement?.querySelector(`[data-part="${part}"]`)?.getBoundingClientRect(),
  )
  if (!first) return undefined
  const pitch = second ? Math.max(second.x - first.x, second.y - first.y) : first.width
  const gap = (pitch - first.width) / 2
  return { x: first.x - gap - left, y: first.y - gap - top, pitch, foot: 0 }
}

export function cellUnder(
  overlay: HTMLElement | null,
  pointer: { clientX: number; clientY: number },
): Cell | undefined {
  const frame = measure(overlay)
  if (!overlay || !frame) return undefined
  const { left, top } = overlay.getBoundingClientRect()
  return {
    x: Math.floor((pointer.clientX - left - frame.x) / frame.pitch),
    y: Math.floor((pointer.clientY - top - frame.y) / frame.pitch),
  }
}

/** Keeps the overlay's CSS variables on the board's cells while `isFollowing`, so that panning renders no pin again. */
export function useCellFrame(isFollowing: boolean): RefObject<HTMLDivElement | null> {
  const overlay = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    if (!isFollowing) return undefined
    let request = 0
    // On every frame, since a board loads, pans and scales without an event of its own.
    const follow = (): void => {
      const frame = measure(overlay.current)
      for (const [name, pixels] of Object.entries(frame ?? {}))
        overlay.current?.style.setProperty(`--cells-${name}`, `${pixels}px`)
      overlay.current?.style.setProperty('visibility', frame ? 'visible' : 'hidden')
      request = requestAnimationFrame(follow)
    }
    follow()
    return () => cancelAnimationFrame(request)
  }, [isFollowing])
  return overlay
}
