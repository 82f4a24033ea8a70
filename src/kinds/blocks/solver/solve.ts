import { type Cell, lineBetween } from '@/core/grid'
import type { Budget, Verdict } from '@/core/kind'
import { cellsAt, type Layout, partAt, piecesOf, shapeOf } from '../layout'
import { findRoute, type Move } from '../rules'
import { type Limits, type Outcome, shortestSolution } from './search'

/** Enough to settle a crowded board such as Klotski outright. More than this means that the board is roomy. */
const CROWDED_NODES = 100_000

export function solve(layout: Layout, budget: Budget): Verdict<Move> {
  const outcome = search(layout, budget)
  if (outcome.type === 'solved') return { type: 'solved', solution: outcome.solution, optimal: true }
  return { type: outcome.type === 'exhausted' ? 'unsolvable' : 'unknown' }
}

/** A piece is named only when that is proven, so a small budget names fewer. */
export function idlePieces(layout: Layout, solution: readonly Move[], budget: Budget): string[] {
  // Without a piece that the solution moves, the same solution is shorter.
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

function search(layout: Layout, limits: Limits): Outcome {
  const first = shortestSolution(layout, { ...limits, nodes: Math.min(limits.nodes, CROWDED_NODES) })
  if (first.type !== 'gave-up') return first
  const relaxed = searchFewerPieces(layout, limits)
  return relaxed.type === 'gave-up' && limits.nodes > CROWDED_NODES ? shortestSolution(layout, limits) : relaxed
}

/**
 * On a roomy board most positions differ only in pieces that do not matter. So start with the goal piece alone, and
 * bring back only the pieces that its solution runs into. Removing pieces never makes a puzzle harder: a solution that
 * clears them all is a shortest one for the whole board, and if the few have no solution, neither have the many.
 */
function searchFewerPieces(layout: Layout, limits: Limits): Outcome {
  const present = new Set(layout.parts.filter((part) => part.isGoal || part.motion === 'wall'))
  let nodes = 0
  while (nodes < limits.nodes && present.size < layout.parts.length) {
    const fewer = { ...layout, parts: [...present] }
    const outcome = shortestSolution(fewer, { ...limits, nodes: limits.nodes - nodes })
    if (outcome.type !== 'solved') return outcome
    nodes += outcome.nodes
    const obstacles = sweptCells(fewer, outcome.solution).flatMap((cell) => partAt(layout, cell) ?? [])
    if (obstacles.every((part) => present.has(part))) return outcome
    for (const obstacle of obstacles) present.add(obstacle)
  }
  return { type: 'gave-up', nodes }
}

function sweptCells(layout: Layout, solution: readonly Move[]): Cell[] {
  const state: Record<string, Cell> = Object.fromEntries(layout.parts.map((part) => [part.id, shapeOf(part).corner]))
  return solution.flatMap((move) => {
    const piece = layout.parts.find((part) => part.id === move.piece)!
    const route = findRoute(layout, state, move)!
    state[move.piece] = move.to
    const corners = route.slice(1).flatMap((corner, index) => lineBetween(route[index]!, corner))
    return corners.flatMap((corner) => cellsAt(piece, corner))
  })
}
