import type { PointerEvent } from 'react'
import { type Cell, minus, ORIGIN, plus } from '@/core/grid'
import { pointIn } from '@/ui/grid/svg'
import { clientPoint, type PointerSample } from '@/ui/use-gesture'

/** In pixels: how far a press may stray and still be a tap, and how far a piece rises above a finger. */
const TAP_SLOP = 6
const FINGER_LIFT = 44

/** A piece in a player's hand. */
export interface Carry {
  readonly middle: Cell
  /** False until a press has moved. */
  readonly isLifted: boolean
  /** Absent when the keyboard holds the piece. */
  readonly pointer?: { readonly start: Cell; readonly offset: Cell }
}

/** The `data-piece` of what was pressed. */
export function pressedPiece({ target }: PointerEvent): number | undefined {
  const id = target instanceof Element ? target.closest<SVGElement>('[data-piece]')?.dataset.piece : ''
  return id ? Number(id) : undefined
}

export function pickUp(svg: SVGSVGElement | null, event: PointerEvent, middle: Cell): Carry {
  const start = clientPoint(event)
  const lift = event.pointerType === 'touch' ? FINGER_LIFT : 0
  const offset = minus(middle, pointIn(svg, { clientX: start.x, clientY: start.y + lift }))
  return { middle, isLifted: false, pointer: { start, offset } }
}

export function carried<Held extends Carry>(held: Held, { point, event }: PointerSample): Held {
  const { start = ORIGIN, offset = ORIGIN } = held.pointer ?? {}
  const isLifted = held.isLifted || Math.hypot(event.clientX - start.x, event.clientY - start.y) > TAP_SLOP
  return { ...held, isLifted, middle: plus(point, offset) }
}
