import { withId } from '../project/create'
import { readLevel } from '../project/damaged'
import { type Edit, insertLevels, inTurn, mapLevels, moveLevels, removeLevels } from '../project/edits'
import { allLevels, findLevel, findPack } from '../project/lookup'
import { type Conflict, type Level, type Pack, type Project, packSchema, projectSchema } from '../project/schema'
import { retagger } from '../story/flags'
import { InputError } from '../text/input-error'
import { isRecord, ownValue } from '../text/json'
import { keyIn, type Path } from './values'

export type Side = 'ours' | 'theirs'

const UNUSABLE = 'That version was damaged in the file, and cannot be used. Keep the other one.'

export function placeOfConflict(project: Project, { path: [list, id] }: Conflict): { pack?: Pack; level?: Level } {
  if (list !== 'levels') return { pack: list === 'packs' ? findPack(project, id) : undefined }
  const { pack, level } = findLevel(project, id) ?? {}
  return { pack, level }
}

/** Changes what is at the path. Where that has since been deleted, there is nothing to change. */
function changeAt(value: unknown, path: Path, change: (old: unknown) => unknown, list?: string): unknown {
  const [key, ...rest] = path
  if (key === undefined) return change(value)
  if (isRecord(value)) return { ...value, [key]: changeAt(ownValue(value, key), rest, change, key) }
  if (!Array.isArray(value)) return value
  const items = value.some((item) => keyIn(list, item) === key) ? value : [...value, undefined]
  return items
    .map((item) => (item === undefined || keyIn(list, item) === key ? changeAt(item, rest, change) : item))
    .filter((item) => item !== undefined)
}

function changeFor(conflict: Conflict, side: Side): (old: unknown) => unknown {
  const wanted = conflict[side]
  if (!conflict.isOrder) return () => wanted
  const ranks = new Map(Array.isArray(wanted) ? wanted.map((key, rank) => [key, rank]) : [])
  const rankOf = (item: unknown): number => ranks.get(keyIn(conflict.path.at(-1), item)) ?? ranks.size
  return (old) => (Array.isArray(old) ? [...old].sort((left, right) => rankOf(left) - rankOf(right)) : old)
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

function takeSide(conflict: Conflict, side: Side): Edit {
  return (project) => {
    const { pack, level } = placeOfConflict(project, conflict)
    const { path } = conflict
    if (path[0] === 'levels') return level ? settleLevel(level, conflict, side)(project) : project
    if (path[0] === 'packs' && path.length === 2 && conflict[side] !== undefined)
      return pack ? keepPack(project, pack, conflict[side]) : project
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
