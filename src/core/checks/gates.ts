import { resolvePars, starsFor } from '../play/stars'
import type { Level, Pack, Project, Settings } from '../project/schema'
import type { Proof } from '../proof'
import { formatNumber, plural } from '../text/words'
import { isMoveLimitTooLow } from './level'
import type { Finding, ProofOf } from './problem'

/** The most stars that a level can give. Doubt counts in its favour, so a gate is reported only when it is certain. */
export function levelWorth(level: Level, proof: Proof | undefined, settings: Settings): number {
  if (level.draft || proof?.type === 'invalid' || proof?.type === 'unsolvable') return 0
  const pars = resolvePars(level, proof, settings)
  if (proof?.type !== 'solved' || !proof.optimal) return level.parMoves === 0 && pars.seconds === 0 ? 1 : 3
  if (proof.moves === 0 || isMoveLimitTooLow(level, proof.moves)) return 0
  return starsFor(pars, proof.moves, 0)
}

export function packWorth(pack: Pack, proofOf: ProofOf, settings: Settings): number {
  return pack.levels.reduce((sum, level) => sum + levelWorth(level, proofOf(level), settings), 0)
}

export function checkGates({ packs, settings }: Project, proofOf: ProofOf): Map<Pack, Finding> {
  const needed = (pack: Pack): number => (pack.locked ? pack.starsToUnlock : 0)
  const findings = new Map<Pack, Finding>()
  let stars = 0
  // A shut pack's stars count towards higher gates, so that one low gate is not reported again on every pack behind it.
  let starsBehindGate = 0
  let shutGate = 0
  for (const pack of [...packs].sort((left, right) => needed(left) - needed(right))) {
    if (needed(pack) > shutGate) [stars, starsBehindGate] = [stars + starsBehindGate, 0]
    const worth = packWorth(pack, proofOf, settings)
    if (stars >= needed(pack)) stars += worth
    else {
      const message = `The pack opens at ${plural(needed(pack), 'star')}, but at most ${formatNumber(stars)} can be earned before it. Lower the number, or add stars to earlier packs.`
      findings.set(pack, { code: 'gate-unreachable', message })
      starsBehindGate += worth
      shutGate = needed(pack)
    }
  }
  return findings
}
