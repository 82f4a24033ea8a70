import type { Cell } from '@/core/grid'

/** A gem is its colour, from 1 to 6, plus any flags of its kind. 0 is no gem. */
export const COLOUR = 7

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

/** A special going off. `lines` has its flags, and is 0 if it strikes a colour. */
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
