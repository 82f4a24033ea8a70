import type { Size } from '@/core/grid'

/** In cells. */
export const SLOT_GAP = { x: 0.6, y: 0.2 }
const LARGEST_CELL = 52

/** How many words go in a column so that the cells come out largest, and their size in pixels. */
export function fitSlots(lengths: readonly number[], area: Size): { rows: number; cell: number } {
  let best = { rows: 1, cell: 0 }
  for (let rows = lengths.length; rows >= 1; rows--) {
    let width = -SLOT_GAP.x
    for (let top = 0; top < lengths.length; top += rows)
      width += Math.max(...lengths.slice(top, top + rows)) + SLOT_GAP.x
    const height = rows + (rows - 1) * SLOT_GAP.y
    const cell = Math.floor(Math.min(LARGEST_CELL, area.width / width, area.height / height))
    const columnsOf = (count: number): number => Math.ceil(lengths.length / count)
    // Among equals, the fewest columns, filled as evenly as they can be.
    if (cell > best.cell || (cell === best.cell && columnsOf(rows) === columnsOf(best.rows))) best = { rows, cell }
  }
  return best
}
