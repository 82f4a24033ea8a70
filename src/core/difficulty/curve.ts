import type { Level, Project } from '../project/schema'
import type { Proof } from '../proof'
import { entriesOf } from '../story/needs'
import { needsMetBy } from '../story/tag-names'
import { tagKey } from '../story/tags'

/** A spike is this many points above each of the few levels before it. */
export const SPIKE = 15
const RECENT = 3
/** A device is rated by its length alone, because the hard part, finding the answer, happens outside the level. */
const POINTS_PER_INPUT = 3
const HARDEST_DEVICE = 40

export function measuredDifficulty(proof: Proof | undefined): number | undefined {
  if (proof?.type !== 'solved') return undefined
  return Math.round(proof.insight?.difficulty ?? Math.min(HARDEST_DEVICE, proof.moves * POINTS_PER_INPUT))
}

/** Returns undefined for a draft, or for a level that has neither a solution nor an override. */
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
 * Sorts levels easiest first. Pinned levels and those with no difficulty keep their places. A level that needs a flag
 * comes after the first level in the pack that sets it, and after those that lead to a game flag.
 */
export function suggestOrder(
  levels: readonly Level[],
  rate: (level: Level) => number | undefined,
  gameFlags: Project['gameFlags'] = [],
): Level[] {
  const stays = (level: Level): boolean => level.keepsPlace || rate(level) === undefined
  const flagsSetBy = ({ config }: Level): string[] => [config.onSolveFlag, config.onFailFlag].flatMap(needsMetBy)
  const unset = new Set(levels.flatMap(flagsSetBy))
  const isReady = (flag: string, known = new Map<string, boolean>()): boolean => {
    const ways = entriesOf({ gameFlags }, flag)
    if (ways.length === 0) return !unset.has(tagKey(flag))
    // It counts as not ready while it is being asked about, which ends a cycle.
    if (!known.has(flag))
      known.set(flag, false).set(
        flag,
        ways.some(({ requires }) => requires.every((need) => isReady(need, known))),
      )
    return known.get(flag) === true
  }
  const free = levels.filter((level) => !stays(level)).sort((left, right) => (rate(left) ?? 0) - (rate(right) ?? 0))
  return levels.map((present) => {
    const ready = stays(present) ? -1 : free.findIndex(({ config }) => isReady(config.requiredFlag))
    const level = stays(present) ? present : (free.splice(Math.max(0, ready), 1)[0] ?? present)
    for (const flag of flagsSetBy(level)) unset.delete(flag)
    return level
  })
}
