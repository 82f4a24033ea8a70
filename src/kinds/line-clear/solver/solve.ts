import type { Budget, Verdict } from '@/core/kind'
import type { Board } from '../board'
import { queueOf } from '../queue'
import { type Move, type State, status } from '../rules'
import { MOST_WIDTH, Search } from './search'
import { longestWin } from './supply'

const WIDENING = 4

/** Widens the beam, each time looking only for a shorter win, until it leaves nothing out or the budget is spent. */
export function solve(board: Board, from: State, { nodes }: Budget): Verdict<Move> {
  if (status(board, from) === 'won') return { type: 'solved', solution: [], optimal: true }
  const search = new Search(board, from, nodes)
  let best: Move[] | undefined
  for (let width = 1; ; ) {
    const before = search.spent
    const limit = best ? best.length - 1 : queueOf(board).length - from.played
    const { solution, isExhaustive } = search.pass(width, longestWin(board, from, limit))
    best = solution ?? best
    if (isExhaustive) return best ? { type: 'solved', solution: best, optimal: true } : { type: 'unsolvable' }
    // After a win, one more pass is made in any case, since counting cells may prove it for nothing.
    if (!solution && (search.spent >= nodes || width === MOST_WIDTH)) break
    // A pass that the budget cuts off finds nothing, so the last one is made to fit.
    const affordable = (nodes - search.spent) / (search.spent - before)
    const widening = affordable > 1.5 ? Math.min(WIDENING, affordable) : WIDENING
    width = Math.min(MOST_WIDTH, Math.floor(width * widening))
  }
  return best ? { type: 'solved', solution: best, optimal: false } : { type: 'unknown' }
}
