import { sameCell } from '@/core/grid'
import { findRoute } from '../../shared/sliding/moving'
import { goalOf, type Layout } from '../layout'
import { arranged, costOf, type Move, type State } from '../rules'
import { cornersAlong, searchFewerPieces } from './fewer-pieces'
import { shortestSolution } from './search'

/**
 * The last resort: some solution, though perhaps not a shortest one. It takes the route that the goal piece would have
 * on an empty board, and solves the way to each next cell of it as a small puzzle of its own.
 */
export function solveInStages(layout: Layout, budget: number): Move[] | undefined {
  const goal = goalOf(layout)!
  const alone = { ...layout, parts: layout.parts.filter((part) => part === goal || part.motion === 'wall') }
  const route = findRoute(alone, {}, { piece: goal.id, to: layout.target! })
  const state: Record<string, Move['to']> = {}
  const solution: Move[] = []
  let nodes = budget
  for (const target of cornersAlong(route ?? [])) {
    // A step is one move in every metric, and there are far fewer of them to try.
    const stage: Layout = { ...arranged(layout, state), target, metric: 'step' }
    const relaxed = searchFewerPieces(stage, { nodes })
    nodes -= relaxed.nodes
    const outcome = relaxed.type === 'gave-up' ? shortestSolution(stage, { nodes }) : relaxed
    if (outcome.type !== 'solved') return undefined
    if (outcome !== relaxed) nodes -= outcome.nodes
    for (const move of outcome.solution) {
      state[move.piece] = move.to
      solution.push(move)
      if (move.piece === goal.id && sameCell(move.to, layout.target!)) return shorten(layout, solution)
    }
  }
  return undefined
}

/** Joins two moves of one piece into one, wherever the moves between them allow it. */
function shorten(layout: Layout, found: readonly Move[]): Move[] {
  const solution = [...found]
  let state: State = {}
  for (let index = 0; index < solution.length; ) {
    const move = solution[index]!
    const next = solution.findIndex((later, at) => at > index && later.piece === move.piece)
    const [second, between] = [solution[next], solution.slice(index + 1, next)]
    const joined =
      second &&
      [
        [second, ...between],
        [...between, second],
      ].find((moves) => areLegal(layout, state, moves))
    if (joined) solution.splice(index, next - index + 1, ...joined)
    else {
      state = { ...state, [move.piece]: move.to }
      index++
    }
  }
  return solution
}

function areLegal(layout: Layout, from: State, moves: readonly Move[]): boolean {
  const state = { ...from }
  return moves.every((move) => {
    const route = findRoute(layout, state, move)
    state[move.piece] = move.to
    return route !== undefined && costOf(layout, route) === 1
  })
}
