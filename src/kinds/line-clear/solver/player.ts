import type { Budget } from '@/core/kind'
import { pieceOf } from '../../shared/polyomino/piece'
import type { Board } from '../board'
import { handSize, handStart, queueOf } from '../queue'
import { apply, type Move, type State, start, status } from '../rules'
import { Search } from './search'

/** How many positions the bot keeps in mind in each of its games, and how many pieces it plans for. */
const GAMES = [
  { width: 1, depth: 1 },
  { width: 3, depth: 2 },
  { width: 6, depth: 3 },
  { width: 12, depth: 4 },
  { width: 48, depth: 6 },
  { width: 192, depth: 6 },
]
/** The games after these take more care than a person would, so they are played only until one is won. */
const USUAL_GAMES = 4

/** How much of the queue has been shown after this many pieces. */
const shownAfter = (board: Board, played: number): number => handStart(board, played) + handSize(board) + board.preview

/** The board with the queue cut off where the player's view of it ends. */
function asSeen(board: Board, { played }: State): Board {
  const shown = queueOf(board).slice(0, shownAfter(board, played))
  return { ...board, deal: undefined, pieces: shown.map(({ shape }) => pieceOf(shape.key)) }
}

/** Whether a solution needs a piece that is not shown at the start. */
export function restsOnUnseen(board: Board, solution: readonly Move[]): boolean {
  return solution.some(({ slot = 0 }, played) => handStart(board, played) + slot >= shownAfter(board, 0))
}

/** The best game of a bot that sees what a player sees, or its first in `enough` pieces. Nothing if it loses all. */
export function playUnaided(board: Board, { nodes }: Budget, enough = 0): Move[] | undefined {
  let [best, left] = [undefined as Move[] | undefined, nodes]
  for (const [game, { width, depth }] of GAMES.entries()) {
    if (best && (game >= USUAL_GAMES || best.length <= enough)) break
    const moves: Move[] = []
    let state = start(board)
    while (status(board, state) === 'playing' && moves.length + 1 < (best?.length ?? Number.POSITIVE_INFINITY)) {
      const search = new Search(asSeen(board, state), state, left)
      const [move] = search.plan(width, depth)
      left -= search.spent
      const step = move && apply(board, state, move)
      if (!step || 'rejected' in step) break
      moves.push(move)
      state = step.state
    }
    if (status(board, state) === 'won') best = moves
  }
  return best
}
