import { doubled } from '../../shared/search/doubled'
import type { Scene, Stack } from '../scene'
import { MOTION_BITS, MOTION_MASK, type Numbering } from './numbering'
import type { Program } from './program'

const CELL_BITS = 16
const CELL_MASK = (1 << CELL_BITS) - 1

/**
 * A board in play. Beside its slots it keeps all that makes a turn cheap: where each object is, what moves, which rules
 * could have something to do, and how to take a turn back. A position is stored as its differences from the scene:
 * a code and a cell for each, in the order of their slots.
 */
export class Position {
  readonly slots: Uint16Array
  /** By code, a bit for each cell. */
  readonly planes: Int32Array
  readonly planeWords: number
  /** By code. */
  readonly counts: Int32Array
  /** A bit for each rule. One that is asleep would do nothing. */
  readonly awake: Int32Array
  /** The slots that have had a motion in this turn. */
  moving = new Int32Array(64)
  movingCount = 0
  /** `pack` writes here. */
  packed = new Int32Array(256)
  /** Pairs of a slot and the code that it had. */
  private journal = new Int32Array(256)
  journalLength = 0
  private readonly original: Uint16Array
  /** A bit for each slot. */
  private readonly differs: Int32Array
  /** A bit for each word of `differs` that may have one. */
  private readonly mayDiffer: Int32Array
  private readonly marked: Uint8Array
  private readonly numbering: Numbering
  private readonly baseOf: Int32Array
  private readonly gainStarts: Int32Array
  private readonly gains: Int32Array
  private readonly lossStarts: Int32Array
  private readonly losses: Int32Array

  constructor(program: Program, scene: Scene) {
    const { cells, codeOf, baseOf, firstCodes, objectOf } = program.numbering
    const layers = firstCodes.length - 1
    this.numbering = program.numbering
    this.baseOf = baseOf
    this.gainStarts = program.onGain.starts
    this.gains = program.onGain.pairs
    this.lossStarts = program.onLoss.starts
    this.losses = program.onLoss.pairs
    this.original = new Uint16Array(layers * cells)
    for (let layer = 0; layer < layers; layer++)
      this.original.fill(firstCodes[layer]!, layer * cells, (layer + 1) * cells)
    for (const [index, stack] of scene.stacks.entries())
      for (const object of stack)
        this.original[baseOf[codeOf[object]!]! + this.numbering.cellAt(index)] = codeOf[object]!
    this.slots = new Uint16Array(layers * cells)
    this.planeWords = (cells + 31) >> 5
    this.planes = new Int32Array(objectOf.length * this.planeWords)
    this.counts = new Int32Array(objectOf.length)
    for (let slot = 0; slot < this.slots.length; slot++) {
      const code = this.original[slot]!
      const cell = slot - baseOf[code]!
      this.slots[slot] = code << MOTION_BITS
      this.planes[code * this.planeWords + (cell >> 5)]! |= 1 << cell
      this.counts[code]!++
    }
    this.differs = new Int32Array((this.slots.length + 31) >> 5)
    this.mayDiffer = new Int32Array((this.differs.length + 31) >> 5)
    this.marked = new Uint8Array(this.slots.length)
    this.awake = new Int32Array(program.stillRules.length).fill(-1)
  }

  /** `value` must differ from the slot's. */
  set(slot: number, value: number): void {
    const old = this.slots[slot]! >> MOTION_BITS
    if (old !== value >> MOTION_BITS) {
      if (this.journalLength === this.journal.length) this.journal = doubled(this.journal)
      this.journal[this.journalLength++] = slot
      this.journal[this.journalLength++] = old
    }
    if ((value & MOTION_MASK) !== 0 && this.marked[slot] === 0) {
      this.marked[slot] = 1
      if (this.movingCount === this.moving.length) this.moving = doubled(this.moving)
      this.moving[this.movingCount++] = slot
    }
    this.write(slot, value)
  }

  private write(slot: number, value: number): void {
    const { awake, gains, losses } = this
    const old = this.slots[slot]!
    this.slots[slot] = value
    for (let at = this.gainStarts[value]!, end = this.gainStarts[value + 1]!; at < end; at += 2)
      awake[gains[at]!]! |= gains[at + 1]!
    for (let at = this.lossStarts[old]!, end = this.lossStarts[old + 1]!; at < end; at += 2)
      awake[losses[at]!]! |= losses[at + 1]!
    const was = old >> MOTION_BITS
    const code = value >> MOTION_BITS
    if (was === code) return
    const cell = slot - this.baseOf[code]!
    this.planes[was * this.planeWords + (cell >> 5)]! ^= 1 << cell
    this.planes[code * this.planeWords + (cell >> 5)]! ^= 1 << cell
    this.counts[was]!--
    this.counts[code]!++
    if (code === this.original[slot]) {
      this.differs[slot >> 5]! &= ~(1 << slot)
    } else {
      this.differs[slot >> 5]! |= 1 << slot
      this.mayDiffer[slot >> 10]! |= 1 << (slot >> 5)
    }
  }

