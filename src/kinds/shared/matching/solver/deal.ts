import { allCells, type Board, blockerAt, fixedAt, jellyAt, MAX_COLOURS } from '../board'
import { COLOUR, type State } from '../state'
import { Dice } from './dice'
import { cellOf, layoutOf } from './layout'
import { Position } from './position'

const TRIES = 100

/** What a kind asks of a deal. */
export interface Dealer {
  /** Whether a gem of this colour at the spot would clear with no move made. */
  wouldMatch(gems: Uint8Array, spot: number, colour: number): boolean
  hasMove(position: Position): boolean
  /** Some spots that would make a move if they held one colour. */
  roomForMove(position: Position): number[] | undefined
}

/** Gives the `free` spots colours that leave no match and some move. Only fixed gems or a lack of room can prevent that. */
function deal(
  { wouldMatch, hasMove, roomForMove }: Dealer,
  position: Position,
  free: ReadonlySet<number>,
  dice: Dice,
): void {
  const { gems, layout } = position
  const { colours } = layout.board
  const paint = (spot: number, colour: number): void => {
    gems[spot] = (gems[spot]! & ~COLOUR) | colour
  }
  for (let attempt = 0; attempt < TRIES; attempt++) {
    let isCalm = true
    for (const spot of free) paint(spot, 0)
    for (const spot of layout.grid) {
      // Draw for every cell, so that fixing one cell's gem does not change the others.
      let colour = dice.below(colours) + 1
      if (!free.has(spot)) continue
      for (let tried = 0; tried < colours && wouldMatch(gems, spot, colour); tried++) colour = (colour % colours) + 1
      isCalm &&= !wouldMatch(gems, spot, colour)
      paint(spot, colour)
    }
    if (isCalm && hasMove(position)) return
  }
  // A chequer of two colours has no match, and a few gems of a third make a move.
  const planted = roomForMove(position)
  for (const spot of free) paint(spot, planted?.includes(spot) ? 3 : 1 + ((cellOf(spot).x + cellOf(spot).y) % 2))
}

/** Specials keep their places and their powers. */
export function reshuffle(dealer: Dealer, position: Position, dice: Dice): void {
  const { gems, layout } = position
  deal(dealer, position, new Set(layout.spots.filter((spot) => gems[spot]! & COLOUR)), dice)
}

/** The board as it is painted, with no gems but the fixed ones. */
export function paintedPosition(board: Board): Position {
  const cells = allCells(board)
  return new Position(layoutOf(board)).load({
    gems: cells.map((cell) => fixedAt(board, cell)),
    blockers: cells.map((cell) => blockerAt(board, cell)),
    jelly: cells.map((cell) => jellyAt(board, cell)),
    collected: new Array<number>(MAX_COLOURS).fill(0),
    score: 0,
    random: 0,
  })
}

export function dealOpening(dealer: Dealer, board: Board): State {
  const [position, dice] = [paintedPosition(board), Dice.seeded(board.seed)]
  const { gems, blockers, layout } = position
  deal(dealer, position, new Set(layout.spots.filter((spot) => !gems[spot] && !blockers[spot])), dice)
  return position.save(dice.state)
}
