import { sumOf } from '../../group'
import type { Mulberry32 } from '../deal'
import type { FlagWatch } from '../flag-watch'

/** In place of a column, for a player who has no puzzle at an object. */
export const NONE = -1

/** One object, while it is dealt. A column is the place of a puzzle in the object's list. */
export interface Table {
  /** By column, the index of the plan's puzzle. */
  readonly puzzles: readonly number[]
  /** By column, in whole seconds. */
  readonly times: Int32Array
  /** Every puzzle goes to `share` players, and `extra` of the puzzles go to one more. */
  readonly share: number
  readonly extra: number
  /** By player, the column that they had before. */
  readonly before: Int32Array
  /** By column, how many players had it before. */
  readonly held: Int32Array
  /** The columns: first those whose extra place lets a player keep their puzzle, and then those that need no flag. */
  readonly ranked: readonly number[]
  /** The deal: by column, how many players get it, and by player, which they get. */
  readonly counts: Int32Array
  readonly columns: Int32Array
}

export function shuffled(length: number, random: Mulberry32): number[] {
  const order: number[] = []
  for (let index = 0; index < length; index++) {
    const other = random.below(index + 1)
    order.push(order[other] ?? index)
    order[other] = index
  }
  return order
}

export function tableOf(
  puzzles: readonly number[],
  times: Int32Array,
  before: Int32Array,
  watch: FlagWatch,
  random: Mulberry32,
): Table {
  const held = new Int32Array(puzzles.length)
  for (const column of before) if (column !== NONE) held[column] = (held[column] ?? 0) + 1
  const share = Math.floor(before.length / puzzles.length)
  const worth = (column: number): number =>
    2 * Number((held[column] ?? 0) > share) + Number(share === 0 && !watch.isWaiting(puzzles[column] ?? 0))
  return {
    puzzles,
    times,
    share,
    extra: before.length % puzzles.length,
    before,
    held,
    ranked: shuffled(puzzles.length, random).sort((left, right) => worth(right) - worth(left)),
    counts: new Int32Array(puzzles.length),
    columns: new Int32Array(before.length),
  }
}

/** Gives the extra places to these columns. */
export function setCounts({ counts, share }: Table, chosen: readonly number[]): void {
  counts.fill(share)
  for (const column of chosen) counts[column] = share + 1
}

/** How many players the counts leave no room to keep their puzzle. */
export function displaced({ held, counts, ranked }: Table): number {
  return sumOf(ranked.map((column) => Math.max(0, (held[column] ?? 0) - (counts[column] ?? 0))))
}
