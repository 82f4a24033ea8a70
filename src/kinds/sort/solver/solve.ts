import type { Budget, Verdict } from '@/core/kind'
import type { Board } from '../board'
import type { Move, State } from '../rules'
import { Model } from './model'
import { search } from './search'

/** If the proof runs out of budget, quicker searches get this share of it again, the most careful first. */
const HASTY_SHARE = 0.1
const HASTY_WEIGHTS = [2, 8]

export function solve(board: Board, from: State, { nodes }: Budget): Verdict<Move> {
  const model = new Model(board)
  const tubes = model.read(from)
  const { solution, isExhausted, least } = search(model, tubes, nodes, 1)
  if (solution) return { type: 'solved', solution, optimal: true }
  if (isExhausted) return { type: 'unsolvable' }
  for (const weight of HASTY_WEIGHTS) {
    const { solution } = search(model, tubes, nodes * HASTY_SHARE, weight)
    if (solution) return { type: 'solved', solution, optimal: solution.length === least }
  }
  return { type: 'unknown' }
}
