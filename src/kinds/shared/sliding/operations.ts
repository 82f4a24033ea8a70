import { type Cell, cellsOf, isInside, minus, plus, type Size } from '@/core/grid'
import { type Layout, type Part, type PartOf, partAt, wallAt } from './layout'
import { LETTERS } from './rows'
import { boundsOfParts, shiftParts } from './transform'

/** A layout after an edit, and the parts to select in it. */
export interface Change<L extends Layout> {
  readonly layout: L
  readonly ids: readonly string[]
}

export function partsWithIds<P extends Part>(layout: Layout<P>, ids: readonly string[]): P[] {
  return layout.parts.filter((part) => ids.includes(part.id))
}

export function withoutParts<L extends Layout>(layout: L, removed: readonly Part[]): L {
  return { ...layout, parts: layout.parts.filter((part) => !removed.includes(part)) }
}

/** Whether the parts can lie there once the `lifted` ones are off the board. */
export function canPlace(layout: Layout, parts: readonly Part[], lifted: readonly Part[] = []): boolean {
  const isClear = (cell: Cell): boolean => {
    const occupant = partAt(layout, cell)
    return isInside(cell, layout) && (!occupant || lifted.includes(occupant))
  }
  return parts.every((part) => part.cells.every(isClear))
}

/** Puts parts down in place of the `lifted` ones. Each keeps its letter if that is free. */
export function putDown<L extends Layout>(
  layout: L,
  parts: readonly PartOf<L>[],
  lifted: readonly Part[] = [],
): Change<L> {
  const staying = withoutParts(layout, lifted).parts
  const used = new Set(staying.map((part) => part.id))
  const added = parts.flatMap((part): Part[] => {
    if (part.motion === 'wall') return part.cells.map(wallAt)
    const id = [part.id, ...LETTERS].find((letter) => LETTERS.includes(letter) && !used.has(letter)) ?? part.id
    used.add(id)
    return [{ ...part, id }]
  })
  return { layout: { ...layout, parts: [...staying, ...added] }, ids: added.map((part) => part.id) }
}

/** The parts on the free spot nearest to where they are. Parts that are lifted stay touching where they lay. */
export function nearestFit<P extends Part>(
  layout: Layout,
  parts: readonly P[],
  lifted: readonly Part[] = [],
): P[] | undefined {
  const box = boundsOfParts(parts)
  const home = lifted.length > 0 ? boundsOfParts(lifted) : undefined
  const staysClose = ({ x, y }: Cell): boolean =>
    !home || (x < home.x + home.width && x + box.width > home.x && y < home.y + home.height && y + box.height > home.y)
  const moved = cellsOf(layout)
    .map((corner) => minus(corner, box))
    .sort((left, right) => Math.hypot(left.x, left.y) - Math.hypot(right.x, right.y))
    .find((offset) => canPlace(layout, shiftParts(parts, offset), lifted) && staysClose(plus(box, offset)))
  return moved && shiftParts(parts, moved)
}

/** The parts at the next place in that direction where they fit, hopping over whatever is in the way. */
export function nudged<P extends Part>(layout: Layout, parts: readonly P[], direction: Cell): P[] | undefined {
  for (let distance = 1; distance < Math.max(layout.width, layout.height); distance++) {
    const moved = shiftParts(parts, { x: direction.x * distance, y: direction.y * distance })
    if (canPlace(layout, moved, parts)) return moved
  }
  return undefined
}

export function partsOutside<P extends Part>(layout: Layout<P>, size: Size): P[] {
  return layout.parts.filter((part) => !part.cells.every((cell) => isInside(cell, size)))
}
