import { type PointerEvent, useEffect, useState } from 'react'
import { type Cell, minus, ORIGIN } from '@/core/grid'

type Handler = (event: PointerEvent<HTMLElement>) => void

interface Drag {
  /** In the element's own pixels, however it is scaled. Absent between drags. */
  readonly distance?: Cell
  readonly handlers: Readonly<
    Record<'onPointerDown' | 'onPointerMove' | 'onPointerUp' | 'onLostPointerCapture', Handler>
  >
}

/** A drag that changes nothing until it is dropped. Escape cancels it. */
export function useDrag(onDrop: (distance: Cell) => void): Drag {
  const [drag, setDrag] = useState<{ readonly from: Cell; readonly distance: Cell }>()
  const isDragging = drag !== undefined
  useEffect(() => {
    if (!isDragging) return undefined
    const cancel = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape') return
      event.stopPropagation()
      setDrag(undefined)
    }
    window.addEventListener('keydown', cancel, true)
    return () => window.removeEventListener('keydown', cancel, true)
  }, [isDragging])
  return {
    distance: drag?.distance,
    handlers: {
      onPointerDown(event): void {
        if (event.button !== 0) return
        // Or a long touch would open the context menu.
        event.stopPropagation()
        event.currentTarget.setPointerCapture(event.pointerId)
        setDrag({ from: pointOf(event), distance: ORIGIN })
      },
      onPointerMove(event): void {
        const point = pointOf(event)
        setDrag((held) => held && { ...held, distance: minus(point, held.from) })
      },
      onPointerUp(event): void {
        setDrag(undefined)
        if (drag) onDrop(minus(pointOf(event), drag.from))
      },
      onLostPointerCapture: () => setDrag(undefined),
    },
  }
}

function pointOf({ clientX, clientY, currentTarget }: PointerEvent<HTMLElement>): Cell {
  const scale = currentTarget.getBoundingClientRect().height / currentTarget.offsetHeight
  return { x: clientX / scale, y: clientY / scale }
}
