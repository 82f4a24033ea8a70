import { type Cell, lineBetween } from '@/core/grid'
import { cellsAt, partAt, shapeOf } from '../../shared/sliding/layout'
import { findRoute } from '../../shared/sliding/moving'
import type { Layout } from '../layout'
import type { Move } from '../rules'
import { type Limits, type SearchSummary, shortestSolution } from './search'

/**
 * On a roomy board most positions differ only in pieces that do not matter. So this starts with the goal piece alone,
 * and adds back only the pieces that its solution runs into. Removing pieces never makes a puzzle harder, so a solution
 * that avoids the removed pieces is a shortest one, and if the reduced board is unsolvable, so is the full one. It
 * gives up once every piece is back.
 */
export function searchFewerPieces(layout: Layout, limits: Limits): SearchSummary {
  const present = new Set(layout.parts.filter((part) => part.isGoal || part.motion === 'wall'))
  let nodes = 0
  let atLeast = 0
  while (nodes < limits.nodes && present.size < layout.parts.length) {
    const fewer = { ...layout, parts: [...present] }
    const outcome = shortestSolution(fewer, { ...limits, nodes: limits.nodes - nodes })
    nodes += outcome.nodes
    atLeast = Math.max(atLeast, outcome.atLeast)
    if (outcome.type !== 'solved') return { ...outcome, nodes, atLeast }
    const obstacles = sweptCells(fewer, outcome.solution).flatMap((cell) => partAt(layout, cell) ?? [])
    if (obstacles.every((part) => present.has(part))) return { ...outcome, nodes }
    for (const obstacle of obstacles) present.add(obstacle)
  }
  return { type: 'gave-up', nodes, atLeast }
}

export function sweptCells(layout: Layout, solution: readonly Move[]): Cell[] {
  const state: Record<string, Cell> = Object.fromEntries(layout.parts.map((part) => [part.id, shapeOf(part).corner]))
  return solution.flatMap((move) => {
    const piece = layout.parts.find((part) => part.id === move.piece)!
    const route = findRoute(layout, state, move)!
    state[move.piece] = move.to
    return cornersAlong(route).flatMap((corner) => cellsAt(piece, corner))
  })
}

/** Every corner that a route passes, after its first. */
export function cornersAlong(route: readonly Cell[]): Cell[] {
  return route.slice(1).flatMap((corner, index) => lineBetween(route[index]!, corner))
}
