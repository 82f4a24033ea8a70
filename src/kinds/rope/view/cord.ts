import type { Cell } from '@/core/grid'
import { distanceTo } from '../../shared/physics/geometry'
import { distanceBetween } from '../board'

const LINKS = 12
/** How near a finger must pass, in millimetres. */
const EDGE = 110

/** The points of a rope as it hangs. Only its ends and its length take part in the rules. */
export function cordOf(pin: Cell, end: Cell, length: number): Cell[] {
  const span = distanceBetween(pin, end)
  const spare = Math.max(0, length - span)
  const sag = Math.sqrt((3 * span * spare) / 8 + (spare * spare) / 4)
  // An upright rope bows to one side, or its slack would not show.
  const bow = 0.5 * (1 - Math.abs(end.x - pin.x) / (span || 1)) * (end.x < pin.x ? 1 : -1)
  return Array.from({ length: LINKS + 1 }, (_, link) => {
    const share = link / LINKS
    const drop = 4 * sag * share * (1 - share)
    return { x: pin.x + (end.x - pin.x) * share + drop * bow, y: pin.y + (end.y - pin.y) * share - drop }
  })
}

/** How far along a swipe it first touches the cord, from 0 to 1. */
export function crossingOf(cord: readonly Cell[], from: Cell, to: Cell): number | undefined {
  const looks = Math.ceil(distanceBetween(from, to) / EDGE) || 1
  for (let look = 0; look <= looks; look++) {
    const share = look / looks
    const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }
    const touches = (at: Cell, link: number): boolean =>
      Math.abs(distanceTo({ points: [at, cord[link + 1] ?? at], radius: 0 }, point)) <= EDGE
    if (cord.some(touches)) return share
  }
  return undefined
}
