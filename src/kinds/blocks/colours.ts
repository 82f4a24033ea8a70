import { DIRECTIONS, plus } from '@/core/grid'
import { memoize } from '@/core/memo'
import { partAt, piecesOf } from '../shared/sliding/layout'
import { LETTERS } from '../shared/sliding/rows'
import type { Layout, Part } from './layout'

export const COLOUR_COUNT = 16

/** The colour that a letter has unless another piece is in the way. */
export const ownColourOf = (letter: string): number => Math.max(0, LETTERS.indexOf(letter)) % COLOUR_COUNT

/** The pieces that must not have a piece's colour. While there are colours enough, that is all the others. */
function rivalsIn(layout: Layout, pieces: readonly Part[]): (piece: Part) => Part[] {
  return memoize((piece: Part): Part[] => {
    if (pieces.length <= COLOUR_COUNT) return pieces.filter((other) => other !== piece)
    const beside = new Set(piece.cells.flatMap((cell) => DIRECTIONS.map((step) => partAt(layout, plus(cell, step)))))
    return pieces.filter((other) => other !== piece && beside.has(other))
  })
}

/**
 * The number of each ordinary piece's colour, by its letter. It goes by where the pieces start, so play changes none.
 * Only a piece whose own colour is taken gets another, so an edit changes few.
 */
export const coloursOf = memoize((layout: Layout): ReadonlyMap<string, number> => {
  const pieces = piecesOf(layout).filter(({ isGoal }) => !isGoal)
  const rivalsOf = rivalsIn(layout, pieces)
  const colours = new Map<string, number>()
  const give = (piece: Part, tries: number): void => {
    for (let step = 0; step < tries && !colours.has(piece.id); step++) {
      // Counting down reaches the colours of late letters first, which new pieces are the last to ask for.
      const colour = step === 0 ? ownColourOf(piece.id) : COLOUR_COUNT - step
      if (rivalsOf(piece).every(({ id }) => colours.get(id) !== colour)) colours.set(piece.id, colour)
    }
  }
  const paint = (group: readonly Part[]): void => {
    // A piece with a rival for every colour chooses first, or none might be left for it.
    const crowded = group.filter(
      (piece) => rivalsOf(piece).filter((each) => group.includes(each)).length >= COLOUR_COUNT,
    )
    if (crowded.length > 0 && crowded.length < group.length) paint(crowded)
    for (const tries of [1, COLOUR_COUNT + 1]) for (const piece of group) give(piece, tries)
  }
  paint(pieces)
  return colours
})
