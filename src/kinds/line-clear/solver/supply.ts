import { sizeOfRows } from '@/core/grid'
import { sumOf } from '@/core/group'
import type { Board } from '../board'
import { filledCount } from '../cells'
import { handSize, handStart, queueOf } from '../queue'
import type { State } from '../rules'

/** The most cells that so many more pieces can bring, from a hand whose slots are the bits of a word. */
export function mostCells(board: Board, played: number, hand: number, pieces: number): number {
  const [queue, size, first] = [queueOf(board), handSize(board), handStart(board, played)]
  let [cells, left] = [0, pieces]
  for (let from = first; from < queue.length && left > 0; from += size) {
    const held = queue.slice(from, from + size).filter((_, slot) => from > first || hand & (1 << slot))
    const sizes = held.map(({ shape }) => shape.cells.length).sort((one, other) => other - one)
    cells += sumOf(sizes.slice(0, left))
    left -= sizes.length
  }
  return cells
}

/**
 * The most pieces, up to `limit`, that a win can take. Dropped pieces leave an empty board only when the cells make
 * whole rows.
 */
export function longestWin(board: Board, { rows, played }: State, limit: number): number {
  if (board.mode !== 'drop' || board.goal !== 'empty') return limit
  let [cells, longest] = [filledCount(rows), 0]
  for (const [at, { shape }] of queueOf(board)
    .slice(played, played + limit)
    .entries()) {
    cells += shape.cells.length
    if (cells % sizeOfRows(rows).width === 0) longest = at + 1
  }
  return longest
}
