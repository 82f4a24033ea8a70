import { memoize } from '@/core/memo'
import type { Board } from '../../shared/matching/board'
import { type Dealer, dealOpening } from '../../shared/matching/solver/deal'
import { AXES, STRIDE } from '../../shared/matching/solver/layout'

export const dealer: Dealer = {
  // Dots never clear by themselves.
  wouldMatch: () => false,
  hasMove: ({ gems, layout }) =>
    layout.spots.some((spot) => gems[spot] && (gems[spot + 1] === gems[spot] || gems[spot + STRIDE] === gems[spot])),
  roomForMove({ layout, blockers }): number[] | undefined {
    const open = layout.spots.filter((spot) => !blockers[spot])
    return open.flatMap((spot) => AXES.map((step) => [spot, spot + step])).find((pair) => open.includes(pair[1]!))
  },
}

export const openingOf = memoize((board: Board) => dealOpening(dealer, board))
