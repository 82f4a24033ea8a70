import { drawRows } from '@/core/grid'
import { type Clue, cluesFrom } from '../board'
import { BLANK, FILLED, type Rows } from '../rows'
import { Grid } from './grid'
import { OPEN } from './line'

/** What making two new clues costs, in cells read. */
const WORK_PER_FLIP = 600

/** A picture whose cells are flipped on trial, with line logic on its clues. Cells are numbered row by row. */
export class Draft {
  private readonly grid: Grid
  private readonly ink: Uint8Array
  private readonly flipped = new Set<number>()

  constructor(picture: Rows) {
    this.grid = new Grid(cluesFrom(picture))
    this.ink = Uint8Array.from(picture.join(''), (mark) => Number(mark === FILLED))
  }

  /** In cells read. */
  get work(): number {
    return this.grid.work
  }

  get cells(): number[] {
    return [...this.ink.keys()]
  }

  /** The cells that differ from the first picture. */
  get changes(): number[] {
    return [...this.flipped]
  }

  get picture(): string[] {
    return drawRows(this.grid, ({ x, y }) => (this.isFilled(y * this.grid.width + x) ? FILLED : BLANK))
  }

  isFilled(cell: number): boolean {
    return this.ink[cell] === 1
  }

  flip(cell: number): void {
    const { grid } = this
    const { width, height } = grid
    const [x, y] = [cell % width, Math.floor(cell / width)]
    this.ink[cell]! ^= 1
    if (!this.flipped.delete(cell)) this.flipped.add(cell)
    grid.setClue(y, this.runsFrom(y * width, 1, width))
    grid.setClue(height + x, this.runsFrom(x, width, height))
    grid.work += WORK_PER_FLIP + width + height
  }

  /** Becomes the first picture with just these cells flipped. */
  restore(changes: readonly number[]): void {
    for (const cell of [...this.changes, ...changes]) this.flip(cell)
  }

  /** Applies line logic afresh, and returns how many cells it leaves open. */
  solve(): number {
    this.grid.reset()
    this.grid.propagate()
    return this.ink.length - this.grid.settled
  }

  /** As the last `solve` left them. */
  openCells(): number[] {
    this.grid.work += this.ink.length
    return this.cells.filter((cell) => this.grid.cells[cell] === OPEN)
  }

  /** How many more cells flipping an open one would settle. It is quick but hopeful: it keeps the last `solve`. */
  promiseOf(cell: number): number {
    const { grid } = this
    const before = grid.settled
    this.flip(cell)
    grid.propagate()
    const gain = grid.settled - before
    this.flip(cell)
    grid.undo(before)
    return gain
  }

  /** How many of the four cells beside it are unlike it. Flipping a cell with many tidies the outline. */
  roughnessOf(cell: number): number {
    const { ink } = this
    const { width } = this.grid
    const x = cell % width
    const around = [x > 0 ? ink[cell - 1] : 0, x < width - 1 ? ink[cell + 1] : 0, ink[cell - width], ink[cell + width]]
    return around.filter((other = 0) => other !== ink[cell]).length
  }

  private runsFrom(first: number, stride: number, length: number): Clue {
    const runs: number[] = []
    for (let at = 0, run = 0; at <= length; at++) {
      if (at < length && this.ink[first + at * stride]) run++
      else if (run > 0) {
        runs.push(run)
        run = 0
      }
    }
    return runs
  }
}
