import { compact } from '../group'
import { type Pars, resolvePars } from '../play/stars'
import type { Proof } from '../proof'
import { formatDuration, plural } from '../text/words'
import type { VersionLevel } from './version-level'

/** A release keeps its automatic pars, so only a project's level needs the solver. */
export const needsProof = ({ level, autoPar }: VersionLevel): boolean =>
  level.parMoves === 'auto' && autoPar === undefined

export function parsOf({ level, context, autoPar }: VersionLevel, proof: Proof | undefined): Pars {
  const pars = resolvePars(level, proof, context.settings)
  return level.parMoves === 'auto' && autoPar !== undefined ? { ...pars, moves: autoPar } : pars
}

export function describePars({ moves, seconds }: Pars): string {
  return compact([moves > 0 && plural(moves, 'move'), seconds > 0 && formatDuration(seconds)]).join(' or ') || 'none'
}
