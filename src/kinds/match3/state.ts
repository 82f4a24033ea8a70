import type { Cell } from '@/core/grid'

/** The flags of a special gem. */
export const CLEARS_ROW = 8
export const CLEARS_COLUMN = 16
export const LINES = CLEARS_ROW | CLEARS_COLUMN
/** The colour special, which has no colour of its own. */
export const RAINBOW = 32

export interface Move {
  readonly from: Cell
  readonly to: Cell
}
