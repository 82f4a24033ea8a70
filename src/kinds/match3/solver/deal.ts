import { memoize } from '@/core/memo'
import type { Board } from '../../shared/matching/board'
import { type Dealer, dealOpening } from '../../shared/matching/solver/deal'
import { AXES, STEPS } from '../../shared/matching/solver/layout'
import type { Position } from '../../shared/matching/solver/position'
import { swapsOf, wouldMatch } from './swaps'

/** Three spots that would make a move if they held one colour: two of a line, and a neighbour of its third. */
function roomForMove({ layout, blockers }: Position): number[] | undefined {
  const open = new Set(layout.spots.filter((spot) => !blockers[spot]))
  for (const first of open) {
    for (const axis of AXES) {
      const line = [first, first + axis, first + 2 * axis]
      if (!line.every((spot) => open.has(spot))) continue
      for (const gap of line) {
        const step = STEPS.find((each) => open.has(gap + each) && !line.includes(gap + each))
        if (step) return [...line.filter((spot) => spot !== gap), gap + step]
      }
    }
  }
  return undefined
}

export const dealer: Dealer = { wouldMatch, hasMove: (position) => swapsOf(position, 1).length > 0, roomForMove }

export const openingOf = memoize((board: Board) => dealOpening(dealer, board))
