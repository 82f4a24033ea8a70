import { sizeOfRows } from '@/core/grid'
import { memoize } from '@/core/memo'
import type { Shape } from '../../shared/polyomino/shape'
import { type Board, EMPTY, GEM } from '../board'
import type { State } from '../rules'

/**
 * A position in bits: a word for each row's filled cells, one for each row's gems, the lines still to clear, and the
 * slots in the hand. Gems and lines are zero unless they are the goal.
 */
export type Position = Int32Array

export function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555)
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
}

export const lowestBit = (word: number): number => 31 - Math.clz32(word & -word)

export const wordOf = (bits: readonly number[]): number => bits.reduce((word, bit) => word | (1 << bit), 0)

export const wordsOf: (shape: Shape) => Int32Array = memoize(({ cells, height }: Shape) =>
  Int32Array.from({ length: height }, (_, row) => wordOf(cells.filter(({ y }) => y === row).map(({ x }) => x))),
)

/** The rules, on positions in bits. */
export class Field {
  readonly width: number
  readonly height: number
  readonly fullRow: number
  /** Where in a position the lines and the hand are. */
  readonly linesAt: number
  readonly handAt: number
  readonly drops: boolean
  readonly goal: Board['goal']

  constructor(private readonly board: Board) {
    const { width, height } = sizeOfRows(board.rows)
    this.width = width
    this.height = height
    this.fullRow = (1 << width) - 1
    this.linesAt = 2 * height
    this.handAt = 2 * height + 1
    this.drops = board.mode === 'drop'
    this.goal = board.goal
  }

  positionOf({ rows, lines, hand }: State): Position {
    const words = (test: (mark: string) => boolean): number[] =>
      rows.map((row) => wordOf([...row].flatMap((mark, x) => (test(mark) ? [x] : []))))
    return Int32Array.from([
      ...words((mark) => mark !== EMPTY),
      ...words((mark) => mark === GEM && this.goal === 'gems'),
      this.goal === 'lines' ? this.board.lines - lines : 0,
      wordOf(hand),
    ])
  }

  fits(position: Position, shape: Int32Array, x: number, y: number): boolean {
    for (let row = Math.max(0, -y); row < shape.length; row++)
      if ((position[y + row] ?? 0) & ((shape[row] ?? 0) << x)) return false
    return true
  }

  /** The row at which a dropped shape's top comes to rest. It is negative if the shape sticks out. */
  restingRow(position: Position, shape: Int32Array, x: number): number {
    let top = 0
    while (top < this.height && position[top] === 0) top++
    let y = top - shape.length
    while (y + shape.length < this.height && this.fits(position, shape, x, y + 1)) y++
    return y
  }

  /** Adds the shape, and clears the lines that it fills. */
  put(position: Position, shape: Int32Array, x: number, y: number): void {
    const { height, fullRow, linesAt } = this
    for (let row = 0; row < shape.length; row++) position[y + row] = (position[y + row] ?? 0) | ((shape[row] ?? 0) << x)
    let columns = this.drops ? 0 : fullRow
    for (let row = 0; row < height && columns; row++) columns &= position[row] ?? 0
    let lines = bitCount(columns)
    for (let row = y; row < y + shape.length; row++) {
      if (position[row] !== fullRow) continue
      lines++
      if (this.drops) position.copyWithin(1, 0, row).copyWithin(height + 1, height, height + row)
      const emptied = this.drops ? 0 : row
      position[emptied] = 0
      position[height + emptied] = 0
    }
    if (columns) for (let row = 0; row < linesAt; row++) position[row] = (position[row] ?? 0) & ~columns
    if (this.goal === 'lines') position[linesAt] = (position[linesAt] ?? 0) - lines
  }

  /** The words that hold what must be cleared start here. */
  get targetsAt(): number {
    return this.goal === 'gems' ? this.height : 0
  }

  isWon(position: Position): boolean {
    if (this.goal === 'lines') return (position[this.linesAt] ?? 0) <= 0
    for (let row = 0; row < this.height; row++) if (position[this.targetsAt + row]) return false
    return true
  }
}
