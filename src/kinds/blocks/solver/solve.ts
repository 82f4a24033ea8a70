import type { Budget, Verdict } from '@/core/kind'
import { piecesOf } from '../../shared/sliding/layout'
import type { Layout } from '../layout'
import type { Move } from '../rules'
import { searchFewerPieces } from './fewer-pieces'
import { type Limits, type SearchSummary, shortestSolution } from './search'
import { solveInStages } from './stages'

/** Enough to settle a crowded board such as Klotski outright. More than this means that the board is roomy. */
const CROWDED_NODES = 100_000

export function solve(layout: Layout, budget: Budget): Verdict<Move> {
  const outcome = search(layout, budget)
  if (outcome.type === 'solved') return { type: 'solved', solution: outcome.solution, optimal: true }
  if (outcome.type === 'exhausted') return { type: 'unsolvable' }
  const solution = solveInStages(layout, budget.nodes)
  return solution ? { type: 'solved', solution, optimal: solution.length === outcome.atLeast } : { type: 'unknown' }
}

/** A piece is named only when that is proven, so a small budget names fewer. */
export function idlePieces(layout: Layout, solution: readonly Move[], budget: Budget): string[] {
  // A piece that the solution moves cannot be idle, since removing it would shorten the solution.
  const movers = new Set(solution.map((move) => move.piece))
  const bystanders = piecesOf(layout).filter((piece) => !piece.isGoal && !movers.has(piece.id))
  const limits = { nodes: Math.ceil(budget.nodes / Math.max(1, bystanders.length / 4)), moves: solution.length - 1 }
  return bystanders
    .filter(
      (piece) =>
        search({ ...layout, parts: layout.parts.filter((part) => part !== piece) }, limits).type === 'exhausted',
    )
    .map((piece) => piece.id)
}

export function search(layout: Layout, limits: Limits): SearchSummary {
  const first = shortestSolution(layout, { ...limits, nodes: Math.min(limits.nodes, CROWDED_NODES) })
  if (first.type !== 'gave-up') return first
  const relaxed = searchFewerPieces(layout, limits)
  if (relaxed.type !== 'gave-up') return relaxed
  const whole = limits.nodes > CROWDED_NODES ? shortestSolution(layout, limits) : first
  return { ...whole, atLeast: Math.max(whole.atLeast, relaxed.atLeast) }
}
