import type { Clues } from '../board'
import { BLANK, CROSSED, FILLED, type Rows } from '../rows'
import { Grid } from './grid'
import { EMPTY, FULL, OPEN } from './line'

export interface LineLogic {
  readonly passes: number
  /** The cells that it cannot settle, numbered row by row. */
  readonly open: readonly number[]
  /** A line whose runs turned out to have no place. */
  readonly brokenLine?: number
}

/** How far a player gets by looking at one line at a time. */
export function lineLogic(clues: Clues): LineLogic {
  const grid = new Grid(clues)
  const passes = grid.sweep()
  if (passes === undefined) return { passes: 0, open: [], brokenLine: grid.brokenLine }
  const open: number[] = []
  for (let cell = 0; cell < grid.cells.length; cell++) if (grid.cells[cell] === OPEN) open.push(cell)
  return { passes, open }
}

/** For each line, rows first, the marks that follow from its clue and its own marks. Nothing where those clash. */
export function deductions(clues: Clues, marks: Rows): (string | undefined)[] {
  const grid = new Grid(clues, marks)
  const markOf = (value: number): string => (value === FULL ? FILLED : value === EMPTY ? CROSSED : BLANK)
  return Array.from({ length: grid.height + grid.width }, (_, line) => {
    const found = grid.found.subarray(0, line < grid.height ? grid.width : grid.height)
    return grid.examineLine(line) ? Array.from(found, markOf).join('') : undefined
  })
}
