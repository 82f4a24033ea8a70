import { clamp } from '@/core/grid'

/** A position is a set of placements, kept as a key with a bit for each. For any other position, see `PositionStore`. */
export interface Placements {
  readonly keyWords: number
  readonly start: Int32Array
  /** By placement: fixed, well-spread bits. */
  readonly hashBits: Int32Array
}

const HASH = 0
const PARENT = 1
const LAST_MOVE = 2
const KEY = 3
const FIRST_CAPACITY = 1 << 13
const MOST_GROWTH = 128

interface Memory {
  records: Int32Array
  slots: Int32Array
}

/** One verdict can take many searches, whose arrays would pile up until a collection if each made its own. */
let lastMemory: WeakRef<Memory> | undefined

/**
 * Every position found so far, in the order found: the queue of a breadth-first search and its seen set in one. Each
 * takes over the memory of the one before it, which must no longer be used.
 */
export class Positions {
  size = 1
  /** How many positions the search started from. */
  roots = 1
  private readonly stride: number
  private capacity = FIRST_CAPACITY
  private readonly memory = lastMemory?.deref() ?? { records: new Int32Array(), slots: new Int32Array() }
  private records = this.memory.records
  /** Open addressing, at most half full. 0 is empty, else index + 1. */
  private slots = this.memory.slots

  constructor(
    private readonly model: Placements,
    readonly limit: number,
  ) {
    lastMemory = new WeakRef(this.memory)
    this.stride = KEY + model.keyWords
    this.reserve()
    this.records.fill(0, 0, this.stride)
    for (const placement of model.start) {
      this.records[HASH]! ^= model.hashBits[placement]!
      this.records[KEY + (placement >> 5)]! ^= 1 << placement
    }
    this.index()
  }

  /** Adds the position that one move makes of `parent`, unless it is known. */
  add(parent: number, from: number, to: number): void {
    const { records, slots, stride } = this
    const { hashBits } = this.model
    const source = parent * stride
    const target = this.size * stride
    const hash = records[source + HASH]! ^ hashBits[from]! ^ hashBits[to]!
    for (let word = KEY; word < stride; word++) records[target + word] = records[source + word]!
    records[target + KEY + (from >> 5)]! ^= 1 << from
    records[target + KEY + (to >> 5)]! ^= 1 << to

    const slotMask = slots.length - 1
    let slot = hash & slotMask
    for (; slots[slot] !== 0; slot = (slot + 1) & slotMask) {
      const known = (slots[slot]! - 1) * stride
      let word = KEY
      while (word < stride && records[known + word] === records[target + word]) word++
      if (word === stride) return
    }
    records[target + HASH] = hash
    records[target + PARENT] = parent
    records[target + LAST_MOVE] = (from << 16) | to
    slots[slot] = ++this.size
    if (this.size === this.capacity) this.grow()
  }

  /** Forgets all but the positions that have this placement, and makes each a start. */
  restartFrom(placement: number): void {
    const { records, stride, size } = this
    this.size = 0
    for (let index = 0; index < size; index++) {
      if (!this.has(index, placement)) continue
      records.copyWithin(this.size * stride, index * stride, (index + 1) * stride)
      records[this.size++ * stride + LAST_MOVE] = 0
    }
    this.roots = this.size
    this.index()
  }

  has(index: number, placement: number): boolean {
    return (this.keyWord(index, placement >> 5) & (1 << placement)) !== 0
  }

  keyWord(index: number, word: number): number {
    return this.records[index * this.stride + KEY + word]!
  }

  parentOf(index: number): number {
    return this.records[index * this.stride + PARENT]!
  }

  /** The placement that the last piece to move came from. */
  leftFrom(index: number): number {
    return this.records[index * this.stride + LAST_MOVE]! >>> 16
  }

  /** The placement that the last piece to move arrived on. */
  arrivedOn(index: number): number {
    return this.records[index * this.stride + LAST_MOVE]! & 0xffff
  }

  movesTo(index: number): [from: number, to: number][] {
    const moves: [number, number][] = []
    for (let at = index; at !== 0; at = this.parentOf(at)) {
      moves.push([this.leftFrom(at), this.arrivedOn(at)])
    }
    return moves.reverse()
  }

  private grow(): void {
    this.capacity *= 2
    this.reserve()
    this.index()
  }

  private reserve(): void {
    const { memory, capacity, stride } = this
    if (memory.records.length < capacity * stride) {
      // Pages cost nothing until they are written, so one long array takes less memory than a series of copies.
      const room = 2 ** Math.ceil(Math.log2(clamp(this.limit, capacity, capacity * MOST_GROWTH)))
      memory.records = new Int32Array(room * stride)
      memory.records.set(this.records.subarray(0, this.size * stride))
    }
    if (memory.slots.length < capacity * 2) memory.slots = new Int32Array(capacity * 2)
    this.records = memory.records
    this.slots = memory.slots.subarray(0, capacity * 2)
  }

  private index(): void {
    const { records, slots, size, stride } = this
    const slotMask = slots.length - 1
    slots.fill(0)
    for (let index = 0; index < size; index++) {
      let slot = records[index * stride + HASH]! & slotMask
      while (slots[slot] !== 0) slot = (slot + 1) & slotMask
      slots[slot] = index + 1
    }
  }
}
