import { type HTMLAttributes, type PointerEvent, useRef, useState } from 'react'
import type { Cell } from '@/core/grid'
import { swept, tileAt } from '../geometry'

/** A finger is blunt, so a press just beside a tile counts. */
const PRESS_SLACK = 0.15

export interface Swipe {
  readonly pointerId: number
  readonly tiles: readonly number[]
  readonly at: Cell
  /** Until it reaches a second tile, it may be a tap. */
  readonly hasJoined: boolean
}

interface SwipeOptions {
  readonly places: readonly Cell[]
  readonly isDisabled: boolean
  onTap(tile: number): void
  onSwipe(tiles: readonly number[]): void
}

function pointIn(wheel: Element, { clientX, clientY }: { clientX: number; clientY: number }): Cell {
  const { left, top, width, height } = wheel.getBoundingClientRect()
  return { x: (2 * (clientX - left)) / width - 1, y: (2 * (clientY - top)) / height - 1 }
}

export function useSwipe({ places, isDisabled, onTap, onSwipe }: SwipeOptions): {
  swipe: Swipe | undefined
  props: HTMLAttributes<HTMLElement>
} {
  // Several events can come between two renders.
  const live = useRef<Swipe>(undefined)
  const [swipe, setSwipe] = useState<Swipe>()
  const update = (next?: Swipe): void => {
    live.current = next
    setSwipe(next)
  }
  const follow = (event: PointerEvent): Swipe | undefined => {
    if (live.current?.pointerId !== event.pointerId) return undefined
    let { tiles, at, hasJoined } = live.current
    // The corners of a fast swipe lie among the points that the browser merged into this event.
    for (const sample of [...(event.nativeEvent.getCoalescedEvents?.() ?? []), event]) {
      const to = pointIn(event.currentTarget, sample)
      tiles = swept(tiles, at, to, places)
      hasJoined ||= tiles.length > 1
      at = to
    }
    return { ...live.current, tiles, at, hasJoined }
  }
  return {
    swipe: isDisabled ? undefined : swipe,
    props: {
      onPointerDown(event): void {
        const at = pointIn(event.currentTarget, event)
        const tile = tileAt(at, places, PRESS_SLACK)
        if (isDisabled || live.current || event.button !== 0 || tile < 0) return
        event.currentTarget.setPointerCapture(event.pointerId)
        update({ pointerId: event.pointerId, tiles: [tile], at, hasJoined: false })
      },
      onPointerMove(event): void {
        const next = follow(event)
        if (next) update(next)
      },
      onPointerUp(event): void {
        const last = follow(event)
        if (!last) return
        update()
        if (isDisabled) return
        // Lifting on a tile's edge takes it, though passing over that edge would not.
        const under = tileAt(last.at, places, PRESS_SLACK)
        const tiles = under < 0 || last.tiles.includes(under) ? last.tiles : [...last.tiles, under]
        if (last.hasJoined || tiles.length > 1) onSwipe(tiles)
        else if (under >= 0) onTap(under)
      },
      onLostPointerCapture({ pointerId, target, currentTarget }): void {
        if (target === currentTarget && live.current?.pointerId === pointerId) update()
      },
    },
  }
}
