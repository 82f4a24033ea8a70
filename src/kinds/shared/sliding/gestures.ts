import {
  type Box,
  boundsOf,
  type Cell,
  cellKey,
  cellsOf,
  clampInto,
  connectedGroups,
  isInside,
  minus,
  ORIGIN,
  plus,
} from '@/core/grid'
import { isRectangle, type Layout, type Part, type PartOf, partAt, shapeOf, wallAt } from './layout'
import { type Change, canPlace, withoutParts } from './operations'

/** A stroke in progress. It changes nothing until it ends, so cancelling needs no rollback. */
export interface Gesture {
  readonly tool: string
  /** The cells that it has passed over, in order. */
  readonly trail: readonly Cell[]
  /** Exactly where a pointer began it. */
  readonly point?: Cell
  readonly isShifted: boolean
  /** For the `stretch` tool: the side of the selected piece that is being pulled. */
  readonly side?: Cell
}

export interface GestureContext<L extends Layout> {
  readonly layout: L
  readonly selected: readonly PartOf<L>[]
  /** What the kind calls a piece. */
  readonly noun: string
  place(layout: L, parts: readonly PartOf<L>[], lifted?: readonly PartOf<L>[]): Change<L>
  newPiece(cells: readonly Cell[]): PartOf<L>
  /** What a piece that is cut in two leaves, besides its first part. */
  offcutOf(piece: PartOf<L>): PartOf<L>
}

export interface GestureEffect<L extends Layout> extends Change<L> {
  readonly label: string
  readonly marquee?: Box
}

export interface Stroke<L extends Layout> extends Gesture, GestureContext<L> {
  readonly first: Cell
  readonly last: Cell
}

type Tools<L extends Layout> = Readonly<Record<string, (stroke: Stroke<L>) => GestureEffect<L> | undefined>>

/** What the board would be if the gesture ended now. `own` has the tools that only this kind has. */
export function strokeEffect<L extends Layout>(
  gesture: Gesture,
  context: GestureContext<L>,
  own: Tools<L>,
): GestureEffect<L> | undefined {
  const [first = ORIGIN] = gesture.trail
  const tools: Tools<L> = { select, draw, wall, erase, stretch, ...own }
  return tools[gesture.tool]?.({ ...gesture, ...context, first, last: gesture.trail.at(-1) ?? first })
}

function select<L extends Layout>({ layout, selected, first, last, isShifted }: Stroke<L>): GestureEffect<L> {
  const marquee = boundsOf([first, last])
  const touched = layout.parts.filter((part) => part.cells.some((cell) => isInside(minus(cell, marquee), marquee)))
  const ids = [...new Set([...(isShifted ? selected : []), ...touched])].map((part) => part.id)
  return { label: 'Select', layout, ids, marquee }
}

function emptyCells<L extends Layout>({ layout, trail }: Stroke<L>): Cell[] {
  const distinct = new Map(trail.map((cell) => [cellKey(cell), cell]))
  return [...distinct.values()].filter((cell) => isInside(cell, layout) && !partAt(layout, cell))
}

function draw<L extends Layout>(stroke: Stroke<L>): GestureEffect<L> | undefined {
  const { layout, first, noun, place } = stroke
  const start = partAt(layout, first)
  const grown = start?.motion === 'wall' ? undefined : start
  const [cells] = connectedGroups([...(grown?.cells ?? []), ...emptyCells(stroke)])
  if (!cells) return undefined
  if (grown) return { label: `Grow ${noun}`, ...place(layout, [{ ...grown, cells }], [grown]) }
  return { label: `Draw ${noun}`, ...place(layout, [stroke.newPiece(cells)]) }
}

/** A stroke that starts on a wall rubs walls out. */
function wall<L extends Layout>(stroke: Stroke<L>): GestureEffect<L> {
  const { layout, first, place } = stroke
  if (partAt(layout, first)?.motion !== 'wall') {
    return { label: 'Paint walls', layout: place(layout, emptyCells(stroke).map(wallAt)).layout, ids: [] }
  }
  const walls = touchedParts(stroke).filter((part) => part.motion === 'wall')
  return { label: 'Erase walls', layout: withoutParts(layout, walls), ids: [] }
}

export function touchedParts<L extends Layout>({ layout, trail }: Stroke<L>): PartOf<L>[] {
  return [...new Set(trail.flatMap((cell) => partAt(layout, cell) ?? []))]
}

export function erase<L extends Layout>(stroke: Stroke<L>): GestureEffect<L> {
  const touched = touchedParts(stroke)
  if (!stroke.isShifted) return { label: 'Erase', layout: withoutParts(stroke.layout, touched), ids: [] }
  const rubbed = new Set(stroke.trail.map(cellKey))
  const keeps = (cell: Cell): boolean => !rubbed.has(cellKey(cell))
  const trim = (layout: L, part: PartOf<L>): L => {
    const groups = connectedGroups(part.cells.filter(keeps))
    const rest = groups.map((cells, index) => ({ ...(index === 0 ? part : stroke.offcutOf(part)), cells }))
    return stroke.place(layout, rest, [part]).layout
  }
  return { label: 'Trim', layout: touched.reduce(trim, stroke.layout), ids: [] }
}

/** The one selected piece, if it is a rectangle and so can be stretched. */
export function stretchable<P extends Part>(selected: readonly P[]): P | undefined {
  const [piece] = selected
  if (!piece || selected.length > 1 || piece.motion === 'wall') return undefined
  return isRectangle(piece) ? piece : undefined
}

/** Takes the latest size along the trail that fits, so the piece stops at an obstacle. */
function stretch<L extends Layout>({
  layout,
  selected,
  trail,
  first,
  side = ORIGIN,
  noun,
  place,
}: Stroke<L>): GestureEffect<L> | undefined {
  const piece = stretchable(selected)
  if (!piece) return undefined
  const { corner, width, height } = shapeOf(piece)
  const far = plus(corner, { x: width - 1, y: height - 1 })
  const isNearSide = side.x + side.y < 0
  for (const cell of [...trail].reverse()) {
    const pull = minus(cell, first)
    const moved = clampInto(plus(isNearSide ? corner : far, { x: side.x ? pull.x : 0, y: side.y ? pull.y : 0 }), layout)
    const [from, to] = isNearSide ? [moved, far] : [corner, moved]
    const stretched = [{ ...piece, cells: cellsOf(boundsOf([from, to])) }]
    if (from.x <= to.x && from.y <= to.y && canPlace(layout, stretched, [piece])) {
      return { label: `Resize ${noun}`, ...place(layout, stretched, [piece]) }
    }
  }
  return undefined
}
