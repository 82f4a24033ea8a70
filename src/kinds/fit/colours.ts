import { cellKey, DIRECTIONS, plus } from '@/core/grid'
import { memoize } from '@/core/memo'
import { HUES } from '../shared/polyomino/hues'
import { cellsAt } from '../shared/polyomino/shape'
import type { Board } from './board'
import { cutOf } from './model'

/** Each hue is plain, darker or lighter. */
export const COLOUR_COUNT = 3 * HUES

/** The pieces that each one touches in the designer's cut. */
function neighboursIn(board: Board): Set<number>[] {
  const covered = cutOf(board).map((spot) => (spot ? cellsAt(spot.shape, spot.to) : []))
  const owners = new Map(covered.flatMap((cells, piece) => cells.map((cell) => [cellKey(cell), piece] as const)))
  return covered.map((cells, piece) => {
    const beside = cells.flatMap((cell) => DIRECTIONS.flatMap((step) => owners.get(cellKey(plus(cell, step))) ?? []))
    return new Set(beside.filter((other) => other !== piece))
  })
}

/**
 * The number of each piece's colour. Any two may touch in play, so all differ while there are colours enough. After
 * that, those that touch in the cut do.
 */
export const coloursOf: (board: Board) => readonly number[] = memoize((board: Board) => {
  if (board.pieces.length <= COLOUR_COUNT) return [...board.pieces.keys()]
  const colours: number[] = []
  // The most crowded choose first, or no colour might be left for them.
  for (const [piece, beside] of [...neighboursIn(board).entries()].sort(
    ([, one], [, other]) => other.size - one.size,
  )) {
    const taken = new Set([...beside].map((other) => colours[other]))
    let step = 0
    while (step < COLOUR_COUNT && taken.has((piece + step) % COLOUR_COUNT)) step++
    colours[piece] = (piece + step) % COLOUR_COUNT
  }
  return colours
})
