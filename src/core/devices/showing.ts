import type { Code } from './presses'

/** Milliseconds for the player to find the device before it plays. */
export const LEAD_IN = 800
/** Milliseconds between the steps of an answer that has no rhythm. */
export const UNTIMED_GAP = 600

export function secondsToShow({ answer, rhythm }: Code): number {
  return (LEAD_IN + (rhythm?.offsets.at(-1) ?? (answer.length - 1) * UNTIMED_GAP)) / 1000
}
