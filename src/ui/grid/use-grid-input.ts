import { type HTMLAttributes, type KeyboardEvent, type PointerEvent, type RefObject, useRef, useState } from 'react'
import { type Cell, clampInto, isInside, lineBetween, ORIGIN, plus, type Size, sameCell } from '@/core/grid'
import { arrowOf } from '../shortcuts'
import { pointIn } from './svg'

const RIGHT_BUTTON = 2

/** A press, and the cells that it has passed through in order, with no gaps. A tap has one. */
export interface Stroke {
  readonly cells: readonly [Cell, ...Cell[]]
  /** Made with Shift, or with the right button where that is taken. */
  readonly isAlternate: boolean
}

interface GridOptions {
  readonly size: Size
  readonly isDisabled?: boolean
  /** In place of a context menu. */
  readonly takesRightButton?: boolean
  /** On release. Enter makes a stroke of the cursor's cell, and Shift+Enter an alternate one. */
  onStroke(stroke: Stroke): void
  /** Gets each key first, and returns true if it has used it. Such a key reaches no shortcut. */
  onKey?(event: KeyboardEvent, cursor: Cell): boolean
}

interface GridInput {
  /** For the SVG element in whose units a cell is 1 by 1, with the first at the origin. */
  readonly surface: RefObject<SVGGElement | null>
  /** For a focusable element around it, which needs `touch-action: none`. */
  readonly props: HTMLAttributes<HTMLElement>
  /** While a pointer is down, for a preview. Escape drops it. */
  readonly stroke?: Stroke
  readonly cursor: Cell
  /** Whether the keyboard was used last, so that the cursor should show. */
  readonly usesKeys: boolean
  setCursor(cell: Cell): void
}

/** Mouse, touch and keyboard on a grid of cells, at any zoom. */
export function useGridInput({ size, isDisabled, takesRightButton, onStroke, onKey }: GridOptions): GridInput {
  const surface = useRef<SVGGElement>(null)
  const held = useRef<{ readonly pointer: number; readonly stroke: Stroke }>(undefined)
  const [stroke, setStroke] = useState<Stroke>()
  const [place, setCursor] = useState(ORIGIN)
  const [usesKeys, setUsesKeys] = useState(false)
  const cursor = clampInto(place, size)
  const hold = (next: typeof held.current): void => {
    held.current = next
    setStroke(next?.stroke)
  }
  const cellAt = (event: PointerEvent): Cell => {
    const { x, y } = pointIn(surface.current, event)
    return { x: Math.floor(x), y: Math.floor(y) }
  }
  const props: GridInput['props'] = {
    tabIndex: 0,
    onPointerDown(event): void {
      const [cell, isRight] = [cellAt(event), takesRightButton === true && event.button === RIGHT_BUTTON]
      if (isDisabled || held.current || (event.button !== 0 && !isRight) || !isInside(cell, size)) return
      event.currentTarget.setPointerCapture(event.pointerId)
      hold({ pointer: event.pointerId, stroke: { cells: [cell], isAlternate: isRight || event.shiftKey } })
      setCursor(cell)
      setUsesKeys(false)
    },
    onPointerMove(event): void {
      const { current } = held
      const [cell, last] = [clampInto(cellAt(event), size), current?.stroke.cells.at(-1)]
      if (current?.pointer !== event.pointerId || !last || sameCell(cell, last)) return
      const added = lineBetween(last, cell).filter((each) => !sameCell(each, last))
      hold({ ...current, stroke: { ...current.stroke, cells: [...current.stroke.cells, ...added] } })
    },
    onPointerUp(event): void {
      const { current } = held
      if (current?.pointer !== event.pointerId) return
      hold(undefined)
      if (!isDisabled) onStroke(current.stroke)
    },
    onPointerCancel: () => hold(undefined),
    onContextMenu: (event) => takesRightButton && event.preventDefault(),
    onKeyDown(event): void {
      if (isDisabled || event.ctrlKey || event.metaKey || event.altKey) return
      const step = arrowOf(event)
      if (event.key === 'Escape' && held.current) hold(undefined)
      else if (onKey?.(event, cursor)) setUsesKeys(true)
      else if (step || event.key === 'Enter') {
        if (step) setCursor(clampInto(plus(cursor, step), size))
        else onStroke({ cells: [cursor], isAlternate: event.shiftKey })
        setUsesKeys(true)
      } else return
      event.preventDefault()
      event.stopPropagation()
    },
  }
  return { surface, props, stroke, cursor, usesKeys, setCursor }
}
