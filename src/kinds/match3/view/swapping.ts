import { type Cell, sameCell } from '@/core/grid'
import type { State } from '../../shared/matching/state'
import type { Scene } from '../../shared/matching/view/scenes'
import type { Move } from '../state'

const MILLISECONDS = { slide: 140, refuse: 300 }

/** For the two gems of a swap: from one cell towards the other, by a share of the way. */
export function towards({ from, to }: Move, cell: Cell, share: number): Cell | undefined {
  const other = sameCell(cell, from) ? to : sameCell(cell, to) ? from : undefined
  return other && { x: (other.x - cell.x) * share, y: (other.y - cell.y) * share }
}

/** `share` is how far a finger has already taken the gems. A swap that is refused goes back. */
export function swapping(name: keyof typeof MILLISECONDS, state: State, move: Move, share: number): Scene {
  return {
    state,
    milliseconds: MILLISECONDS[name],
    motionAt: (cell) =>
      towards(move, cell, 1) && { name, from: towards(move, cell, share), to: towards(move, cell, 1) },
  }
}
