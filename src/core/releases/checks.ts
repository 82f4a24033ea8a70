// The changes since the latest release that would cost its players something.
import { acceptanceOf, type Finding, type Place, type Problem, problemAt } from '../checks/problem'
import { groupBy, sumOf } from '../group'
import type { Kinds } from '../kind'
import { memoize } from '../memo'
import { doesTimeCount } from '../play/stars'
import { type Edit, updateProject } from '../project/edits'
import { findLevel, gateOf } from '../project/lookup'
import type { Level, Project } from '../project/schema'
import { listNames, plural } from '../text/words'
import { aspectsChanged, placesIn } from './compare'
import { latestIn, type Release } from './store'
import { ships, type Version, versionLevelsOf, versionOfRelease } from './version'
import { printOf, type VersionLevel } from './version-level'

const PREFIX = 'released-'

export const isReleaseProblem = ({ code }: Finding): boolean => code.startsWith(PREFIX)
export const isReleaseAcceptance = (stored: string): boolean => stored.startsWith(PREFIX)

/** The id of the level that a release problem is about. A removed level is no place, so this is not always its place's. */
export const levelIdOf = ({ code, level, subject }: Problem): string | undefined =>
  code === 'released-level-removed' ? subject : level?.id

function starsOf({ level, context }: VersionLevel): number {
  return level.parMoves !== 0 || (level.parTime > 0 && doesTimeCount(level, context.settings)) ? 3 : 1
}

/** The highest gate that a player of this version could have opened. */
const highestOpened = memoize(({ packs }: Version): number => {
  let [stars, highest] = [0, 0]
  for (const { gate, levels } of [...packs].sort((left, right) => left.gate - right.gate)) {
    if (gate > stars) break
    highest = gate
    stars += sumOf(levels.map(starsOf))
  }
  return highest
})

const identityIn = ({ id }: Release, change = ''): string => `${id} ${change}`

/** It includes the accepted ones. */
export function checkReleased(project: Project, kinds: Kinds): Problem[] {
  const release = latestIn(project.releases)
  if (!release) return []
  const version = versionOfRelease(release, project, kinds)
  if (!version) {
    const message = `The release "${release.name}" is damaged in the file, so changes to its levels cannot be found. Restore the file's "releases" from an earlier version, or make a new release.`
    return [problemAt({ code: 'damaged-release', message }, {})]
  }
  const accepted = new Set(project.accepted)
  return findChanges(project, release, version, kinds).map(([place, { identity, ...rest }]) => {
    const finding = { ...rest, identity: identityIn(release, identity) }
    const isAccepted = accepted.has(acceptanceOf(finding))
    const advice =
      isAccepted || finding.code === 'released-gate-raised' ? '' : ' Put the level back, or accept the change.'
    return { ...problemAt({ ...finding, message: finding.message + advice }, place), isAccepted }
  })
}

type Found = [Place, Finding]

/** Kept for each level, since the checks run after every edit. */
const comparedWith = memoize((version: Version) =>
  memoize((levelOf: (level: Level) => VersionLevel) =>
    memoize((level: Level) => {
      const [before, after] = [placesIn(version).get(level.id), levelOf(level)]
      return before && { before, after, aspects: aspectsChanged(before.level, after, true) }
    }),
  ),
)

