import { cellsAt } from '../../shared/sliding/layout'
import type { Layout, Part } from '../layout'
import { BreadthFirst } from './breadth-first'
import { compile, NONE } from './model'

export interface Farthest {
  /** Absent if the pieces have too many positions, or no winning one. */
  readonly layout?: Layout
  readonly moves: number
  readonly nodes: number
}

/**
 * Of all the positions that the pieces can reach, one that is farthest from a win, or `most` moves from it. Every move
 * can be taken back, so one search outwards from all the winning positions finds it.
 */
export function farthestPosition(layout: Layout, most: number, nodes: number): Farthest {
  const model = compile(layout)
  const search = new BreadthFirst(model, layout.metric, NONE, nodes)
  const { positions } = search
  const isComplete = model.goal !== NONE && search.run() === 'exhausted'
  const all = positions.size
  if (isComplete) positions.restartFrom(model.goal)
  if (!isComplete || positions.size === 0) return { moves: 0, nodes: all }
  search.depth = 0
  search.run(most)
  const last = positions.size - 1
  let moves = 0
  for (let at = last; at >= positions.roots; at = positions.parentOf(at)) moves++
  const pieces = model.groups.flatMap(({ pieces: members, first }): Part[] => {
    let placement = first
    return members.map((piece) => {
      while (!positions.has(last, placement)) placement++
      return { ...piece, cells: cellsAt(piece, model.corners[placement++]!) }
    })
  })
  const walls = layout.parts.filter(({ motion }) => motion === 'wall')
  return { layout: { ...layout, parts: [...pieces, ...walls] }, moves, nodes: all + positions.size }
}
