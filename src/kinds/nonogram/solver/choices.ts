import type { Grid } from './grid'
import { EMPTY, FULL, OPEN } from './line'

export interface Guess {
  readonly cell: number
  readonly value: number
}

/** Takes an unfinished grid that line logic is done with, and may settle more of it. */
export type Chooser = (grid: Grid, workLimit: number) => Guess | 'contradiction' | 'progress'

/** Costs almost nothing, which suits a board with many solutions. */
export const firstOpen: Chooser = (grid) => {
  const cell = grid.cells.indexOf(OPEN)
  grid.work += cell >> 5
  return { cell, value: FULL }
}

/** The border counts as settled. */
function settledNeighbours({ cells, width }: Grid, cell: number): number {
  const x = cell % width
  return (
    Number(x === 0 || cells[cell - 1] !== OPEN) +
    Number(x === width - 1 || cells[cell + 1] !== OPEN) +
    Number(cell < width || cells[cell - width] !== OPEN) +
    Number(cell + width >= cells.length || cells[cell + width] !== OPEN)
  )
}

/**
 * Tries both values of each cell in a corner of the open area, and keeps what is forced.
 * If nothing is, it guesses at the cell whose two values settle the most.
 */
export const bestProbe: Chooser = (grid, workLimit) => {
  const { cells } = grid
  const atStart = grid.settled
  let best: Guess | undefined
  let bestScore = 0
  grid.work += cells.length
  for (let cell = 0; cell < cells.length && grid.work <= workLimit; cell++) {
    if (cells[cell] !== OPEN || settledNeighbours(grid, cell) < 2) continue
    const ifFull = probe(grid, cell, FULL)
    const ifEmpty = ifFull && probe(grid, cell, EMPTY)
    if (ifEmpty === 0) {
      grid.set(cell, ifFull === 0 ? EMPTY : FULL)
      if (!grid.propagate()) return 'contradiction'
    } else if (ifFull * ifEmpty > bestScore) {
      bestScore = ifFull * ifEmpty
      best = { cell, value: ifFull >= ifEmpty ? FULL : EMPTY }
    }
  }
  return best && grid.settled === atStart ? best : 'progress'
}

/** How many cells a value would settle, or 0 if it leads to a contradiction. */
function probe(grid: Grid, cell: number, value: number): number {
  const before = grid.settled
  grid.set(cell, value)
  const gain = grid.propagate() ? grid.settled - before : 0
  grid.undo(before)
  return gain
}
