import { PositionStore } from '../../shared/search/store'
import type { Move } from '../rules'
import { knotsIn, leaveKnotted, showOnly } from './knots'
import { COLUMN, CORNER, NONE, ONE_LAYER, ROW_SHIFT, type Yard } from './yard'

const FLOODS_PER_NODE = 12
/** A position with more blocks than this is charged as several nodes, so that a budget also bounds memory. */
const BLOCKS_PER_NODE = 8
/** In the store, a step is this, or a block above its new code. */
const CLEARING = -1
const BLOCK_SHIFT = 10

export interface Way {
  readonly moves: Move[]
  /** How many of them take no colour out. */
  readonly asides: number
  /** Where it leads. */
  readonly codes: Int32Array
}

export type Outcome = Way | 'exhausted' | 'gave-up'

interface Aim {
  /** Without it, the search ends as soon as any colour has gone out. */
  readonly mostAsides?: number
  /** A block that may not be moved aside. */
  readonly fixed?: number
}

/**
 * Every colour takes one drag to go out, so only the drags that move a block aside are counted, breadth-first. A block
 * on its last colour leaves as soon as it can: that only makes room, thaws ice and brings keys. An outer colour is
 * not forced out, since the rest of its block then stands at the gate.
 */
export class Search {
  private stored = 0
  private readonly floodsBefore: number
  private readonly codes: Int32Array
  private store = new PositionStore()

  constructor(
    readonly yard: Yard,
    private readonly budget: number,
  ) {
    this.floodsBefore = yard.floods
    this.codes = yard.codes.slice()
  }

  /** Of all its runs together. */
  get nodes(): number {
    const floods = this.yard.floods - this.floodsBefore
    return this.stored * Math.ceil(this.codes.length / BLOCKS_PER_NODE) + floods / FLOODS_PER_NODE
  }

  run(start: Int32Array, { mostAsides, fixed = NONE }: Aim = {}): Outcome {
    const { yard } = this
    const store = new PositionStore()
    this.store = store
    store.add(start, start.length, 0, 0)
    for (let asides = 0, position = 0; position < store.size; asides++) {
      // All that costs nothing comes first, so that each position is first met at its lowest cost.
      const jammed: number[] = []
      for (; position < store.size; position++) {
        if (this.nodes > this.budget) return 'gave-up'
        const known = store.size
        yard.show(store.pool, store.startOf(position))
        if (this.clear()) this.add(position, CLEARING)
        else {
          this.addPeels(position)
          jammed.push(position)
        }
        if (yard.isEmpty || (mostAsides === undefined && store.size > known))
          return this.wayTo(store.size > known ? store.size - 1 : position, start, asides)
      }
      if (asides === mostAsides) break
      for (const from of jammed) {
        if (this.nodes > this.budget) return 'gave-up'
        this.addAsides(from, mostAsides === undefined ? undefined : mostAsides - asides, fixed)
      }
    }
    return 'exhausted'
  }

  private add(parent: number, step: number): void {
    const { codes } = this.yard
    if (this.store.add(codes, codes.length, parent, step)) this.stored++
  }

  private addMove(parent: number, block: number, code: number): void {
    const { codes } = this.yard
    const old = codes[block]!
    codes[block] = code
    this.add(parent, (block << BLOCK_SHIFT) | code)
    codes[block] = old
  }

  /** Takes out every block on its last colour that can leave, and tells whether there was one. */
  private clear(moves?: Move[]): boolean {
    const { yard } = this
    const { length } = yard.codes
    let hasCleared = false
    for (let block = 0, misses = 0; misses < length; block = (block + 1) % length) {
      const corner = yard.codes[block]! >> 8 === 1 ? yard.wayOut(block) : NONE
      misses++
      if (corner === NONE) continue
      moves?.push(this.moveOf(block, this.nearestExit(block)))
      yard.set(block, 0)
      hasCleared = true
      misses = 0
    }
    return hasCleared
  }

  private nearestExit(block: number): number {
    const from = this.yard.codes[block]! & CORNER
    const distance = (to: number): number =>
      Math.abs((to & COLUMN) - (from & COLUMN)) + Math.abs((to >> ROW_SHIFT) - (from >> ROW_SHIFT))
    const corners: number[] = []
    this.yard.findExit(block, corners)
    return corners.reduce((best, corner) => (distance(corner) < distance(best) ? corner : best))
  }

  private addPeels(position: number): void {
    const { yard } = this
    for (let block = 0; block < yard.codes.length; block++) {
      const code = yard.codes[block]!
      if (code < 2 * ONE_LAYER || !yard.flood(block)) continue
      const corners: number[] = []
      yard.findExit(block, corners)
      for (const corner of corners) this.addMove(position, block, (code & ~CORNER) - ONE_LAYER + corner)
    }
  }

  /** With just as many drags `left` as there are knots, each drag must undo one. */
  private addAsides(position: number, left: number | undefined, fixed: number): void {
    const { yard, codes, store } = this
    codes.set(store.pool.subarray(store.startOf(position), store.endOf(position)))
    const knots = left === undefined ? [] : knotsIn(yard, codes, left + 1)
    if (left !== undefined && knots.length > left) return
    const isTight = knots.length === left
    for (let block = 0; block < codes.length; block++) {
      const knot = isTight ? knots.find((each) => each.includes(block)) : undefined
      if (block === fixed || (isTight && !knot)) continue
      yard.show(codes)
      let moved = this.placesFor(block)
      if (knot) moved = moved.filter((code) => this.undoes(knot, block, code))
      yard.show(codes)
      for (const code of moved) this.addMove(position, block, code)
    }
  }

  /** The block's codes after each drag that takes no colour out. */
  private placesFor(block: number): number[] {
    const { yard } = this
    const places: number[] = []
    if (!yard.flood(block)) return places
    const code = yard.codes[block]!
    const barred = [code & CORNER]
    yard.findExit(block, barred)
    for (let y = 0; y < yard.reach.length; y++) {
      for (let bits = yard.reach[y]!; bits !== 0; bits &= bits - 1) {
        const corner = (31 - Math.clz32(bits & -bits)) | (y << ROW_SHIFT)
        if (!barred.includes(corner)) places.push((code & ~CORNER) | corner)
      }
    }
    return places
  }

  private undoes(knot: readonly number[], block: number, code: number): boolean {
    showOnly(this.yard, this.codes, knot)
    this.yard.set(block, code)
    return leaveKnotted(this.yard, knot).length === 0
  }

  private wayTo(position: number, start: Int32Array, asides: number): Way {
    const { yard } = this
    const moves: Move[] = []
    yard.show(start)
    for (const step of this.store.pathTo(position)) {
      if (step === CLEARING) this.clear(moves)
      else {
        yard.set(step >> BLOCK_SHIFT, step & ((1 << BLOCK_SHIFT) - 1))
        moves.push(this.moveOf(step >> BLOCK_SHIFT, step & CORNER))
      }
    }
    return { moves, asides, codes: yard.codes.slice() }
  }

  private moveOf(block: number, corner: number): Move {
    return { block: this.yard.blocks[block]!.id, to: { x: corner & COLUMN, y: corner >> ROW_SHIFT } }
  }
}
