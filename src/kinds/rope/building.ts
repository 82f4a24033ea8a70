import type { Cell } from '@/core/grid'
import { type Board, isSlab, type Piece, type Role } from './board'

export type Draft = Omit<Piece, 'id'>

const SIZES: Readonly<Record<Role, readonly [width: number, height: number]>> = {
  rope: [500, 500],
  bubble: [1200, 1200],
  blower: [1000, 1000],
  pickup: [600, 600],
  spikes: [2000, 400],
  rock: [2400, 400],
  bumper: [1600, 400],
}

/** A piece of the usual size. */
export function draft(role: Role, x: number, y: number, more: Partial<Draft> = {}): Draft {
  const [width, height] = SIZES[role]
  return { role, shape: isSlab(role) ? 'box' : 'ball', x, y, width, height, turn: 0, ...more }
}

export function boardOf(load: Cell, goal: Cell, drafts: readonly Draft[], more: Partial<Board> = {}): Board {
  const pieces = drafts.map((each, index) => ({ id: index + 1, ...each }))
  return { width: 8000, height: 10_000, needs: 3, load: { ...load }, goal: { ...goal }, pieces, ...more }
}
