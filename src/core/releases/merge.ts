import { isRecord, isSameJson } from '../text/json'
import { baseOf, byAge, type Release, rebased, releasesIn } from './store'

type Stored = readonly unknown[]

/**
 * Keeps every release that either side made, and drops one that either deleted. If both renamed one, our name stays. A
 * release whose base the other side deleted is written again, so nothing is lost and nothing is a conflict.
 */
export function mergeReleases(base: Stored, ours: Stored, theirs: Stored): unknown[] {
  const find = (side: Stored, { id }: Release): Release | undefined => releasesIn(side).find((each) => each.id === id)
  const kept: [Release, Stored, string][] = []
  for (const mine of releasesIn(ours)) {
    const [old, yours] = [find(base, mine), find(theirs, mine)]
    if (yours && isSameJson(mine.stored, old?.stored) && !isSameJson(mine.stored, yours.stored))
      kept.push([yours, theirs, yours.name])
    else if (!old || yours) kept.push([mine, ours, yours && old?.name === mine.name ? yours.name : mine.name])
  }
  for (const yours of releasesIn(theirs))
    if (!find(ours, yours) && !find(base, yours)) kept.push([yours, theirs, yours.name])
  kept.sort(([left], [right]) => byAge(left, right))
  let merged: unknown[] = ours.filter((each) => !isRecord(each))
  for (const [release, side, name] of kept) {
    const isOrphan = release.stored.base !== undefined && !baseOf(release, merged)
    const stored = isOrphan ? rebased(release, side, merged) : release.stored
    merged = [...merged, name === release.name ? stored : { ...stored, name }]
  }
  return merged
}
