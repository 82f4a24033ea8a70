// A project does not record who wrote what. Each user keeps fingerprints of their own edits, which show which side of a
// conflict is theirs, even if a colleague or git has swapped the sides.
import { hashText } from '../hash'
import { findPack, idsOf } from '../project/lookup'
import type { Conflict, Level, Pack, Project } from '../project/schema'
import { isSameJson, printSortedJson } from '../text/json'
import { workAt } from './annotations'
import { isLinesAt, type Lines } from './lines'
import { movedItems } from './order'
import { isPackPath, isPlacePath, levelAfter } from './paths'
import { isDeletion, linesOf, otherSide, type Side, standingSide, swapSides, versionOf } from './settle'
import { type Path, partsOf } from './values'

/** The limit for one save, which keeps an edit of every level in a large project quick. */
const MAX_FINGERPRINTS = 5000

const SIDES = ['ours', 'theirs'] as const

export interface AuthorshipChange {
  readonly add: string[]
  readonly remove: string[]
}

const fingerprint = (path: Path, ...values: unknown[]): string =>
  hashText(printSortedJson([path, ...values.map((value) => workAt(path, value))]))

const withoutLevels = (pack: Pack | undefined): unknown => pack && { ...pack, levels: [] }

/** Fingerprints each move by the item's new neighbours, since a merged order may match neither side's. */
function* moves(path: Path, before: readonly string[], after: readonly string[]): Generator<string> {
  const [moved, old] = [movedItems(before, after), new Set(before)]
  const order = after.filter((key) => old.has(key))
  for (const [at, key] of order.entries()) {
    if (!moved.has(key)) continue
    yield fingerprint(path, key, 'after', order[at - 1])
    yield fingerprint(path, key, 'before', order[at + 1])
  }
}

/** Fingerprints the new lines and the new pairs of neighbours, since a merged text may match neither side's. */
function newLines(path: Path, before: Lines, after: Lines): string[] {
  const piecesOf = (lines: Lines): string[] => [
    ...lines,
    ...[...lines, ''].map((line, at) => `${lines[at - 1]}\n${line}`),
  ]
  const old = new Set(piecesOf(before))
  return piecesOf(after).flatMap((piece) => (old.has(piece) ? [] : fingerprint(path, piece)))
}

function* changes(path: Path, before: unknown, after: unknown): Generator<string> {
  if (isSameJson(workAt(path, before), workAt(path, after))) return
  if (path.length > 0) yield fingerprint(path, after)
  if (isLinesAt(path, before) && isLinesAt(path, after)) yield* newLines(path, before, after)
  const [old, parts] = [before, after].map((value) => partsOf(path, workAt(path, value)))
  if (!old || !parts) return
  for (const key of new Set([...old.keys(), ...parts.keys()]))
    yield* changes([...path, key], old.get(key), parts.get(key))
  if (Array.isArray(after)) yield* moves(path, [...old.keys()], [...parts.keys()])
}

/** The levels of `packs`, by id, that are not present and unchanged in the same pack of `others`. */
function changedLevels(
  packs: ReadonlyMap<string, Pack>,
  others: ReadonlyMap<string, Pack>,
): Map<string, { level: Level; pack: string }> {
  return new Map(
    [...packs].flatMap(([pack, { levels }]) => {
      const shared = new Set(others.get(pack)?.levels)
      return levels.filter((level) => !shared.has(level)).map((level) => [level.id, { level, pack }] as const)
    }),
  )
}

