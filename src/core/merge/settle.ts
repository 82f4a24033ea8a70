import { annotationsOf, asNewcomer, withoutAnnotations } from '../notes/annotations'
import { withId } from '../project/create'
import { isDamaged, readLevel } from '../project/damaged'
import {
  combineEdits,
  type Edit,
  insertLevels,
  mapLevels,
  moveLevels,
  removeLevels,
  removePacks,
} from '../project/edits'
import { allLevels, findLevel } from '../project/lookup'
import { withPenalty } from '../project/penalty'
import { type Conflict, type Level, type Pack, type Project, packSchema, projectSchema } from '../project/schema'
import { retagger } from '../story/flags'
import { setMode } from '../story/links'
import { endOfModePath } from '../story/needs'
import { InputError } from '../text/input-error'
import { isRecord, isSameJson } from '../text/json'
import { isWholeOwner } from './annotations'
import { bothLines, isLinesAt, type Lines, mergeLines } from './lines'
import { mergeOrder } from './order'
import {
  changeAt,
  changeInProject,
  isPackPath,
  isPenaltyPath,
  isPlacePath,
  levelAfter,
  orderAt,
  placeOfConflict,
  valueAt,
} from './paths'
import { keyIn, renumbered } from './values'

export type Side = 'ours' | 'theirs'

export const otherSide = (side: Side): Side => (side === 'ours' ? 'theirs' : 'ours')

const UNUSABLE = 'That version was damaged in the file, and cannot be used. Keep the other one.'

/** The side that is in the project. If it has been edited since the merge, the edited version is what counts. */
export function standingSide({ ours }: Conflict): Side {
  return ours === undefined ? 'theirs' : 'ours'
}

export function isDeletion({ ours, theirs }: Conflict): boolean {
  return ours === undefined || theirs === undefined
}

/** `order` with their side's moves in place of ours. Whatever was added or moved since stays where it is. */
function theirOrder({ ours, theirs }: Conflict, order: readonly string[]): string[] {
  const idsIn = (value: unknown): string[] => (Array.isArray(value) ? value.map(String) : [])
  return mergeOrder(new Set(order), idsIn(ours), idsIn(theirs), order).order
}

/** Their value in place of `held`. In a text, only the lines that clashed change, so that later edits stay. */
function theirValue({ path, ours, theirs }: Conflict, held: unknown): unknown {
  // Annotations were merged, and belong to neither side.
  if (isWholeOwner(path) && isRecord(theirs) && isRecord(held))
    return { ...withoutAnnotations(theirs), ...annotationsOf(held) }
  const isText = isLinesAt(path, ours) && isLinesAt(path, theirs) && isLinesAt(path, held)
  return isText && !isSameJson(held, ours) ? mergeLines(ours, held, theirs).theirs : theirs
}

/** What choosing that side would leave at the conflict's path. */
export function versionOf(project: Project, conflict: Conflict, side: Side): unknown {
  const isStanding = side === standingSide(conflict)
  if (!conflict.isOrder) {
    const held = valueAt(project, conflict.path)
    if (isStanding) return held
    return side === 'theirs' ? theirValue(conflict, held) : conflict.ours
  }
  const order = orderAt(project, conflict.path)
  return isStanding ? order : theirOrder(conflict, order)
}

/** Both versions, if the conflict is over lines of a text. */
export function linesOf(project: Project, conflict: Conflict): Readonly<Record<Side, Lines>> | undefined {
  const { path } = conflict
  if (!isLinesAt(path, conflict.ours)) return undefined
  const [ours, theirs] = [versionOf(project, conflict, 'ours'), versionOf(project, conflict, 'theirs')]
  return isLinesAt(path, ours) && isLinesAt(path, theirs) ? { ours, theirs } : undefined
}

function changeFor(conflict: Conflict, side: Side): (old: unknown) => unknown {
  if (side === standingSide(conflict)) return (old) => old
  if (!conflict.isOrder) return (old) => (side === 'theirs' ? theirValue(conflict, old) : conflict.ours)
  const list = conflict.path.at(-1)
  return (old) => {
    if (!Array.isArray(old)) return old
    const keyOf = (item: unknown): string => keyIn(list, item) ?? ''
    const ranks = new Map(theirOrder(conflict, old.map(keyOf)).map((key, rank) => [key, rank]))
    const rankOf = (item: unknown): number => ranks.get(keyOf(item)) ?? ranks.size
    const sorted = [...old].sort((left, right) => rankOf(left) - rankOf(right))
    return renumbered(list, sorted)
  }
}

/** The level as that side has it, or undefined if that side deleted it. */
export function levelWith(level: Level, conflict: Conflict, side: Side): Level | undefined {
  const [, , ...path] = conflict.path
  const changed = changeAt(level, path, changeFor(conflict, side))
  if (changed === undefined) return undefined
  const chosen = { ...level, ...readLevel(changed), id: level.id }
  // A penalty comes with the value that the merge set aside for it.
  return isPenaltyPath(conflict.path) && !isDamaged(chosen) ? withPenalty(level, chosen.config.penalty) : chosen
}

