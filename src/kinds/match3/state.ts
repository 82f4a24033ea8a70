import type { Cell } from '@/core/grid'

/** A gem is its colour, from 1 to 6, plus these flags. 0 is no gem. */
export const COLOUR = 7
export const CLEARS_ROW = 8
export const CLEARS_COLUMN = 16
export const LINES = CLEARS_ROW | CLEARS_COLUMN
/** The colour special, which has no colour of its own. */
export const RAINBOW = 32

/** The first three lists have an entry for each cell, row by row. */
export interface State {
  readonly gems: readonly number[]
  readonly blockers: readonly number[]
  readonly jelly: readonly number[]
  /** For each colour. */
  readonly collected: readonly number[]
  readonly score: number
  /** The state of the generator that picks refills and reshuffles. */
  readonly random: number
}

export interface Move {
  readonly from: Cell
  readonly to: Cell
}

/** A special going off. `lines` is 0 for a rainbow. */
export interface Blast {
  readonly cell: Cell
  readonly lines: number
}

/** One stage of a move, with the position after it. Its lists are by cell, as in `State`. */
export type Beat = { readonly state: State } & (
  | { readonly type: 'swap' | 'shuffle' }
  | { readonly type: 'clear'; readonly struck: readonly boolean[]; readonly blasts: readonly Blast[] }
  | { readonly type: 'fall'; readonly drops: readonly number[] }
)
