import { STRIDE } from '../../shared/matching/solver/layout'
import type { Position } from '../../shared/matching/solver/position'
import { COLOUR } from '../../shared/matching/state'
import { LINES, RAINBOW } from '../state'

/** Two spots in one number: the one that is moved, and where to. */
export type Swap = number

export const swapOf = (from: number, to: number): Swap => (from << 8) | to
export const fromOf = (swap: Swap): number => swap >> 8
export const toOf = (swap: Swap): number => swap & 255

/** Whether a gem of this colour at the spot would be in a line of three. */
export function wouldMatch(gems: Uint8Array, spot: number, colour: number): boolean {
  return colour !== 0 && (linesUp(gems, spot, colour, 1) || linesUp(gems, spot, colour, STRIDE))
}

export function isMatched(gems: Uint8Array, spot: number): boolean {
  return wouldMatch(gems, spot, gems[spot]! & COLOUR)
}

/** For two neighbours. */
export function canSwap(gems: Uint8Array, one: number, other: number): boolean {
  const first = gems[one]!
  const second = gems[other]!
  if (first === 0 || second === 0) return false
  if (isCombination(first, second)) return true
  gems[one] = second
  gems[other] = first
  const isMatch = wouldMatch(gems, one, second & COLOUR) || wouldMatch(gems, other, first & COLOUR)
  gems[one] = first
  gems[other] = second
  return isMatch
}

/** Each legal swap once, rightwards or downwards. */
export function swapsOf({ gems, layout: { spots } }: Position, most = Number.POSITIVE_INFINITY): Swap[] {
  const found: Swap[] = []
  for (let index = 0; index < spots.length && found.length < most; index++) {
    const spot = spots[index]!
    if (canSwap(gems, spot, spot + 1)) found.push(swapOf(spot, spot + 1))
    if (canSwap(gems, spot, spot + STRIDE)) found.push(swapOf(spot, spot + STRIDE))
  }
  return found
}

function linesUp(gems: Uint8Array, spot: number, colour: number, step: number): boolean {
  const hasAfter = (gems[spot + step]! & COLOUR) === colour
  if ((gems[spot - step]! & COLOUR) === colour && (hasAfter || (gems[spot - 2 * step]! & COLOUR) === colour))
    return true
  return hasAfter && (gems[spot + 2 * step]! & COLOUR) === colour
}

/** Such a pair goes off when swapped, with no need of a match. */
export function isCombination(first: number, second: number): boolean {
  return first === RAINBOW || second === RAINBOW || ((first & LINES) !== 0 && (second & LINES) !== 0)
}
