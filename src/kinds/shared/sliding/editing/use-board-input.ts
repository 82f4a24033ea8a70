import { type HTMLAttributes, type KeyboardEvent, useEffect, useState } from 'react'
import { type Cell, clamp, clampInto, DIRECTIONS, lineBetween, ORIGIN, plus, sameCell } from '@/core/grid'
import { hasModifier } from '@/ui/device/keys'
import { arrowOf } from '@/ui/shortcuts'
import { usePress } from '@/ui/stage/use-press'
import type { Stage } from '@/ui/stage/use-stage'
import { type PointerSample, useGesture } from '@/ui/use-gesture'
import type { Gesture, GestureEffect } from '../gestures'
import { type Layout, partAt, shapeOf } from '../layout'
import { nudged } from '../operations'
import { type Bench, nameParts, pasteAt } from './bench'

/** From the keyboard, these tools take one Enter to start and another to finish. The others act at once. */
const TWO_PRESS_TOOLS = ['draw', 'goal', 'gate']

export interface BoardInput<L extends Layout> {
  /** What the gesture in progress would leave. */
  readonly effect?: GestureEffect<L>
  readonly cursor: Cell
  readonly usesKeys: boolean
  readonly props: HTMLAttributes<HTMLDivElement>
}

/** Turns the pointer and the keyboard into the same gestures. */
export function useBoardInput<L extends Layout>(
  bench: Bench<L>,
  stage: Stage,
  resolve: (stroke: Gesture) => GestureEffect<L> | undefined,
): BoardInput<L> {
  const { session, layout, selected, commit } = bench
  const [lastCursor, setCursor] = useState(ORIGIN)
  const [usesKeys, setUsesKeys] = useState(false)
  const press = usePress(session.selection, session.select)
  const cursor = clampInto(lastCursor, layout)
  useEffect(() => {
    pasteAt.cell = undefined
  }, [])

  const extended = (stroke: Gesture, cell: Cell): Gesture => ({
    ...stroke,
    trail: [...stroke.trail, ...lineBetween(stroke.trail.at(-1) ?? cell, cell)],
  })
  const finish = (stroke: Gesture): void => {
    setGesture(undefined)
    const effect = resolve(stroke)
    if (effect) commit(effect.label, effect)
  }
  /** A stretch goes by the nearest grid line, not by the cell, so that the edge changes half-way. */
  const cellAt = ({ x, y }: Cell, isStretch: boolean): Cell => {
    const snap = isStretch ? Math.round : Math.floor
    return { x: clamp(snap(x), -1, layout.width), y: clamp(snap(y), -1, layout.height) }
  }

  const start = ({ point, event }: PointerSample): Gesture | undefined => {
    const handle = event.target instanceof SVGElement ? event.target.dataset.side : undefined
    const side = handle === undefined ? undefined : DIRECTIONS[Number(handle)]
    const cell = cellAt(point, side !== undefined)
    const part = side ? undefined : partAt(layout, cell)
    setUsesKeys(false)
    setCursor(cell)
    pasteAt.cell = event.button === 0 ? undefined : cell
    if (event.button !== 0 || (session.tool === 'select' && part)) {
      press.start(part?.id, event)
      return undefined
    }
    const isShifted = event.shiftKey || event.ctrlKey || event.metaKey
    return { tool: side ? 'stretch' : session.tool, trail: [cell], point, isShifted, side }
  }
  const { gesture, isPointerDown, handlers, setGesture } = useGesture<Gesture>({
    dependsOn: [layout, session.tool],
    accepts: ({ isPrimary }) => isPrimary,
    pointAt: stage.pointAt,
    start,
    move(stroke, { point }): Gesture {
      const cell = cellAt(point, stroke.side !== undefined)
      return sameCell(cell, stroke.trail.at(-1) ?? cell) ? stroke : extended(stroke, cell)
    },
    end: finish,
  })

  const onArrow = (arrow: Cell, isShifted: boolean): void => {
    if (session.tool === 'select' && selected.length > 0 && !isShifted) {
      const shifted = nudged(layout, selected, arrow)
      const change = shifted && bench.place(layout, shifted, selected)
      const moved = change?.layout.parts.at(-1)
      if (change) commit(`Move ${nameParts(selected, bench.noun)}`, change)
      if (moved) setCursor(moved.cells[0] ?? shapeOf(moved).corner)
      return
    }
    const next = clampInto(plus(cursor, arrow), layout)
    setCursor(next)
    if (gesture) setGesture(extended(gesture, next))
  }
  const onEnter = (isShifted: boolean): void => {
    const stroke = { tool: session.tool, trail: [cursor], isShifted }
    const part = partAt(layout, cursor)
    if (gesture) finish(gesture)
    else if (TWO_PRESS_TOOLS.includes(session.tool)) setGesture(stroke)
    else if (session.tool === 'select' && part && (isShifted || selected.includes(part))) press.toggle(part.id)
    else finish(stroke)
  }
  const onKeyDown = (event: KeyboardEvent): void => {
    pasteAt.cell = undefined
    const arrow = arrowOf(event)
    const isPointerBusy = press.isDown() || isPointerDown
    if (hasModifier(event)) return
    if (event.key === 'Escape') {
      if (gesture) setGesture(undefined)
      else if (!isPointerBusy) session.select([])
      press.cancel()
    } else if (!isPointerBusy && (arrow || event.key === 'Enter')) {
      setUsesKeys(true)
      if (arrow) onArrow(arrow, event.shiftKey)
      else onEnter(event.shiftKey)
      event.preventDefault()
    }
  }

  return {
    effect: gesture && resolve(gesture),
    cursor,
    usesKeys,
    props: {
      ...handlers,
      // Focus the board explicitly, since a press that erases its target would otherwise leave nothing focused.
      onMouseDown(event): void {
        event.preventDefault()
        event.currentTarget.focus()
      },
      onPointerUp(event): void {
        press.end(event)
        handlers.onPointerUp(event)
      },
      onKeyDown,
      onKeyUp: (event) => event.key === 'Tab' && setUsesKeys(true),
      onBlur(): void {
        setGesture(undefined)
        press.cancel()
      },
    },
  }
}
