import type { Cell } from '@/core/grid'
import type { Board } from '../board'

/** All that changes in play, in millimetres and seconds. A set of pieces has a bit for each, in the board's order. */
export interface Moment {
  tick: number
  x: number
  y: number
  vx: number
  vy: number
  /** The ropes that hold the load, and the bubble that it is in. */
  held: number
  /** The ropes that are cut, the bubbles that are popped and the pick-ups that are taken. */
  spent: number
  taken: number
  ending: Ending | null
}

export type Ending = 'goal' | 'spikes' | 'out'

export function bitOf(index: number): number {
  return 1 << index
}

export function firstMoment({ load, pieces }: Board): Moment {
  const held = pieces.reduce((set, { role, reach }, at) => (role === 'rope' && !reach ? set | bitOf(at) : set), 0)
  return { tick: 0, x: load.x, y: load.y, vx: 0, vy: 0, held, spent: 0, taken: 0, ending: null }
}

/** Only a moment's own fields, always in one order, and never -0, which JSON would lose. */
export function copyOf({ tick, x, y, vx, vy, held, spent, taken, ending }: Readonly<Moment>): Moment {
  return { tick, x: x + 0, y: y + 0, vx: vx + 0, vy: vy + 0, held, spent, taken, ending }
}

export function placeOf({ x, y }: Cell): Cell {
  return { x: Math.round(x) + 0, y: Math.round(y) + 0 }
}
