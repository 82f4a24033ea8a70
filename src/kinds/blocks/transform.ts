import { type Box, boundsOf, type Cell, ORIGIN, plus, type Turn, turnCell } from '@/core/grid'
import { cellsAt, goalOf, type Layout, type Part } from './layout'

const ROTATED_MOTION = { horizontal: 'vertical', vertical: 'horizontal', free: 'free', wall: 'wall' } as const

export function turnParts(parts: readonly Part[], box: Box, turn: Turn): Part[] {
  return parts.map((part) => ({
    ...part,
    motion: turn === 'rotate' ? ROTATED_MOTION[part.motion] : part.motion,
    cells: part.cells.map((cell) => turnCell(cell, box, turn)),
    formerTarget: undefined,
  }))
}

export function turnLayout(layout: Layout, turn: Turn): Layout {
  const { width, height, target } = layout
  const box = { ...ORIGIN, width, height }
  const goal = goalOf(layout)
  const landing = goal && target && boundsOf(cellsAt(goal, target).map((cell) => turnCell(cell, box, turn)))
  return {
    ...layout,
    ...(turn === 'rotate' && { width: height, height: width }),
    parts: turnParts(layout.parts, box, turn),
    target: landing && { x: landing.x, y: landing.y },
  }
}

export function shiftParts(parts: readonly Part[], offset: Cell): Part[] {
  return parts.map((part) => ({ ...part, cells: part.cells.map((cell) => plus(cell, offset)) }))
}

export function boundsOfParts(parts: readonly Part[]): Box {
  return boundsOf(parts.flatMap((part) => part.cells))
}

/** The first, in sort order, of the board's descriptions in its eight symmetries. Pieces' letters are ignored. */
export function canonicalForm(layout: Layout): string {
  let least = describe(layout)
  let turned = layout
  for (let symmetry = 1; symmetry < 8; symmetry++) {
    turned = turnLayout(turned, symmetry === 4 ? 'mirror' : 'rotate')
    const description = describe(turned)
    if (description < least) least = description
  }
  return least
}

function describe({ width, height, parts, target, metric }: Layout): string {
  const grid = Array<string>(width * height).fill('')
  for (const { cells, motion, isGoal } of parts) {
    const indexes = cells.map(({ x, y }) => y * width + x)
    const name = `${Math.min(...indexes)}${motion[0]}${isGoal ? '!' : ''}`
    for (const index of indexes) grid[index] = name
  }
  return `${width} ${metric} ${target?.x} ${target?.y} ${grid.join()}`
}