function settleLevel(level: Level, conflict: Conflict, side: Side): Edit {
  if (isPlacePath(conflict.path))
    return moveLevels([level.id], { pack: String(conflict[side]), before: conflict.before?.[side] })
  const chosen = levelWith(level, conflict, side)
  return chosen ? mapLevels((other) => (other === level ? chosen : other)) : removeLevels([level.id])
}

/** Restores a deleted pack, except for levels that have moved elsewhere. Levels that it holds now are unchanged. */
function keepPack(project: Project, pack: Pack, stored: unknown): Project {
  const parsed = packSchema.safeParse(stored)
  if (!parsed.success) throw new InputError(UNUSABLE)
  const present = new Map(pack.levels.map((level) => [level.id, level]))
  const taken = new Set(allLevels(project).map(({ id }) => id))
  const restored = parsed.data.levels.flatMap((level) => present.get(level.id) ?? (taken.has(level.id) ? [] : level))
  const levels = [...new Set([...restored, ...pack.levels])]
  return { ...project, packs: project.packs.map((other) => (other === pack ? { ...pack, levels } : other)) }
}

/** Deletes a pack. Levels that were moved into it first return to the packs that `homes` names. */
function dropPack({ id, levels }: Pack, homes: unknown): Edit {
  const goBack = levels.map((level) => moveLevels([level.id], { pack: String(isRecord(homes) && homes[level.id]) }))
  return combineEdits(...goBack, removePacks([id]))
}

function takeSide(conflict: Conflict, side: Side): Edit {
  return (project) => {
    const { pack, level } = placeOfConflict(project, conflict)
    const { path } = conflict
    if (isPackPath(path)) {
      if (!pack) return project
      return conflict[side] === undefined
        ? dropPack(pack, conflict.homes)(project)
        : keepPack(project, pack, conflict[side])
    }
    if (side === standingSide(conflict)) return project
    const end = endOfModePath(path)
    if (end) return setMode(end, conflict[side] === 'any' ? 'any' : 'all')(project)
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

function forget(conflicts: readonly Conflict[]): Edit {
  return (project) => ({ ...project, conflicts: project.conflicts.filter((other) => !conflicts.includes(other)) })
}

export function settle(conflicts: readonly Conflict[], side: Side): Edit {
  return combineEdits(...conflicts.map((conflict) => takeSide(conflict, side)), forget(conflicts))
}

/** The same conflict from the other side: the project holds their version, and the conflict keeps the one that it held. */
export function swapSides(conflict: Conflict): Edit {
  return (project) => {
    // A deletion cannot be swapped, since only one side has a value.
    if (isDeletion(conflict)) return project
    const [held, wanted] = [versionOf(project, conflict, 'ours'), versionOf(project, conflict, 'theirs')]
    let changed: Project
    try {
      changed = takeSide(conflict, 'theirs')(project)
    } catch (error) {
      if (error instanceof InputError) return project
      throw error
    }
    // If their version is damaged or its place is gone, leave the conflict as it is.
    if (held === undefined || !isSameJson(versionOf(changed, conflict, 'ours'), wanted)) return project
    const { before, reorderedBy, path } = conflict
    const swapped: Conflict = {
      ...conflict,
      ours: wanted,
      theirs: held,
      before: isPlacePath(path) ? { ours: before?.theirs, theirs: levelAfter(project, path[1]) } : undefined,
      reorderedBy: reorderedBy && otherSide(reorderedBy),
    }
    return { ...changed, conflicts: project.conflicts.map((other) => (other === conflict ? swapped : other)) }
  }
}

/** Settles a conflict over lines with those of both sides, `first`'s above the other's. */
export function keepBothLines(conflict: Conflict, first: Side): Edit {
  return (project) => {
    const lines = linesOf(project, conflict)
    const both = lines && bothLines(lines[first], lines[otherSide(first)])
    return forget([conflict])(both ? changeInProject(project, conflict.path, () => both) : project)
  }
}

/** Keeps our level, and adds theirs after it as a new level with `remark` after its name. */
export function keepBoth(conflict: Conflict, newId: string, remark = 'theirs'): Edit {
  return (project) => {
    const place = findLevel(project, conflict.path[1])
    const theirs = place && levelWith(place.level, conflict, 'theirs')
    if (!place || !theirs) return settle([conflict], 'ours')(project)
    const copy = retagger(project)({ ...asNewcomer(withId(theirs, newId)), name: `${theirs.name} (${remark})` })
    const slot = { pack: place.pack.id, before: levelAfter(project, place.level.id) }
    return combineEdits(settle([conflict], 'ours'), insertLevels([copy], slot))(project)
  }
}
