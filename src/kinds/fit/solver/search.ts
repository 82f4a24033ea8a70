import { clamp } from '@/core/grid'
import type { Spot } from '../../shared/polyomino/spot'
import { Placements, type Task } from './placements'

/** One unit of budget buys this many tests of a placement. */
const TESTS_PER_UNIT = 200
/** What other work costs, in tests. */
const STEP_COST = 10
const LISTING_COST = 12

/** A candidate is its family, its cells in two words of the board, and its index among its first cell's placements. */
const ENTRY = 4
const NEIGHBOURS = 8

export interface TilingCount {
  /** Can pass the limit, since one tiling stands for its mirror images too. */
  readonly total: number
  readonly isOutOfBudget: boolean
  readonly first?: readonly Spot[]
}

/** Counts tilings up to a limit, always covering the first empty cell. The areas must be equal. */
export function search(task: Task, limit: number, units: number): TilingCount {
  return task.cells.length === 0
    ? { total: 1, isOutOfBudget: false, first: [] }
    : new Search(task, limit, units * TESTS_PER_UNIT).run()
}

class Search {
  private readonly placements: Placements
  /** A bit for each cell, set if it is covered or is no part of the board. */
  private readonly filled: Int32Array
  private readonly left: Int32Array
  private readonly pieces: number
  /** For each depth, the cell and the index of the placement on it. */
  private readonly path: Int32Array
  /** How far each cell of the neighbourhood lies after the first empty one. */
  private readonly neighbours: readonly number[]
  /** By first empty cell and the state of its neighbourhood. Filled as they are met. */
  private readonly candidates: (Int32Array | undefined)[]
  /** An array, because a field that can outgrow a small integer would be boxed. */
  private readonly work: Float64Array
  private total = 0
  private first?: Spot[]
  private isOutOfBudget = false

  constructor(
    task: Task,
    private readonly limit: number,
    work: number,
  ) {
    this.placements = new Placements(task)
    const { length, stride } = this.placements
    this.work = Float64Array.of(work)
    this.filled = new Int32Array((length >> 5) + 4).fill(-1)
    for (let bit = 0; bit < length; bit++) if (this.placements.isCell(bit)) this.filled[bit >> 5]! ^= 1 << bit
    this.left = Int32Array.from(task.families, ({ count }) => count)
    this.pieces = this.left.reduce((sum, count) => sum + count, 0)
    this.path = new Int32Array(2 * this.pieces)
    // Three cells along this line and five on the next, all within 32 bits.
    const below = clamp(stride - 2, 0, 27)
    this.neighbours = [1, 2, 3, below, below + 1, below + 2, below + 3, below + 4]
    this.candidates = Array(length << NEIGHBOURS).fill(undefined)
  }

  run(): TilingCount {
    this.cover(0, 0)
    return { total: this.total, isOutOfBudget: this.isOutOfBudget, first: this.first }
  }

  /** Returns true to end the whole search. */
  private cover(fromWord: number, depth: number): boolean {
    if (depth === this.pieces) return this.record()
    const { filled, left, placements } = this
    let word = fromWord
    while (filled[word] === -1) word++
    const low = filled[word]!
    const high = filled[word + 1]!
    const shift = 31 - Math.clz32(~low & (low + 1))
    const bit = (word << 5) + shift
    if (bit > placements.pivotDeadline && left[placements.pivot]! > 0) return false

    const ahead = (low >>> shift) | ((high << 1) << (31 - shift))
    const around = ((ahead >>> 1) & 7) | (((ahead >>> this.neighbours[3]!) & 31) << 3)
    const list = this.candidates[(bit << NEIGHBOURS) | around] ?? this.list(bit, around)
    this.work[0]! -= STEP_COST + list.length / ENTRY
    if (this.work[0]! < 0) {
      this.isOutOfBudget = true
      return true
    }
    for (let at = 0; at < list.length; at += ENTRY) {
      const family = list[at]!
      if (left[family] === 0 || ((low & list[at + 1]!) | (high & list[at + 2]!)) !== 0) continue
      // A negative index marks a placement that reaches past the two words.
      const index = list[at + 3]!
      if (index < 0 && !this.isFarEndFree(bit, ~index)) continue
      if (index < 0) this.toggleFarEnd(bit, ~index)
      filled[word] = low | list[at + 1]!
      filled[word + 1] = high | list[at + 2]!
      left[family]!--
      this.path[2 * depth] = bit
      this.path[2 * depth + 1] = index < 0 ? ~index : index
      if (this.cover(word, depth + 1)) return true
      left[family]!++
      if (index < 0) this.toggleFarEnd(bit, ~index)
    }
    filled[word] = low
    filled[word + 1] = high
    return false
  }

  private list(bit: number, around: number): Int32Array {
    const blocked = this.neighbours.filter((_, index) => (around >> index) & 1).map((offset) => bit + offset)
    const entries: number[] = []
    for (const [index, { family, bits }] of this.placements.startingAt(bit).entries()) {
      this.work[0]! -= LISTING_COST + bits.length
      if (bits.some((each) => blocked.includes(each))) continue
      const words = [0, 0, 0]
      for (const each of bits) words[Math.min(2, (each >> 5) - (bit >> 5))]! |= 1 << each
      entries.push(family, words[0]!, words[1]!, words[2] === 0 ? index : ~index)
    }
    const list = Int32Array.from(entries)
    this.candidates[(bit << NEIGHBOURS) | around] = list
    return list
  }

  private isFarEndFree(bit: number, index: number): boolean {
    const { bits } = this.placements.startingAt(bit)[index]!
    this.work[0]! -= bits.length
    for (const each of bits) if (each >> 5 > (bit >> 5) + 1 && (this.filled[each >> 5]! >>> each) & 1) return false
    return true
  }

  private toggleFarEnd(bit: number, index: number): void {
    for (const each of this.placements.startingAt(bit)[index]!.bits)
      if (each >> 5 > (bit >> 5) + 1) this.filled[each >> 5]! ^= 1 << each
  }

  private record(): boolean {
    const tiling = []
    let weight = 1
    for (let at = 0; at < this.path.length; at += 2) {
      const placement = this.placements.startingAt(this.path[at]!)[this.path[at + 1]!]!
      weight *= placement.weight
      if (!this.first) tiling.push(placement)
    }
    this.first ??= tiling
    this.work[0]! -= 2 * this.pieces
    this.total += weight
    return this.total >= this.limit
  }
}
