import { doubled } from '../../shared/search/doubled'
import { MOTION_BITS, MOTION_MASK, motionCode } from './numbering'
import { lowestBit, type Position } from './position'
import type { Anchor, Bracket, FastRule, Program, Run } from './program'

const [UP, DOWN] = [motionCode('up'), motionCode('down')]
/** Keeps the list of matches to a few megabytes within the limit on work. */
const WORK_FOR_A_MATCH = 8

/** Thrown when a move has taken all the work that it may. */
export class OutOfWork extends Error {}

/** Counts the steps that the engine takes, so that a limit is the same on every machine. */
export class Meter {
  left = 0

  spend(work: number): void {
    this.left -= work
    if (this.left < 0) throw new OutOfWork()
  }
}

/** Finds where a rule's brackets match, in the order in which the original engine finds them. */
export class Matcher {
  /** For each match, the first cell of each run. */
  matches = new Int32Array(256)
  /** Where each bracket's matches end. */
  readonly ends: number[] = []
  private length = 0
  private readonly starts: Int32Array
  private readonly slots: Uint16Array
  private readonly accepted: Uint8Array
  private readonly steps: Int32Array
  private readonly room: readonly Uint8Array[]
  private readonly indexOf: Int32Array
  private readonly cellAt: Int32Array

  constructor(
    { numbering, accepted }: Program,
    private readonly position: Position,
    private readonly meter: Meter,
  ) {
    this.starts = new Int32Array(numbering.cells)
    this.slots = position.slots
    this.accepted = accepted
    this.steps = numbering.steps
    this.room = numbering.room
    this.indexOf = this.starts.map((_, cell) => numbering.indexOf(cell))
    this.cellAt = this.starts.map((_, index) => numbering.cellAt(index))
  }

  /** Whether each bracket matches somewhere. */
  find({ needs, brackets, direction }: FastRule): boolean {
    const { counts } = this.position
    for (let at = 0; at < needs.length; at++) if (counts[needs[at]!] === 0) return false
    this.length = 0
    for (let at = 0; at < brackets.length; at++) {
      const bracket = brackets[at]!
      const before = this.length
      const count = this.findStarts(bracket, direction)
      if (count > 1) this.sortStarts(count, direction)
      if (bracket.runs.length > 1)
        for (let each = 0; each < count; each++) this.stretch(bracket, direction, this.starts[each]!)
      else for (let each = 0; each < count; each++) this.add(this.starts[each]!)
      if (this.length === before) return false
      this.ends[at] = this.length
    }
    return true
  }

  fits({ tests }: Run, cell: number): boolean {
    const { slots, accepted } = this
    for (let at = 0; at < tests.length; at += 2) {
      const value = slots[cell + tests[at]!]!
      if (((accepted[tests[at + 1]! + (value >> MOTION_BITS)]! >> (value & MOTION_MASK)) & 1) === 0) return false
    }
    return true
  }

  private add(cell: number): void {
    if (this.length === this.matches.length) this.matches = doubled(this.matches)
    this.matches[this.length++] = cell
  }

  /** Lists the cells at which the bracket's first run fits, and returns how many there are. */
  private findStarts({ runs, anchors, length }: Bracket, direction: number): number {
    const { starts, position } = this
    const run = runs[0]!
    const ahead = this.room[direction]!
    let count = 0
    if (anchors.length === 0) {
      this.meter.spend(starts.length * (1 + (run.tests.length >> 2)))
      for (let cell = 0; cell < starts.length; cell++)
        if (ahead[cell]! >= length - 1 && this.fits(run, cell)) starts[count++] = cell
      return count
    }
    const { along, codes, base, isMoving } = anchors.length === 1 ? anchors[0]! : this.rarest(anchors)
    // Up and down are 1 and 2, and left and right are 3 and 4.
    const behind = this.room[direction & 1 ? direction + 1 : direction - 1]!
    const shift = along * this.steps[direction]!
    const beyond = length - 1 - along
    let tried = 0
    if (isMoving) {
      const { moving, movingCount } = position
      for (; tried < movingCount; tried++) {
        const cell = moving[tried]! - base
        if (cell < 0 || cell >= starts.length || behind[cell]! < along || ahead[cell]! < beyond) continue
        if (this.fits(run, cell - shift)) starts[count++] = cell - shift
      }
    } else {
      const { planes, planeWords, counts } = position
      for (let at = 0; at < codes.length; at++) {
        const first = codes[at]! * planeWords
        let left = counts[codes[at]!]!
        tried += left + 1 + (planeWords >> 4)
        for (let word = 0; left > 0; word++) {
          for (let bits = planes[first + word]!; bits !== 0; bits &= bits - 1, left--) {
            const cell = (word << 5) + lowestBit(bits)
            if (behind[cell]! >= along && ahead[cell]! >= beyond && this.fits(run, cell - shift))
              starts[count++] = cell - shift
          }
        }
      }
    }
    this.meter.spend(tried * (1 + (run.tests.length >> 2)))
    return count
  }

  private rarest(anchors: readonly Anchor[]): Anchor {
    const { counts } = this.position
    let best = 0
    let least = 1 << 29
    for (let at = 0; at < anchors.length; at++) {
      const { codes } = anchors[at]!
      let count = 0
      for (let each = 0; each < codes.length; each++) count += counts[codes[each]!]!
      if (count < least) {
        best = at
        least = count
      }
    }
    this.meter.spend(anchors.length)
    return anchors[best]!
  }

  /** A vertical rule goes by columns, and a horizontal one by rows. */
  private sortStarts(count: number, direction: number): void {
    const { starts } = this
    const isVertical = direction === UP || direction === DOWN
    if (!isVertical) for (let at = 0; at < count; at++) starts[at] = this.indexOf[starts[at]!]!
    sortFirst(starts, count)
    if (!isVertical) for (let at = 0; at < count; at++) starts[at] = this.cellAt[starts[at]!]!
  }

  /** Adds a match for each length of the ellipses, the shortest first. */
  private stretch({ runs, length }: Bracket, direction: number, start: number): void {
    const step = this.steps[direction]!
    const slack = this.room[direction]![start]! + 1 - length
    const second = runs[1]!
    const third = runs[2]
    this.meter.spend(slack * (1 + (second.tests.length >> 3)))
    for (let gap = 0; gap <= slack; gap++) {
      const middle = start + (runs[0]!.length + gap) * step
      if (!this.fits(second, middle)) continue
      if (third) this.meter.spend((slack - gap) * (1 + (third.tests.length >> 3)))
      for (let more = 0; more <= (third ? slack - gap : 0); more++) {
        const last = middle + (second.length + more) * step
        if (third && !this.fits(third, last)) continue
        this.meter.spend(WORK_FOR_A_MATCH)
        this.add(start)
        this.add(middle)
        if (third) this.add(last)
      }
    }
  }
}

/** Most lists here are so short that the built-in sort would cost more than the turn. */
export function sortFirst(numbers: Int32Array, count: number): void {
  if (count > 48) return void numbers.subarray(0, count).sort()
  for (let next = 1; next < count; next++) {
    const value = numbers[next]!
    let at = next
    for (; at > 0 && numbers[at - 1]! > value; at--) numbers[at] = numbers[at - 1]!
    numbers[at] = value
  }
}