function findChanges(project: Project, release: Release, version: Version, kinds: Kinds): Found[] {
  const [{ name }, found] = [release, [] as Found[]]
  const compared = comparedWith(version)(versionLevelsOf(project, kinds))
  let kept = 0
  const oldGates = new Map(version.packs.map(({ id, gate }) => [id, gate]))
  for (const pack of project.packs) {
    const gate = gateOf(pack)
    const shut: { name: string; id: string; gate: number }[] = []
    for (const level of pack.levels) {
      const known = ships(level) && compared(level)
      if (!known) continue
      const { before, after, aspects } = known
      kept++
      if (before.pack.gate < gate && before.pack.id !== pack.id) shut.push({ ...level, gate: before.pack.gate })
      for (const aspect of aspects) {
        if (aspect !== 'board' && aspect !== 'rules') continue
        const [subject, noun] = aspect === 'board' ? ['Its board has', 'board'] : ['Its rules have', 'rules']
        const message = `${subject} changed since the release "${name}". Players keep the stars that they earned with the old ${noun}.`
        const identity = `${level.id} ${printOf(after, aspect)}`
        found.push([
          { pack, level },
          { code: `released-${aspect}-changed`, message, identity },
        ])
      }
    }
    const old = oldGates.get(pack.id) ?? gate
    if (old < gate && pack.levels.some(ships) && old <= highestOpened(version)) {
      const was = old > 0 ? `opened at ${plural(old, 'star')}` : 'was open from the start'
      const message = `It ${was} in the release "${name}", and now needs ${plural(gate, 'star')}. Players who have fewer will find it shut again.`
      found.push([{ pack }, { code: 'released-gate-raised', message, identity: `${pack.id} ${gate}`, amount: old }])
    }
    for (const [needed, levels] of groupBy(shut, (level) => [level.gate])) {
      if (needed > highestOpened(version)) continue
      const names = listNames(levels.map((level) => `"${level.name}"`))
      const message = `${names} needed ${needed > 0 ? plural(needed, 'star') : 'no stars'} in the release "${name}", and this pack needs ${plural(gate, 'star')}. Players who have fewer will find ${levels.length > 1 ? 'them' : 'it'} shut again.`
      const identity = `${pack.id} ${gate} ${levels.map(({ id }) => id).sort()}`
      found.push([{ pack }, { code: 'released-gate-raised', message, identity }])
    }
  }
  return kept < placesIn(version).size ? found.concat(removedLevels(project, release, version)) : found
}

function removedLevels(project: Project, { name }: Release, version: Version): Found[] {
  const shipping = new Set<string>()
  for (const pack of project.packs) for (const level of pack.levels) if (ships(level)) shipping.add(level.id)
  const found: Found[] = []
  const gates = new Map(project.packs.map((pack) => [pack.id, gateOf(pack)]))
  for (const [id, { level, pack }] of placesIn(version)) {
    if (shipping.has(id)) continue
    const [stars, still] = [starsOf(level), findLevel(project, id)]
    // A player may have opened a later pack with just these stars.
    const atRisk = version.packs.find(
      ({ id, gate }) => gate > pack.gate && (gates.get(id) ?? 0) > Math.max(0, gate - stars),
    )
    const fate = still ? `is now ${still.level.draft ? 'a draft' : 'damaged'}` : 'is gone, or has another id'
    const loss = `Players lose ${stars > 1 ? `up to ${stars} stars` : 'its star'}${atRisk ? `, which can shut "${atRisk.name}" again` : ''}.`
    const message = `"${level.name}"${still ? '' : ` of "${pack.name}"`} was in the release "${name}", and ${fate}. ${loss}`
    const place = still ? { pack: still.pack, level: still.level } : {}
    found.push([place, { code: 'released-level-removed', message, subject: id, identity: id }])
  }
  return found
}

/** Accepts just these changes. A further change to the same level or gate is an error again. */
export function acceptChanges(problems: readonly Finding[]): Edit {
  return (project) => {
    const accepted = [...new Set([...project.accepted, ...problems.map(acceptanceOf)])]
    return accepted.length > project.accepted.length ? updateProject({ accepted })(project) : project
  }
}

/** What is stored for each level whose removal is accepted. An acceptance is a hash, so every level is tried. */
const acceptedRemovals = memoize((accepted: readonly string[]) =>
  memoize((release: Release) =>
    memoize((version: Version) => {
      const stored = new Set(accepted)
      const acceptanceFor = (id: string): string =>
        acceptanceOf({ code: 'released-level-removed', message: '', identity: identityIn(release, id) })
      return [...placesIn(version).keys()]
        .map((id) => ({ id, acceptance: acceptanceFor(id) }))
        .filter(({ acceptance }) => stored.has(acceptance))
    }),
  ),
)

/** Once a removed level ships again, removing it a second time is a new change. */
export function withoutSpentAcceptances(project: Project, kinds: Kinds): Project {
  const { accepted, releases } = project
  const release = accepted.some((each) => each.startsWith('released-level-removed')) && latestIn(releases)
  const version = release && versionOfRelease(release, project, kinds)
  if (!version) return project
  const spent = acceptedRemovals(accepted)(release)(version).flatMap(({ id, acceptance }) => {
    const place = findLevel(project, id)
    return place && ships(place.level) ? acceptance : []
  })
  if (spent.length === 0) return project
  return updateProject({ accepted: accepted.filter((each) => !spent.includes(each)) })(project)
}

export function reportChangeAgain(problem: Finding): Edit {
  return (project) =>
    updateProject({ accepted: project.accepted.filter((each) => each !== acceptanceOf(problem)) })(project)
}
