import { withId } from '../project/create'
import { readLevel } from '../project/damaged'
import { type Edit, insertLevels, inTurn, mapLevels, moveLevels, removeLevels, removePacks } from '../project/edits'
import { allLevels, findLevel } from '../project/lookup'
import { type Conflict, type Level, type Pack, type Project, packSchema, projectSchema } from '../project/schema'
import { retagger } from '../story/flags'
import { InputError } from '../text/input-error'
import { isRecord } from '../text/json'
import { changeAt, placeOfConflict } from './paths'
import { keyIn, renumbered } from './values'

export type Side = 'ours' | 'theirs'

const UNUSABLE = 'That version was damaged in the file, and cannot be used. Keep the other one.'

/** The side that the project holds. It may have been edited since, and then it is the edited version that counts. */
export function standingSide({ ours }: Conflict): Side {
  return ours === undefined ? 'theirs' : 'ours'
}

function changeFor(conflict: Conflict, side: Side): (old: unknown) => unknown {
  const wanted = conflict[side]
  if (side === standingSide(conflict)) return (old) => old
  if (!conflict.isOrder) return () => wanted
  const ranks = new Map(Array.isArray(wanted) ? wanted.map((key, rank) => [key, rank]) : [])
  const rankOf = (item: unknown): number => ranks.get(keyIn(conflict.path.at(-1), item)) ?? ranks.size
  return (old) =>
    Array.isArray(old)
      ? renumbered(
          conflict.path.at(-1),
          [...old].sort((left, right) => rankOf(left) - rankOf(right)),
        )
      : old
}

/** The level as that side has it. Nothing if that side deleted it. */
export function levelWith(level: Level, conflict: Conflict, side: Side): Level | undefined {
  const [, , ...path] = conflict.path
  const changed = changeAt(level, path, changeFor(conflict, side))
  return changed === undefined ? undefined : { ...level, ...readLevel(changed), id: level.id }
}

function settleLevel(level: Level, conflict: Conflict, side: Side): Edit {
  if (conflict.path[2] === 'pack') return moveLevels([level.id], { pack: String(conflict[side]) })
  const chosen = levelWith(level, conflict, side)
  return chosen ? mapLevels((other) => (other === level ? chosen : other)) : removeLevels([level.id])
}

/** The pack comes back whole, less the levels that have moved out of it. What it holds now stays as it is. */
function keepPack(project: Project, pack: Pack, stored: unknown): Project {
  const parsed = packSchema.safeParse(stored)
  if (!parsed.success) throw new InputError(UNUSABLE)
  const present = new Map(pack.levels.map((level) => [level.id, level]))
  const taken = new Set(allLevels(project).map(({ id }) => id))
  const restored = parsed.data.levels.flatMap((level) => present.get(level.id) ?? (taken.has(level.id) ? [] : level))
  const levels = [...new Set([...restored, ...pack.levels])]
  return { ...project, packs: project.packs.map((other) => (other === pack ? { ...pack, levels } : other)) }
}

/** A level that was moved into it goes back to where the side that deleted it has that level. */
function dropPack({ id, levels }: Pack, homes: unknown): Edit {
  const goBack = levels.map((level) => moveLevels([level.id], { pack: String(isRecord(homes) && homes[level.id]) }))
  return inTurn(...goBack, removePacks([id]))
}

function takeSide(conflict: Conflict, side: Side): Edit {
  return (project) => {
    const { pack, level } = placeOfConflict(project, conflict)
    const { path } = conflict
    if (path[0] === 'packs' && path.length === 2) {
      if (!pack) return project
      return conflict[side] === undefined
        ? dropPack(pack, conflict.homes)(project)
        : keepPack(project, pack, conflict[side])
    }
    if (side === standingSide(conflict)) return project
    if (path[0] === 'levels') return level ? settleLevel(level, conflict, side)(project) : project
    const changed = changeAt(project, path, changeFor(conflict, side)) as Project
    // The conflict came from a file, so it may hold anything.
    const checked = projectSchema.safeParse(changed)
    if (!checked.success) throw new InputError(UNUSABLE)
    const key = path[0] as keyof Project
    return key === 'packs' && (conflict.isOrder || conflict[side] !== undefined)
      ? changed
      : { ...project, [key]: checked.data[key] }
  }
}

const forget =
  (conflicts: readonly Conflict[]): Edit =>
  (project) => ({
    ...project,
    conflicts: project.conflicts.filter((other) => !conflicts.includes(other)),
  })

export function settle(conflicts: readonly Conflict[], side: Side): Edit {
  return inTurn(...conflicts.map((conflict) => takeSide(conflict, side)), forget(conflicts))
}

/** Ours stays, and theirs follows it as a level of its own. */
export function keepBoth(conflict: Conflict, newId: string): Edit {
  return (project) => {
    const place = findLevel(project, conflict.path[1])
    const theirs = place && levelWith(place.level, conflict, 'theirs')
    if (!place || !theirs) return settle([conflict], 'ours')(project)
    const copy = retagger(project)({ ...withId(theirs, newId), name: `${theirs.name} (theirs)` })
    const slot = { pack: place.pack.id, before: place.pack.levels[place.index + 1]?.id }
    return inTurn(settle([conflict], 'ours'), insertLevels([copy], slot))(project)
  }
}
