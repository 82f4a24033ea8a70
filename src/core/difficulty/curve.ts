import type { Level } from '../project/schema'
import type { Proof } from '../proof'
import { needsMetBy } from '../story/tag-names'
import { tagKey } from '../story/tags'

/** A spike is this many points above each of the few levels before it. */
export const SPIKE = 15
const RECENT = 3
/** A device has no measure but its length: what is hard is finding the answer, and that is outside the level. */
const POINTS_PER_INPUT = 3
const HARDEST_DEVICE = 40

export function measuredDifficulty(proof: Proof | undefined): number | undefined {
  if (proof?.type !== 'solved') return undefined
  return Math.round(proof.insight?.difficulty ?? Math.min(HARDEST_DEVICE, proof.moves * POINTS_PER_INPUT))
}

/** Nothing for a draft, or for a level that has neither a solution nor an override. */
export function difficultyOf(level: Level, proof: Proof | undefined): number | undefined {
  return level.draft ? undefined : level.difficultyOverride || measuredDifficulty(proof)
}

export function findSpikes(curve: readonly (number | undefined)[]): Set<number> {
  const spikes = new Set<number>()
  let recent: number[] = []
  for (const [index, value] of curve.entries()) {
    if (value === undefined) continue
    if (recent.length > 0 && value - Math.max(...recent) >= SPIKE) spikes.add(index)
    recent = [...recent, value].slice(-RECENT)
  }
  return spikes
}

/**
 * Easiest first, around the levels that stay: those that are pinned or have no difficulty. A level waits for the first
 * one in the pack that sets its required flag.
 */
export function suggestOrder(levels: readonly Level[], rate: (level: Level) => number | undefined): Level[] {
  const stays = (level: Level): boolean => level.keepsPlace || rate(level) === undefined
  const flagsSetBy = ({ config }: Level): string[] => [config.onSolveFlag, config.onFailFlag].flatMap(needsMetBy)
  const unset = new Set(levels.flatMap(flagsSetBy))
  const free = levels.filter((level) => !stays(level)).sort((left, right) => (rate(left) ?? 0) - (rate(right) ?? 0))
  return levels.map((present) => {
    const ready = stays(present) ? -1 : free.findIndex(({ config }) => !unset.has(tagKey(config.requiredFlag)))
    const level = stays(present) ? present : (free.splice(Math.max(0, ready), 1)[0] ?? present)
    for (const flag of flagsSetBy(level)) unset.delete(flag)
    return level
  })
}
