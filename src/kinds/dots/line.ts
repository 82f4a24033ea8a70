import { type Cell, isInside, sameCell } from '@/core/grid'
import { type Board, indexOf, sizeOf } from '../shared/matching/board'
import type { State } from '../shared/matching/state'

/** The dots in the order that they are linked. A loop ends on one that it has passed. */
export type Path = readonly Cell[]

export interface Move {
  readonly path: Path
}

/** From 1, or 0 where there is no dot. */
export function colourAt(board: Board, state: State, cell?: Cell): number {
  return cell && isInside(cell, sizeOf(board)) ? (state.gems[indexOf(board, cell)] ?? 0) : 0
}

/** Where the path's last dot first comes in it. */
function returnOf(path: Path): number {
  const last = path.at(-1)
  return last ? path.findIndex((cell) => sameCell(cell, last)) : -1
}

export function isLoop(path: Path): boolean {
  return returnOf(path) < path.length - 1
}

/** The path once the player has gone on to a cell: longer, or shorter for a step back. Nothing if it cannot go there. */
export function steppedTo(board: Board, state: State, path: Path, cell: Cell): Path | undefined {
  const [last, before] = [path.at(-1), path.at(-2)]
  const colour = colourAt(board, state, cell)
  if (!last) return colour ? [cell] : undefined
  if (before && sameCell(before, cell)) return path.slice(0, -1)
  const isBeside = Math.abs(cell.x - last.x) + Math.abs(cell.y - last.y) === 1
  return isBeside && colour === colourAt(board, state, last) && !isLoop(path) ? [...path, cell] : undefined
}

const order = (one?: Cell, other?: Cell): number => (one && other ? one.y - other.y || one.x - other.x : 0)

/** One way to draw it, whichever end the player began at. A loop loses its tail, and runs clockwise from its top left. */
export function usualWay(path: Path): Path {
  if (!isLoop(path)) return order(path[0], path.at(-1)) < 0 ? path : [...path].reverse()
  const ring = path.slice(returnOf(path), -1)
  const first = ring.findIndex((cell) => ring.every((other) => order(cell, other) <= 0))
  const turned = [...ring.slice(first), ...ring.slice(0, first + 1)]
  return order(turned[1], turned.at(-2)) < 0 ? turned : turned.reverse()
}
