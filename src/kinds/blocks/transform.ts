import { type Box, boundsOf, ORIGIN, type Turn, turnCell } from '@/core/grid'
import { cellsAt } from '../shared/sliding/layout'
import { leastDescription, turnShapes } from '../shared/sliding/transform'
import { goalOf, type Layout, type Part } from './layout'

/** A former goal means nothing once its piece has turned. */
export function turnParts(parts: readonly Part[], box: Box, turn: Turn): Part[] {
  return turnShapes(parts, box, turn).map((part) => ({ ...part, formerTarget: undefined }))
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

/** Pieces' letters are ignored. */
export const canonicalForm = (layout: Layout): string => leastDescription(layout, turnLayout, describe)

function describe({ width, height, parts, target, metric }: Layout): string {
  const grid = Array<string>(width * height).fill('')
  for (const { cells, motion, isGoal } of parts) {
    const indexes = cells.map(({ x, y }) => y * width + x)
    const name = `${Math.min(...indexes)}${motion[0]}${isGoal ? '!' : ''}`
    for (const index of indexes) grid[index] = name
  }
  return `${width} ${metric} ${target?.x} ${target?.y} ${grid.join()}`
}
