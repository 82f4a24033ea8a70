import { toMilliseconds } from '../devices/rhythm'
import type { Kind } from '../kind'
import type { Level, Settings } from '../project/schema'
import type { Proof } from '../proof'

/** A level's pars once "auto" is settled. 0 means none. */
export interface Pars {
  readonly moves: number
  readonly seconds: number
}

export const TWO_STAR_FACTOR = 1.5

/** The automatic par, or nothing while the level has no known solution. */
export function autoPar(proof: Proof | undefined, { parSlack }: Settings): number | undefined {
  if (proof?.type !== 'solved') return undefined
  const moves = proof.insight?.par ?? proof.moves
  // Rounded first: 1.1% of 3,000 is 33.00000000000001 in floating point, which must not become 34.
  return moves + Math.ceil(Number(((moves * parSlack) / 100).toFixed(6)))
}

export function doesTimeCount({ parMoves }: Level, { timeStars }: Settings): boolean {
  return timeStars === 'best' || (timeStars === 'fallback' && parMoves === 0)
}

/** The par time is 0 wherever the project's settings say that time does not count. */
export function resolvePars(level: Level, proof: Proof | undefined, settings: Settings): Pars {
  return {
    moves: level.parMoves === 'auto' ? (autoPar(proof, settings) ?? 0) : level.parMoves,
    seconds: doesTimeCount(level, settings) ? level.parTime : 0,
  }
}

/** Times are compared in whole milliseconds: in floating point, 1.05 is more than one and a half times 0.7. */
export function starsFor(pars: Pars, moves: number, seconds: number): number {
  return Math.max(starsAgainst(pars.moves, moves), starsAgainst(toMilliseconds(pars.seconds), toMilliseconds(seconds)))
}

function starsAgainst(par: number, taken: number): number {
  if (par <= 0) return 1
  if (taken <= par) return 3
  return taken <= par * TWO_STAR_FACTOR ? 2 : 1
}

/** Only some kinds score by moves. On a device or a grid to fill in, the number of moves shows no skill. */
export function countsMoves(kind: Kind | undefined): boolean {
  return !kind || kind.levelDefaults.parMoves === 'auto'
}
