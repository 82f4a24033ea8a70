import type { Kinds } from '../kind'
import type { Level, Project } from '../project/schema'
import { aspectsChanged, placesIn } from './compare'
import { latestIn } from './store'
import { ships, versionLevelsOf, versionOfRelease } from './version'
import type { Aspect } from './version-level'

/** What has become of a released level. Of several changes, it is the one that matters most to players. */
export type Standing = 'same' | 'removed' | Aspect

/** Returns undefined for a level that is not in the latest release. Moves are not counted. */
export function standingOf(level: Level, project: Project, kinds: Kinds): Standing | undefined {
  const release = latestIn(project.releases)
  const version = release && versionOfRelease(release, project, kinds)
  const before = version && placesIn(version).get(level.id)
  if (!before) return undefined
  if (!ships(level)) return 'removed'
  return aspectsChanged(before.level, versionLevelsOf(project, kinds)(level), true)[0] ?? 'same'
}
