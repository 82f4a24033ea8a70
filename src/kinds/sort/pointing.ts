import type { Gesture, Lesson, Part } from '@/core/kind'
import { message } from '@/core/messages/message'
import { type Board, hasLock, shapeOf, type Tube } from './board'
import { isHidden } from './colours'
import { boxOf } from './layout'
import type { Move, State } from './rules'

function sortOf(tube: Tube): string {
  if (hasLock(tube)) return 'locked tubes'
  return [...tube.layers].some(isHidden) ? 'tubes with hidden layers' : 'plain tubes'
}

/** A tube's id is its number on the screen. */
export const partOf = (tube: number): string => String(tube + 1)

export function parts({ tubes }: Board): Part[] {
  return tubes.map((tube, at) => ({
    id: partOf(at),
    name: message('sort.tube', { number: at + 1 }),
    sort: sortOf(tube),
  }))
}

/** It names only the tubes, since how much would pour can depend on a hidden layer. */
export function gesture(board: Board, _state: State, { from, to }: Move): Gesture {
  const [source, target] = [boxOf(board, from), boxOf(board, to)]
  return {
    part: partOf(from),
    path: [{ x: target.x - source.x, y: target.y - source.y + (target.height - source.height) / 2 }],
    words: message(board.style === 'ball' ? 'sort.moveBall' : 'sort.pour', { from: from + 1, to: to + 1 }),
    related: [partOf(to)],
  }
}

/** Tubes are known by their places, so a step holds only while the same tubes are in them. */
export function premiseOf(board: Board, state: State, { target, move }: Lesson<Move>): unknown {
  const shapes = board.tubes.map(shapeOf)
  return [Number(target) - 1, ...(move ? [move.from, move.to] : [])].map((tube) => `${shapes[tube]} ${state[tube]}`)
}