function* projectChanges(before: Project, after: Project): Generator<string> {
  yield* changes([], { ...before, packs: [], conflicts: [] }, { ...after, packs: [], conflicts: [] })
  yield* moves(['packs'], idsOf(before.packs), idsOf(after.packs))
  const changedPacks = (project: Project, other: Project): Map<string, Pack> => {
    const shared = new Set(other.packs)
    return new Map(project.packs.flatMap((pack) => (shared.has(pack) ? [] : [[pack.id, pack]])))
  }
  const [oldPacks, packs] = [changedPacks(before, after), changedPacks(after, before)]
  for (const id of new Set([...oldPacks.keys(), ...packs.keys()])) {
    const [old, pack] = [oldPacks.get(id), packs.get(id)]
    yield* changes(['packs', id], withoutLevels(old), withoutLevels(pack))
    if (!old || !pack || isSameJson(idsOf(old.levels), idsOf(pack.levels))) continue
    yield* moves(['packs', id, 'levels'], idsOf(old.levels), idsOf(pack.levels))
    for (const level of movedItems(idsOf(old.levels), idsOf(pack.levels)))
      yield fingerprint(['levels', level, 'pack'], id, levelAfter(after, level))
  }
  const [oldPlaces, places] = [changedLevels(oldPacks, packs), changedLevels(packs, oldPacks)]
  for (const id of new Set([...oldPlaces.keys(), ...places.keys()])) {
    const [old, place] = [oldPlaces.get(id), places.get(id)]
    yield* changes(['levels', id], old?.level, place?.level)
    if (old && place && old.pack !== place.pack) yield fingerprint(['levels', id, 'pack'], place.pack)
  }
}

/** The fingerprints of the edits that lead from one project to the other. */
export function fingerprintsOfEdits(before: Project, after: Project): string[] {
  const found: string[] = []
  for (const each of projectChanges(before, after)) if (found.push(each) === MAX_FINGERPRINTS) break
  return found
}

/** A user who has any of these fingerprints made that side of the conflict. */
function fingerprintsOfSide(project: Project, conflict: Conflict, side: Side): string[] {
  const { path } = conflict
  const version = versionOf(project, conflict, side)
  if (conflict.isOrder)
    return [...moves(path, versionOf(project, conflict, otherSide(side)) as string[], version as string[])]
  const lines = linesOf(project, conflict)
  if (lines) return [fingerprint(path, version), ...newLines(path, lines[otherSide(side)], lines[side])]
  if (isPlacePath(path) && conflict.reorderedBy === side) {
    const next = [conflict.before?.[side], ...(side === 'ours' ? [levelAfter(project, path[1])] : [])]
    return next.map((id) => fingerprint(path, version, id))
  }
  if (!isDeletion(conflict) || side !== standingSide(conflict)) return [fingerprint(path, version)]
  const pack = isPackPath(path) ? findPack(project, path[1]) : undefined
  if (!pack) return [fingerprint(path, version), fingerprint(path, conflict[side])]
  // A pack that one side deleted keeps only its edited levels. If it has none, the edit was to the pack itself.
  if (pack.levels.length === 0) return [fingerprint(path, withoutLevels(pack))]
  return pack.levels.flatMap((level) => [
    fingerprint(['levels', level.id], level),
    fingerprint(['levels', level.id, 'pack'], pack.id),
  ])
}

/** The fingerprints to record for a user who is known to have made that side of each conflict. */
export function authorshipOfSide(project: Project, conflicts: readonly Conflict[], side: Side): AuthorshipChange {
  return { add: conflicts.flatMap((conflict) => fingerprintsOfSide(project, conflict, side)), remove: [] }
}

/** Adds the fingerprints of a save's edits, and removes those of the values replaced, unless a conflict holds them. */
export function authorshipOfSave(before: Project, after: Project): AuthorshipChange {
  const add = fingerprintsOfEdits(before, after)
  const inConflicts = after.conflicts.flatMap((each) => SIDES.flatMap((side) => fingerprintsOfSide(after, each, side)))
  const kept = new Set([...add, ...inConflicts])
  return { add, remove: fingerprintsOfEdits(after, before).filter((each) => !kept.has(each)) }
}

/** The side that a user made, going by the first set in `known` that matches. Undefined if it is neither or both. */
export function ownSide(project: Project, conflict: Conflict, known: readonly ReadonlySet<string>[]): Side | undefined {
  const sides = SIDES.map((side) => ({ side, fingerprints: fingerprintsOfSide(project, conflict, side) }))
  for (const own of known) {
    const made = sides.filter(({ fingerprints }) => fingerprints.some((each) => own.has(each)))
    if (made.length > 0) return made.length === 1 ? made[0]?.side : undefined
  }
  return undefined
}

/** Puts the user's own side of each conflict into the project, so that their later edits apply to that side. */
export function withOwnVersions(project: Project, known: readonly ReadonlySet<string>[]): Project {
  return project.conflicts.reduce(
    (result, conflict) => (ownSide(result, conflict, known) === 'theirs' ? swapSides(conflict)(result) : result),
    project,
  )
}
