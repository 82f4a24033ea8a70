import type { ProofOf } from '../checks/problem'
import type { Kinds } from '../kind'
import { type Edit, updateProject } from '../project/edits'
import { allLevels } from '../project/lookup'
import type { Project } from '../project/schema'
import { InputError } from '../text/input-error'
import { isReleaseAcceptance } from './checks'
import type { StoredRelease } from './schema'
import { latestIn, type Release, rebased, releasesIn, storing } from './store'
import { linesOfProject, ships } from './version'

const MAX_NAME_LENGTH = 100

/** The latest, if a merge has left two of one name. Case matters only where it tells two apart. */
export function findRelease({ releases }: Project, name: string): Release | undefined {
  const key = (text: string): string => text.trim().normalize().toLowerCase()
  const alike = releasesIn(releases).filter((release) => key(release.name) === key(name))
  return alike.filter((release) => release.name === name).at(-1) ?? alike.at(-1)
}

/** Why a new release, or the one being renamed, cannot have this name. */
export function faultOfName(project: Project, name: string, renamed?: Release): string | undefined {
  if (name.trim() === '') return 'Give the release a name, such as 1.0.'
  if (name.trim().length > MAX_NAME_LENGTH) return `A release's name has at most ${MAX_NAME_LENGTH} characters.`
  const other = findRelease(project, name)
  return other && other !== renamed
    ? `There is already a release called "${other.name}". Choose another name.`
    : undefined
}

export const NOTHING_TO_RELEASE = 'There is nothing to release, since drafts never ship. Add or finish a level first.'

export interface NewRelease {
  readonly id: string
  readonly name: string
  /** In milliseconds since 1970. */
  readonly time: number
}

/** `proofOf` gives the automatic pars. What was accepted since the last release is forgotten. */
export function addRelease({ id, name, time }: NewRelease, proofOf: ProofOf, kinds: Kinds): Edit {
  return (project) => {
    const fault = allLevels(project).some(ships) ? faultOfName(project, name) : NOTHING_TO_RELEASE
    if (fault) throw new InputError(fault)
    const latest = latestIn(project.releases)
    // It must come last, even if the last one was made by a clock that ran ahead.
    const after = Math.max(time, (latest?.time ?? 0) + 1)
    const content = storing(linesOfProject(project, proofOf, kinds), latest, project.releases)
    const release: StoredRelease = { id, name: name.trim(), time: after, ...content }
    const accepted = project.accepted.filter((each) => !isReleaseAcceptance(each))
    return updateProject({ releases: [...project.releases, release], accepted })(project)
  }
}

export function renameRelease({ stored }: Release, name: string): Edit {
  return (project) => {
    const releases = project.releases.map((each) => (each === stored ? { ...stored, name: name.trim() } : each))
    return name.trim() === stored.name ? project : updateProject({ releases })(project)
  }
}

/** Those that were stored as differences from it are written again. */
export function deleteRelease({ id, stored }: Release): Edit {
  return (project) => {
    let releases = project.releases.filter((each) => each !== stored)
    for (const child of releasesIn(releases).filter((each) => each.stored.base === id)) {
      const written = rebased(child, project.releases, releases)
      releases = releases.map((each) => (each === child.stored ? written : each))
    }
    return updateProject({ releases })(project)
  }
}
