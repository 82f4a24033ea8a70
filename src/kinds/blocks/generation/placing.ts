import { cellsOf } from '@/core/grid'
import { cellsAt, naturalMotion } from '../../shared/sliding/layout'
import { canPlace } from '../../shared/sliding/operations'
import type { Layout, Part } from '../layout'

function bar(width: number, height: number, isFree: boolean): Part {
  const cells = cellsOf({ width, height })
  return { id: '', motion: isFree ? 'free' : naturalMotion(cells), cells }
}

export const CARS: readonly Part[] = [bar(2, 1, false), bar(1, 2, false), bar(3, 1, false), bar(1, 3, false)]
export const FREE_BLOCKS: readonly Part[] = [bar(1, 1, true), bar(2, 1, true), bar(1, 2, true)]
export const WALL_CELL: Part = { ...bar(1, 1, true), motion: 'wall' }

/** The part at each place where it fits. */
export function placements(layout: Layout, part: Part): Part[] {
  return cellsOf(layout)
    .map((corner) => ({ ...part, cells: cellsAt(part, corner) }))
    .filter((placed) => canPlace(layout, [placed]))
}

/** Leaves out a horizontal car in the goal piece's row, which could never get out of its way. */
export function freePlacements(layout: Layout, part: Part): Part[] {
  return placements(layout, part).filter(
    ({ motion, cells }) => motion !== 'horizontal' || cells[0]?.y !== layout.target?.y,
  )
}
