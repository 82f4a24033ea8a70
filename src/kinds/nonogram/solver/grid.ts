import { type Clue, type Clues, MAX_SIDE } from '../board'
import { CROSSED, FILLED, type Rows } from '../rows'
import { EMPTY, FULL, LineSolver, OPEN } from './line'

/** A ring with room for every line. */
const QUEUE_MASK = 255
/** What visiting a line costs beyond reading its cells. */
const WORK_PER_LINE = 8

/** What is known of each cell, with line logic and a way back. Lines are numbered rows first. */
export class Grid {
  readonly width: number
  readonly height: number
  readonly cells: Uint8Array
  /** The cells that have been settled, in order. */
  readonly trail: Int32Array
  settled = 0
  /** In cells read. */
  work = 0
  /** The line that last could not be placed. */
  brokenLine = -1
  /** What the last `examineLine` found. */
  readonly found = new Uint8Array(MAX_SIDE)
  private readonly lines: LineSolver[]
  private readonly queue = new Uint8Array(QUEUE_MASK + 1)
  private readonly isQueued = new Uint8Array(QUEUE_MASK + 1)
  private head = 0
  private tail = 0

  constructor({ rows, columns }: Clues, marks: Rows = []) {
    this.width = columns.length
    this.height = rows.length
    this.cells = new Uint8Array(this.width * this.height).fill(OPEN)
    this.trail = new Int32Array(this.cells.length)
    this.lines = [
      ...rows.map((clue) => new LineSolver(clue, this.width)),
      ...columns.map((clue) => new LineSolver(clue, this.height)),
    ]
    for (const line of this.lines.keys()) this.enqueue(line)
    for (const [cell, mark] of [...marks.join('')].entries())
      if (mark === FILLED || mark === CROSSED) this.set(cell, mark === FILLED ? FULL : EMPTY)
  }

  get isComplete(): boolean {
    return this.settled === this.cells.length
  }

  set(cell: number, value: number): void {
    this.cells[cell] = value
    this.trail[this.settled++] = cell
    this.enqueue((cell / this.width) | 0)
    this.enqueue(this.height + (cell % this.width))
  }

  /** Goes back to when this many cells were settled, which must have been after a `propagate`. */
  undo(settled: number): void {
    while (this.settled > settled) this.cells[this.trail[--this.settled]!] = OPEN
    while (this.head !== this.tail) this.dequeue()
  }

  /** Gives a line another clue. What is settled stays so, even if it followed from the old one. */
  setClue(line: number, clue: Clue): void {
    this.lines[line] = new LineSolver(clue, line < this.height ? this.width : this.height)
    this.enqueue(line)
  }

  /** Forgets every cell, so that the next `propagate` starts from the clues alone. */
  reset(): void {
    this.undo(0)
    for (const line of this.lines.keys()) this.enqueue(line)
  }

  /** Applies line logic until it finds no more. Returns false at a contradiction. */
  propagate(): boolean {
    while (this.head !== this.tail) if (!this.settleLine(this.dequeue())) return false
    return true
  }

  /** As `propagate`, but as a person might: all rows, then all columns. Counts the passes that found something. */
  sweep(): number | undefined {
    let passes = 0
    for (let idle = 0, isRows = true; idle < 2; isRows = !isRows) {
      const before = this.settled
      const [from, to] = isRows ? [0, this.height] : [this.height, this.lines.length]
      for (let line = from; line < to; line++) if (!this.settleLine(line)) return undefined
      idle = this.settled > before ? 0 : idle + 1
      if (idle === 0) passes++
    }
    return passes
  }

  examineLine(line: number): boolean {
    const solver = this.lines[line]!
    this.work += solver.length * (solver.words === 1 ? 1 : solver.words + 1) + WORK_PER_LINE
    return line < this.height
      ? solver.solve(this.cells, line * this.width, 1, this.found)
      : solver.solve(this.cells, line - this.height, this.width, this.found)
  }

  private settleLine(line: number): boolean {
    if (!this.examineLine(line)) {
      this.brokenLine = line
      return false
    }
    const { cells, found, width, height } = this
    const isRow = line < height
    const length = isRow ? width : height
    for (let at = 0, cell = isRow ? line * width : line - height; at < length; at++, cell += isRow ? 1 : width) {
      if (found[at] === cells[cell]) continue
      cells[cell] = found[at]!
      this.trail[this.settled++] = cell
      this.enqueue(isRow ? height + at : at)
    }
    return true
  }

  private enqueue(line: number): void {
    if (this.isQueued[line]) return
    this.isQueued[line] = 1
    this.queue[this.tail] = line
    this.tail = (this.tail + 1) & QUEUE_MASK
  }

  private dequeue(): number {
    const line = this.queue[this.head]!
    this.head = (this.head + 1) & QUEUE_MASK
    this.isQueued[line] = 0
    return line
  }
}
