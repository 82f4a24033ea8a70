// What becomes of links when levels are deleted, cut, pasted or duplicated.
import { combineEdits, type Edit, updateConfig, updateProject } from '../project/edits'
import { allLevels, findLevel } from '../project/lookup'
import type { Level, Project } from '../project/schema'
import { listNames } from '../text/words'
import { flagsOf, hasFlags } from './flags'
import { nameOfEnd, relink, stopNeeding } from './links'
import { digestOfId, FLAG_FIELD, isMadeFor, makeOutcomeFlag, OUTCOMES, readMadeFlag } from './made-flags'
import { dropUnneeded, type End, flagsIn, isJoin, levelEnd, type Needs, needsOf, setNeeds, waitingFor } from './needs'
import { tagKey } from './tags'

const madeFlagsOf = (level: Level): string[] =>
  OUTCOMES.map((outcome) => level.config[FLAG_FIELD[outcome]]).filter((flag) => isMadeFor(level, flag))

function untie(levels: readonly Level[]): Edit {
  const ids = new Set(levels.map(({ id }) => id))
  return (project) => {
    if (!project.gameFlags.some(({ box }) => box?.explains?.some((id) => ids.has(id)))) return project
    const gameFlags = project.gameFlags.map((entry) =>
      entry.box?.explains
        ? { ...entry, box: { ...entry.box, explains: entry.box.explains.filter((id) => !ids.has(id)) } }
        : entry,
    )
    return updateProject({ gameFlags })(project)
  }
}

/** Follows the removal of these levels. Links out of those that were cut wait for the paste. */
export function afterRemoving(levels: readonly Level[], isCut: boolean): Edit {
  const tidy = levels.some(hasFlags) ? dropUnneeded : combineEdits()
  return isCut ? tidy : combineEdits(stopNeeding(levels.flatMap(madeFlagsOf)), untie(levels), tidy)
}

/** What will no longer wait once these levels are deleted. */
export function describeFreed(project: Project, levels: readonly Level[]): string | undefined {
  const ids = new Set(levels.map(({ id }) => id))
  const waiting = levels.flatMap(madeFlagsOf).flatMap((flag) => waitingFor(project, flag))
  const left = waiting.filter(({ type, id }) => type === 'flag' || !ids.has(id))
  const names = [...new Set(left.map((end) => `"${nameOfEnd(project, end)}"`))]
  const them = levels.length > 1 ? 'them' : 'it'
  return names.length > 0 ? `${listNames(names)} no longer wait${names.length > 1 ? '' : 's'} for ${them}` : undefined
}

/** Flags that were dropped while these levels were on the clipboard go back to the levels that they were made for. */
function restoreSources(levels: readonly Level[]): Edit {
  return (project) => {
    const needed = levels.flatMap(({ id }) => flagsIn(needsOf(project, levelEnd(id))))
    const unset = needed.filter((flag) => readMadeFlag(flag) && !flagsOf(project).get(tagKey(flag))?.setBy.length)
    if (unset.length === 0) return project
    const byDigest = new Map(allLevels(project).map((level) => [digestOfId(level.id), level]))
    const mends = [...new Set(unset)].flatMap((flag) => {
      const { digest = '', shared = '' } = readMadeFlag(flag) ?? {}
      const level = byDigest.get(digest)
      const sharedBy = (held: string): string => readMadeFlag(held)?.shared ?? held
      const outcome = OUTCOMES.find((each) =>
        shared
          ? sharedBy(level?.config[FLAG_FIELD[each]] ?? '') === shared
          : flag.startsWith(each === 'solve' ? 'Solved' : 'Failed'),
      )
      return level && outcome ? relink(flag, { ...levelEnd(level.id), outcome }) : []
    })
    return combineEdits(...mends)(project)
  }
}

/**
 * Follows the adding of these levels. A copy needs what its original needs, through a join of its own, but opens
 * nothing that its original opens. Links among the copies are copied.
 */
export function afterAdding(added: readonly Level[]): Edit {
  const levels = added.filter(hasFlags)
  if (levels.length === 0) return combineEdits()
  const separate: Edit = (project) => {
    const uses = flagsOf(project)
    const renamed = new Map<string, string>()
    const ownFlags = (copy: Level): Record<string, string> =>
      Object.fromEntries(
        OUTCOMES.flatMap((outcome) => {
          const old = copy.config[FLAG_FIELD[outcome]]
          const made = readMadeFlag(old)
          const isOthers =
            made &&
            uses.get(tagKey(old))?.setBy.some(({ level }) => level && level.id !== copy.id && isMadeFor(level, old))
          if (!isOthers) return []
          const flag = makeOutcomeFlag(copy, outcome, made.shared, uses)
          renamed.set(old, flag)
          return [[FLAG_FIELD[outcome], flag]]
        }),
      )
    const flagged = updateConfig(
      levels.map(({ id }) => id),
      ownFlags,
    )(project)
    const changes = levels.flatMap(({ id }): [End, Needs][] => {
      const [needs, required] = [
        needsOf(project, levelEnd(id)),
        findLevel(project, id)?.level.config.requiredFlag ?? '',
      ]
      const sharesJoin = isJoin(project, required) && (uses.get(tagKey(required))?.neededBy.length ?? 0) > 1
      if (!sharesJoin && !needs.flat().some((flag) => renamed.has(flag))) return []
      return [[levelEnd(id), needs.map((set) => set.map((flag) => renamed.get(flag) ?? flag))]]
    })
    return renamed.size + changes.length > 0 ? combineEdits(setNeeds(changes), dropUnneeded)(flagged) : project
  }
  return combineEdits(restoreSources(levels), separate)
}
