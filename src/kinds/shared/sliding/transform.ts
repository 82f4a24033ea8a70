import { type Box, boundsOf, type Cell, plus, type Turn, turnCell } from '@/core/grid'
import type { Part } from './layout'

const ROTATED_MOTION = { horizontal: 'vertical', vertical: 'horizontal', free: 'free', wall: 'wall' } as const

export function turnShapes<P extends Part>(parts: readonly P[], box: Box, turn: Turn): P[] {
  return parts.map((part) => ({
    ...part,
    motion: turn === 'rotate' ? ROTATED_MOTION[part.motion] : part.motion,
    cells: part.cells.map((cell) => turnCell(cell, box, turn)),
  }))
}

export function shiftParts<P extends Part>(parts: readonly P[], offset: Cell): P[] {
  return parts.map((part) => ({ ...part, cells: part.cells.map((cell) => plus(cell, offset)) }))
}

export function boundsOfParts(parts: readonly Part[]): Box {
  return boundsOf(parts.flatMap((part) => part.cells))
}

/** The first, in sort order, of the board's descriptions in its eight symmetries. */
export function leastDescription<L>(
  layout: L,
  turnLayout: (layout: L, turn: Turn) => L,
  describe: (layout: L) => string,
): string {
  let least = describe(layout)
  let turned = layout
  for (let symmetry = 1; symmetry < 8; symmetry++) {
    turned = turnLayout(turned, symmetry === 4 ? 'mirror' : 'rotate')
    const description = describe(turned)
    if (description < least) least = description
  }
  return least
}
