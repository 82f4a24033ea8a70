// What a merge or an edit does with the conflicts that earlier merges left undecided.
import { groupBy } from '../group'
import { memoize } from '../memo'
import { findLevel, findPack } from '../project/lookup'
import type { Conflict, Project } from '../project/schema'
import { endOfModePath } from '../story/needs'
import { isRecord, isSameJson } from '../text/json'
import { workAt } from './annotations'
import { isLinesAt, mergeLines } from './lines'
import { mergeOrder } from './order'
import { isPackPath, orderAt, valueAt } from './paths'
import { isDeletion, linesOf, swapSides, versionOf } from './settle'
import type { Path, Sides } from './values'

const isSameAt = (path: Path, left: unknown, right: unknown): boolean =>
  isSameJson(workAt(path, left), workAt(path, right))

const placeOf = ({ path, isOrder = false }: Conflict): string => JSON.stringify([path, isOrder])
const byPlace = memoize((conflicts: readonly Conflict[]) => groupBy(conflicts, (conflict) => [placeOf(conflict)]))
const inPlaceOf = (conflict: Conflict, conflicts: readonly Conflict[]): Conflict[] =>
  byPlace(conflicts).get(placeOf(conflict)) ?? []

/** Conflicts at one path are compared by the version that is not in the project, since the other may be edited. */
function isSameConflict(left: Conflict, right: Conflict): boolean {
  return left.ours === undefined || right.ours === undefined
    ? left.ours === right.ours
    : isSameAt(left.path, left.theirs, right.theirs)
}

const has = ({ conflicts }: Project, conflict: Conflict): boolean =>
  inPlaceOf(conflict, conflicts).some((other) => isSameConflict(other, conflict))

function conflictsNotIn(project: Project, ...others: readonly Project[]): Conflict[] {
  return project.conflicts.filter((conflict) => !others.some((other) => has(other, conflict)))
}

/** Each user saves a conflict with their own side in the project. This swaps it back, so it is not seen as an edit. */
export function unswapConflicts(base: Project, side: Project): Project {
  const gone = conflictsNotIn(base, side)
  const isSwapped = (conflict: Conflict, old: Conflict): boolean =>
    isSameAt(old.path, conflict.ours, versionOf(base, old, 'theirs')) ||
    isSameAt(old.path, conflict.theirs, versionOf(base, old, 'ours'))
  return conflictsNotIn(side, base)
    .filter((conflict) => inPlaceOf(conflict, gone).some((old) => isSwapped(conflict, old)))
    .reduce((project, conflict) => swapSides(conflict)(project), side)
}

/** The conflicts of a merge's result that neither side had. */
export function newConflicts(merged: Project, [base, ours, theirs]: Sides<Project>): Conflict[] {
  return conflictsNotIn(merged, ours, theirs, unswapConflicts(base, ours), unswapConflicts(base, theirs))
}

/** Whether `after` has a conflict that `before` did not have. */
export function hasOtherConflicts(before: Project, after: Project): boolean {
  return conflictsNotIn(unswapConflicts(before, after), before).length > 0
}

