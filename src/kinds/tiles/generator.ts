import type { Choices, Generator, Range } from '@/core/generation/generator'
import { Random } from '@/core/random'
import { withRandomSlides } from './arrange'
import { type Board, inOrder } from './board'
import { measureBriefly } from './solver/solve'

const THREE = { width: 3, height: 3, most: 30, from: 6, to: 24 }
const SIZES = [
  THREE,
  { width: 4, height: 4, most: 55, from: 10, to: 45 },
  { width: 5, height: 5, most: 50, from: 10, to: 40 },
  { width: 4, height: 3, most: 44, from: 8, to: 36 },
  { width: 3, height: 2, most: 20, from: 4, to: 16 },
]
const MAX_ROUNDS = 3000
const MAX_POSITIONS = 8_000_000

type Option = (typeof SIZES)[number]

const valueOfSize = ({ width, height }: Option): string => `${width}x${height}`
const labelOf = ({ width, height }: Option): string => `${width} × ${height}`
const sizeOf = (options: Choices): Option => SIZES.find((size) => valueOfSize(size) === options.size) ?? THREE

/** Walks away from the goal by as many slides as are still wanted, and keeps each walk that ends no further off. */
function generate(target: number, options: Choices, seed: string): Board | undefined {
  const random = new Random(seed)
  const { width, height, most } = sizeOf(options)
  const wanted = Math.min(target, most)
  let best = { board: inOrder({ width, height, goal: 'blank-last' }), moves: 0 }
  for (let round = 0, spent = 0; round < MAX_ROUNDS && spent < MAX_POSITIONS && best.moves !== wanted; round++) {
    // Extra slides escape positions from which every single slide leads nearer to the goal.
    const slides = Math.abs(wanted - best.moves) + 2 * random.below(1 + (round % 8))
    const board = withRandomSlides(best.board, slides, random)
    const { moves, visited } = measureBriefly(board)
    spent += visited
    if (moves && (best.moves === 0 || Math.abs(wanted - moves) <= Math.abs(wanted - best.moves)))
      best = { board, moves }
  }
  return best.moves > 0 ? best.board : undefined
}

export const generator: Generator<Board> = {
  measure: 'Moves',
  options: [
    { id: 'size', label: 'Size', choices: SIZES.map((size) => ({ value: valueOfSize(size), label: labelOf(size) })) },
  ],
  range(options): Range {
    const { most, from, to } = sizeOf(options)
    return { least: 1, most, from, to }
  },
  // An easy board has most of its tiles at home.
  look: ({ tiles }) => tiles.flatMap((tile, cell) => (tile === (cell + 1) % tiles.length ? [] : `${cell} ${tile}`)),
  generate,
}
