// Follows a link, or a new item or clue, from where it is picked up to where it is dropped.
import { useReactFlow } from '@xyflow/react'
import { type PointerEvent as ReactPointerEvent, type RefObject, useEffect, useRef, useState } from 'react'
import { create } from 'zustand'
import { type FindType, isClue, type Start } from '@/core/story/links'
import type { Mode } from '@/core/story/needs'
import { projectOf } from '@/editor/document/document'
import { makeLink, newFind, showEnd } from '../links/actions'
import type { Box } from './chart'
import type { Point } from './geometry'
import type { Drawing } from './layout'

const DRAG_DISTANCE = 4
/** The map pans while a drag is this near its edge. */
const EDGE = 22
const PAN_STEP = 8

export type Carried =
  { readonly from: Start; readonly find?: undefined } | { readonly find: FindType; readonly from?: undefined }

/** Where a drag is, on the map. It is kept apart so that moving draws no box again. */
export const useDragPoint = create<{ readonly point?: Point }>(() => ({}))

export interface Linking {
  readonly carried?: Carried
  /** Where a link was dropped on nothing, so that it may become an item or a clue. */
  readonly droppedAt?: Point
  /** Whether what is carried can be another way to a box. A clue opens nothing. */
  readonly offersOr: boolean
  /** For a click or a key: the next box that is pressed is the target. */
  pick(from: Start): void
  drag(event: ReactPointerEvent, carried: Carried): void
  /** Whether the click that is being handled only ends a drag. */
  isDragEnd(): boolean
  finishAt(box: Box, mode?: Mode): void
  cancel(): void
}

export function useLinking(frame: RefObject<HTMLElement | null>, drawing: Drawing): Linking {
  const flow = useReactFlow()
  const [state, setState] = useState<Pick<Linking, 'carried' | 'droppedAt'>>({})
  const latest = useRef(drawing)
  latest.current = drawing
  const listening = useRef<AbortController>(undefined)
  const hasDragged = useRef(false)

  const cancel = (): void => {
    listening.current?.abort()
    useDragPoint.setState({ point: undefined })
    setState({})
  }
  // biome-ignore lint/correctness/useExhaustiveDependencies: it uses only refs and setters
  useEffect(() => cancel, [])
  const listen = (): AbortSignal => {
    listening.current?.abort()
    listening.current = new AbortController()
    const { signal } = listening.current
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape') return
      event.stopPropagation()
      cancel()
    }
    window.addEventListener('keydown', onKey, { signal, capture: true })
    return signal
  }
  const finish = (from: Start, { end }: Box, mode?: Mode): void => {
    cancel()
    showEnd(end)
    void makeLink(from, end, mode)
  }

  const drop = ({ from, find }: Carried, { x, y }: Point): void => {
    const under = document.elementFromPoint(x, y)
    const dataOf = (name: string): string | undefined =>
      under?.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? undefined
    const box = latest.current.boxes.find((each) => each.box.id === dataOf('box'))?.box
    cancel()
    if (!frame.current?.contains(under)) return
    if (find) void newFind(find, box && { ...box.end, outcome: dataOf('outcome') === 'fail' ? 'fail' : 'solve' })
    else if (box) finish(from, box, dataOf('or') ? 'any' : undefined)
    else {
      listen()
      setState({ carried: { from }, droppedAt: flow.screenToFlowPosition({ x, y }) })
    }
  }

  const panAtEdge = ({ x, y }: Point): void => {
    const view = frame.current?.getBoundingClientRect()
    if (!view || x < view.left || x > view.right || y < view.top || y > view.bottom) return
    const step = (at: number, low: number, high: number): number =>
      PAN_STEP * (Number(at < low + EDGE) - Number(at > high - EDGE))
    const [across, down, now] = [step(x, view.left, view.right), step(y, view.top, view.bottom), flow.getViewport()]
    if (across || down) void flow.setViewport({ ...now, x: now.x + across, y: now.y + down })
  }

  const drag = ({ button, pointerId, clientX, clientY }: ReactPointerEvent, carried: Carried): void => {
    hasDragged.current = false
    if (button !== 0) return
    const signal = listen()
    let pointer = { x: clientX, y: clientY }
    let restedAt = 0
    const follow = (): void => {
      if (signal.aborted) return
      // A drag that only crosses the edge, as from the tray, does not pan.
      if (performance.now() - restedAt > 250) panAtEdge(pointer)
      useDragPoint.setState({ point: flow.screenToFlowPosition(pointer) })
      requestAnimationFrame(follow)
    }
    const onMove = (event: PointerEvent): void => {
      if (event.pointerId !== pointerId) return
      pointer = { x: event.clientX, y: event.clientY }
      restedAt = performance.now()
      if (hasDragged.current || Math.hypot(pointer.x - clientX, pointer.y - clientY) < DRAG_DISTANCE) return
      hasDragged.current = true
      setState({ carried })
      follow()
    }
    const onUp = (event: PointerEvent): void => {
      if (event.pointerId !== pointerId) return
      if (hasDragged.current) drop(carried, pointer)
      else cancel()
    }
    window.addEventListener('pointermove', onMove, { signal })
    window.addEventListener('pointerup', onUp, { signal })
    window.addEventListener('pointercancel', cancel, { signal })
    window.addEventListener('pointerup', () => setTimeout(() => (hasDragged.current = false)), { once: true })
  }

  return {
    ...state,
    offersOr: state.carried?.from !== undefined && !isClue(projectOf(), state.carried.from),
    pick(from): void {
      listen()
      setState({ carried: { from } })
    },
    drag,
    isDragEnd: () => hasDragged.current,
    finishAt: (box, mode) => state.carried?.from && finish(state.carried.from, box, mode),
    cancel,
  }
}