  stopAll(): void {
    for (let at = 0; at < this.movingCount; at++) {
      const slot = this.moving[at]!
      const value = this.slots[slot]!
      this.marked[slot] = 0
      if ((value & MOTION_MASK) !== 0) this.write(slot, value & ~MOTION_MASK)
    }
    this.movingCount = 0
  }

  /** Takes back all since the journal had this length. */
  undo(length: number): void {
    this.stopAll()
    const { journal, marked, slots } = this
    // Only a slot's first entry counts, since many games take things away and put them back in one turn.
    for (let at = length; at < this.journalLength; at += 2) {
      const slot = journal[at]!
      const value = journal[at + 1]! << MOTION_BITS
      if (marked[slot] === 0 && slots[slot] !== value) this.write(slot, value)
      marked[slot] = 1
    }
    for (let at = length; at < this.journalLength; at += 2) marked[journal[at]!] = 0
    this.journalLength = length
  }

  /** Whether any object is not where it was when the journal had this length. Nothing may be moving. */
  hasChangedSince(length: number): boolean {
    const { journal, marked } = this
    let at = length
    let hasChanged = false
    for (; at < this.journalLength && !hasChanged; at += 2) {
      const slot = journal[at]!
      hasChanged = marked[slot] === 0 && journal[at + 1] !== this.slots[slot]! >> MOTION_BITS
      marked[slot] = 1
    }
    while (at > length) {
      at -= 2
      marked[journal[at]!] = 0
    }
    return hasChanged
  }

  /** Returns how many differences it wrote. There is room for two more numbers after them. */
  pack(): number {
    const { differs, mayDiffer, slots, baseOf } = this
    let length = 0
    for (let block = 0; block < mayDiffer.length; block++) {
      for (let words = mayDiffer[block]!; words !== 0; words &= words - 1) {
        const word = (block << 5) + lowestBit(words)
        if (differs[word] === 0) mayDiffer[block]! &= ~(1 << word)
        if (length + 34 > this.packed.length) this.packed = doubled(this.packed)
        const { packed } = this
        for (let bits = differs[word]!; bits !== 0; bits &= bits - 1) {
          const slot = (word << 5) + lowestBit(bits)
          const code = slots[slot]! >> MOTION_BITS
          packed[length++] = (code << CELL_BITS) | (slot - baseOf[code]!)
        }
      }
    }
    return length
  }

  differences(): number[] {
    const length = this.pack()
    return [...this.packed.subarray(0, length)]
  }

  /** Becomes the stored position, touching only the slots that differ. Nothing may be moving. */
  load(stored: Int32Array, start: number, end: number): void {
    const length = this.pack()
    const { packed, baseOf } = this
    let at = 0
    for (let next = start; next < end || at < length; ) {
      const wanted = next < end ? stored[next]! : -1
      const present = at < length ? packed[at]! : -1
      if (wanted === present) {
        next++
        at++
        continue
      }
      const wantedSlot = wanted < 0 ? 1 << 29 : baseOf[wanted >> CELL_BITS]! + (wanted & CELL_MASK)
      const presentSlot = present < 0 ? 1 << 29 : baseOf[present >> CELL_BITS]! + (present & CELL_MASK)
      if (presentSlot < wantedSlot) this.set(presentSlot, this.original[presentSlot]! << MOTION_BITS)
      else this.set(wantedSlot, (wanted >> CELL_BITS) << MOTION_BITS)
      if (presentSlot <= wantedSlot) at++
      if (wantedSlot <= presentSlot) next++
    }
  }
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits)
}

/** The scene that a stored position shows. Cells that it leaves alone keep their stacks. */
export function sceneWith(scene: Scene, differences: readonly number[], numbering: Numbering): Scene {
  const { codeOf, baseOf, objectOf } = numbering
  const stacks: Stack[] = [...scene.stacks]
  for (const difference of differences) {
    const code = difference >> CELL_BITS
    const index = numbering.indexOf(difference & CELL_MASK)
    const others = stacks[index]!.filter((object) => baseOf[codeOf[object]!] !== baseOf[code])
    stacks[index] =
      objectOf[code]! < 0 ? others : [...others, objectOf[code]!].sort((left, right) => codeOf[left]! - codeOf[right]!)
  }
  return { ...scene, stacks }
}
