import { piecesOf } from '../../shared/sliding/layout'
import type { Layout } from '../layout'
import type { Move } from '../rules'
import { BreadthFirst } from './breadth-first'
import { compile, type Model, NONE } from './model'

/** A position with a longer key than this is charged as several nodes, so that a budget also bounds memory. */
const WORDS_PER_NODE = 8

export interface Limits {
  readonly nodes: number
  /** Longer solutions are not looked for. */
  readonly moves?: number
}

/** No solution has fewer moves than `atLeast`. */
export type SearchSummary = { readonly nodes: number; readonly atLeast: number } & (
  | { readonly type: 'solved'; readonly solution: Move[] }
  | { readonly type: 'exhausted' | 'gave-up' }
)

/** Breadth-first, so the first solution found is a shortest one. */
export function shortestSolution(layout: Layout, limits: Limits): SearchSummary {
  const model = compile(layout)
  if (model.goal === NONE) return { type: 'exhausted', nodes: 0, atLeast: 0 }
  if (model.start.includes(model.goal)) return { type: 'solved', solution: [], nodes: 0, atLeast: 0 }
  const search = new BreadthFirst(model, layout.metric, model.goal, limits.nodes / nodeCost(model))
  const type = search.run(limits.moves)
  const nodes = search.positions.size * nodeCost(model)
  if (type !== 'solved') return { type, nodes, atLeast: search.depth + 1 }

  // The search knows only shapes, so follow the pieces to learn which one makes each move.
  const standing = model.start.slice()
  const solution = search.positions.movesTo(search.positions.size - 1).map(([from, to]): Move => {
    const mover = standing.indexOf(from)
    standing[mover] = to
    return { piece: piecesOf(layout)[mover]!.id, to: model.corners[to]! }
  })
  return { type, solution, nodes, atLeast: solution.length }
}

/** Every metric reaches the same positions, and single steps repeat the least work. */
export function countPositions(layout: Layout, nodes: number): { total: number; complete: boolean } {
  const model = compile(layout)
  const search = new BreadthFirst(model, 'step', NONE, nodes / nodeCost(model))
  const complete = search.run() === 'exhausted'
  return { total: search.positions.size, complete }
}

function nodeCost(model: Model): number {
  return Math.ceil(model.keyWords / WORDS_PER_NODE)
}
