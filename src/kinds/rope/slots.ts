import type { Slot } from '@/core/art/skin'
import { COLOUR_ONLY, FLAT, STRETCHED } from '@/core/art/takes'
import { type Board, GOAL, isSlab, LOAD, type Role, withRole } from './board'

export const KEYS = {
  load: 'rope/load',
  goal: 'rope/goal',
  shut: 'rope/goal-shut',
  cord: 'rope/cord',
  ground: 'rope/ground',
  sky: 'rope/sky',
}
const NAMES: Readonly<Record<Role, string>> = {
  rope: 'Pin',
  pickup: 'Pick-up',
  bubble: 'Bubble',
  blower: 'Blower, pointing up',
  spikes: 'Spikes',
  rock: 'Rock',
  bumper: 'Bumper',
}

export function keyOf(role: Role): string {
  return `rope/${role === 'rope' ? 'pin' : role}`
}

export function slots(board: Board): Slot[] {
  const slotOf = (role: Role): Slot => {
    const parts = withRole(board, role).map(({ id }) => String(id))
    return {
      key: keyOf(role),
      label: NAMES[role],
      takes: isSlab(role) ? STRETCHED : FLAT,
      isSpare: parts.length === 0,
      parts,
    }
  }
  return [
    { key: KEYS.load, label: 'Load', takes: FLAT, parts: [LOAD] },
    { key: KEYS.goal, label: 'Goal', takes: FLAT, parts: [GOAL] },
    { key: KEYS.shut, label: 'Goal, shut', takes: FLAT, fallbacks: [KEYS.goal] },
    { key: KEYS.cord, label: 'Rope', takes: COLOUR_ONLY },
    ...(Object.keys(NAMES) as Role[]).map(slotOf),
    { key: KEYS.ground, label: 'Ground', takes: FLAT },
    { key: KEYS.sky, label: 'Sky', takes: FLAT },
  ]
}