/** Adds the sides' undecided conflicts to those that `merged` has just found. One that either side settled is gone. */
export function withOpenConflicts(merged: Project, [base, ours, theirs]: Sides<Project>): Project {
  if (ours.conflicts.length + theirs.conflicts.length === 0) return merged
  let found = merged.conflicts
  const carried: Conflict[] = []
  /** The other side has not seen the conflict, and may have gone on working on its version. */
  const update = (conflict: Conflict, holder: Project, other: Project): Conflict | undefined => {
    const { path } = conflict
    if (conflict.isOrder) {
      const [before, after] = [orderAt(base, path), orderAt(other, path)]
      if (isSameJson(before, after)) return conflict
      if (holder === theirs && inPlaceOf(conflict, found).length > 0) return undefined
      found = found.filter((each) => placeOf(each) !== placeOf(conflict))
      const [order, rival] = [orderAt(merged, path), versionOf(holder, conflict, 'theirs') as string[]]
      return { ...conflict, ours: order, theirs: mergeOrder(new Set(order), before, after, rival).order }
    }
    const [before, after] = [valueAt(base, path), valueAt(other, path)]
    if (isSameAt(path, before, after)) return conflict
    const lines = linesOf(holder, conflict)
    if (lines && isLinesAt(path, before) && isLinesAt(path, after)) {
      const rival = mergeLines(before, after, lines.theirs)
      // An edit that clashes with the rival lines too is a third version, and has a conflict of its own.
      if (!isSameJson(rival.ours, rival.theirs)) return conflict
      if (holder === ours) found = found.filter((each) => placeOf(each) !== placeOf(conflict))
      if (isSameJson(versionOf(merged, conflict, 'theirs'), rival.ours)) return conflict
      return { ...conflict, ours: valueAt(merged, path), theirs: rival.ours }
    }
    // If the other side edited the version in the conflict, the merge has compared that edit, so drop the old one.
    if (conflict.ours !== undefined) return isSameAt(path, conflict.theirs, before) ? undefined : conflict
    // Both have now deleted it. If the merge kept it for an edit, that has a conflict of its own.
    if (after === undefined) return undefined
    if (!isPackPath(path)) return { ...conflict, theirs: after }
    const held = findPack(merged, path[1])?.levels.map(({ id }) => id) ?? []
    found = found.filter(({ path: [list, id = '', field] }) => list !== 'levels' || field || !held.includes(id))
    const newcomers = held.flatMap((id) => {
      const home = findLevel(holder, id)?.pack.id
      return home === undefined || home === path[1] ? [] : [[id, home]]
    })
    const homes = { ...(isRecord(conflict.homes) ? conflict.homes : {}), ...Object.fromEntries(newcomers) }
    return { ...conflict, theirs: after, homes }
  }
  for (const [isSecond, holder] of [ours, theirs].entries()) {
    const other = isSecond ? ours : theirs
    for (const conflict of holder.conflicts) {
      const isShared = has(other, conflict)
      if (isShared ? isSecond : has(base, conflict)) continue
      const open = isShared ? conflict : update(conflict, holder, other)
      if (open && isDisputed(merged, open) && !offersSameLines(merged, open, carried)) carried.push(open)
    }
  }
  // A third version of a value adds a second conflict. A deletion has two outcomes, so its new conflict replaces the
  // old.
  const replaces = (fresh: Conflict, open: Conflict): boolean =>
    isSameConflict(fresh, open) || isDeletion(fresh) || isDeletion(open)
  const kept = carried.filter((open) => !inPlaceOf(open, found).some((fresh) => replaces(fresh, open)))
  return { ...merged, conflicts: [...kept, ...found] }
}

/** Two people who each edit other lines of a disputed text save its conflict in different forms. */
function offersSameLines(project: Project, conflict: Conflict, others: readonly Conflict[]): boolean {
  const lines = linesOf(project, conflict)
  return (
    lines !== undefined &&
    others.some((other) => placeOf(other) === placeOf(conflict) && isSameJson(linesOf(project, other), lines))
  )
}

/** Drops the conflicts that an edit has left with nothing to decide. */
export function withoutSettledConflicts(project: Project): Project {
  const conflicts = project.conflicts.filter((conflict) => isDisputed(project, conflict))
  return conflicts.length === project.conflicts.length ? project : { ...project, conflicts }
}

/** False once the two versions are equal, or the item or the penalty that they belong to is gone. */
function isDisputed(project: Project, conflict: Conflict): boolean {
  const [ours, theirs] = [versionOf(project, conflict, 'ours'), versionOf(project, conflict, 'theirs')]
  if (isSameJson(ours, theirs)) return false
  const { path, penalty } = conflict
  if (endOfModePath(path)) return ours !== undefined
  if (penalty && penalty !== findLevel(project, path[1])?.level.config.penalty) return false
  const owner = path[0] === 'levels' && path.length === 2 ? path : path.slice(0, -1)
  return isDeletion(conflict) || valueAt(project, owner) !== undefined
}
