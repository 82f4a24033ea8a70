import { groupBy } from '../group'
import type { Kinds } from '../kind'
import { memoize } from '../memo'
import { withoutAnnotations } from '../notes/annotations'
import { mergeNumbered } from '../numbering/merge'
import { isDamaged } from '../project/damaged'
import { idsOf } from '../project/lookup'
import type { Level, Pack, Project } from '../project/schema'
import { mergeReleases } from '../releases/merge'
import { mergeLinks } from '../story/merge'
import { isSameJson } from '../text/json'
import { align, withPlainIds } from './align'
import { withLevelAnnotations, withPackNotes } from './annotations'
import { unswapConflicts, withOpenConflicts } from './open-conflicts'
import { movedItems } from './order'
import { levelAfter } from './paths'
import { mergeWithPenalty } from './penalty'
import { keepUsedResources } from './resources'
import type { Side } from './settle'
import { type Sides, ValueMerge } from './values'

interface Placed {
  readonly level: Level
  readonly pack: string
}

const each = <From, To>([base, ours, theirs]: Sides<From>, change: (side: From) => To): Sides<To> => [
  change(base),
  change(ours),
  change(theirs),
]
const keysIn = ([, ours, theirs]: Sides<ReadonlyMap<string, unknown>>): Set<string> =>
  new Set([...ours.keys(), ...theirs.keys()])

/**
 * Merges two edits of one project by id. A level is followed from pack to pack, and its fields merge one by one. What
 * cannot be merged is added to `conflicts`, with both versions. Anything that theirs did not change keeps the object
 * from ours.
 */
export function mergeProjects(base: Project, ours: Project, theirs: Project, kinds: Kinds): Project {
  return mergeNumbered(base, ours, theirs, (...sides) => mergeById(sides, kinds))
}

function mergeById([base, ours, theirs]: Sides<Project>, kinds: Kinds): Project {
  const sides = align(base, unswapConflicts(base, ours), unswapConflicts(base, theirs))
  return withPlainIds(
    withOpenConflicts(keepUsedResources(mergeLinks(mergeAligned(sides), sides), sides, kinds), [
      base,
      sides[1],
      sides[2],
    ]),
  )
}

const placesIn = ({ packs }: Project): Map<string, Placed> =>
  new Map(packs.flatMap((pack) => pack.levels.map((level) => [level.id, { level, pack: pack.id }])))

function mergeAligned(sides: Sides<Project>): Project {
  const [base, ours, theirs] = sides
  const merge = new ValueMerge()
  const own = merge.fields(
    [],
    ...each(sides, (side) => ({ ...side, id: undefined, packs: [], conflicts: [], releases: [] })),
  )
  const packs = each(sides, (side) => new Map(side.packs.map((pack) => [pack.id, pack])))
  const places = each(sides, placesIn)
  const isInDeletedPack = (pack: string): boolean => packs[0].has(pack) && !(packs[1].has(pack) && packs[2].has(pack))
  const movedIn = memoize((pack: Pack) => movedItems(idsOf(packs[0].get(pack.id)?.levels), idsOf(pack.levels)))
  /** The pack for a level that both sides still have. A move within its pack and a move out of it cannot both be kept. */
  const packFor = (id: string, [home, mine, yours]: readonly [string | undefined, string, string]): string => {
    if (mine === yours) return mine
    const stayer: Side | undefined = mine === home ? 'ours' : yours === home ? 'theirs' : undefined
    const pack = stayer && packs[stayer === 'ours' ? 1 : 2].get(home ?? '')
    if (pack && (isInDeletedPack(pack.id) || !movedIn(pack).has(id))) return stayer === 'ours' ? yours : mine
    const before = { ours: levelAfter(ours, id), theirs: levelAfter(theirs, id) }
    merge.conflicts.push({ path: ['levels', id, 'pack'], ours: mine, theirs: yours, before, reorderedBy: stayer })
    return mine
  }
  const placed = [...keysIn(places)].flatMap((id) => {
    const [old, mine, yours] = each(places, (side) => side.get(id))
    if (!mine || !yours) return mergeDeleted(merge, [old, mine, yours], isInDeletedPack) ?? []
    const pack = packFor(id, [old?.pack, mine.pack, yours.pack])
    return { pack, level: mergeLevel(merge, old?.level, mine.level, yours.level) }
  })
  const byPack = groupBy(placed, ({ pack }) => [pack])

  const merged = new Map<string, Pack>()
  for (const id of keysIn(packs)) {
    const versions = each(packs, (side) => side.get(id))
    const homes = places[packs[1].has(id) ? 2 : 1]
    const pack = mergePack(merge, versions, byPack.get(id) ?? [], homes)
    if (pack) merged.set(id, pack)
  }
  const orders = each(sides, (side) => idsOf(side.packs))
  const order = merge.order(['packs'], new Set(merged.keys()), orders)
  return {
    ...own,
    // A file with no id gets one at its first change, so the sides may have different ids. That is not a conflict.
    id: ours.id === base.id ? theirs.id : (ours.id ?? theirs.id),
    packs: order.flatMap((id) => merged.get(id) ?? []),
    conflicts: merge.conflicts,
    releases: mergeReleases(base.releases, ours.releases, theirs.releases),
  }
}

/** Translating is no reason to keep what the other side deleted or replaced. */
function isSameWork(left: object, right: object): boolean {
  return isSameJson({ ...left, translations: {} }, { ...right, translations: {} })
}

/** Nor is a note, a status or an import of analytics. */
const isUntouched = (kept: Level | Pack, base: Level | Pack): boolean =>
  isSameWork(withoutAnnotations(kept), withoutAnnotations(base))

/** For a level that only one side has: the other deleted it, or never had it. */
function mergeDeleted(
  merge: ValueMerge,
  [base, ours, theirs]: Sides<Placed | undefined>,
  isInDeletedPack: (pack: string) => boolean,
): Placed | undefined {
  const survivor = ours ?? theirs
  if (!base || !survivor) return survivor
  if (survivor.pack === base.pack && isUntouched(survivor.level, base.level)) return undefined
  // A deleted pack has one conflict that covers all its levels.
  if (!isInDeletedPack(survivor.pack))
    merge.conflicts.push({ path: ['levels', survivor.level.id], ours: ours?.level, theirs: theirs?.level })
  return survivor
}

function mergeLevel(merge: ValueMerge, base: Level | undefined, ours: Level, theirs: Level): Level {
  if (isSameJson(theirs, base) || isSameJson(ours, theirs)) return ours
  return isSameJson(ours, base) ? theirs : mergeWork(merge, ...withLevelAnnotations([base, ours, theirs]))
}

function mergeWork(merge: ValueMerge, base: Level | undefined, ours: Level, theirs: Level): Level {
  const path = ['levels', ours.id]
  // Fields merge one by one only if the kind is the same, since a board depends on it, and the level is not damaged.
  const isOneSort = [base ?? ours, theirs].every(({ kind }) => kind === ours.kind) && !isDamaged(ours)
  const areBothChanged = !isSameJson(ours, base) && !isSameJson(theirs, base) && !isSameJson(ours, theirs)
  if (!areBothChanged) return merge.value(path, base, ours, theirs) as Level
  if (isOneSort) return mergeWithPenalty(merge, base, ours, theirs)
  if (base && (isSameWork(ours, base) || isSameWork(theirs, base))) {
    const translations = merge.fields(
      [...path, 'translations'],
      base.translations,
      ours.translations,
      theirs.translations,
    )
    return { ...(isSameWork(ours, base) ? theirs : ours), translations }
  }
  merge.conflicts.push({ path, ours, theirs })
  return ours
}

function mergePack(
  merge: ValueMerge,
  sides: Sides<Pack | undefined>,
  placed: readonly Placed[],
  elsewhere: ReadonlyMap<string, Placed>,
): Pack | undefined {
  const [base, ours, theirs] = each(sides, (pack) => pack && { ...pack, levels: [] })
  const survivor = ours ?? theirs
  if (!survivor) return undefined
  const path = ['packs', survivor.id]
  const isDeleted = base !== undefined && !(ours && theirs)
  if (isDeleted && placed.length === 0 && isUntouched(survivor, base)) return undefined
  const noted = ours && theirs && withPackNotes([base, ours, theirs])
  const fields = noted ? merge.fields(path, noted[0] ?? {}, noted[1], noted[2]) : survivor
  const members = new Map(placed.map(({ level }) => [level.id, level]))
  const orders = each(sides, (pack) => idsOf(pack?.levels))
  const order = merge.order([...path, 'levels'], new Set(members.keys()), orders)
  const pack = { ...fields, levels: order.flatMap((id) => members.get(id) ?? []) }
  if (isDeleted) {
    const moved = order.flatMap((id) => (elsewhere.has(id) ? [[id, elsewhere.get(id)?.pack]] : []))
    const homes = moved.length > 0 ? Object.fromEntries(moved) : undefined
    merge.conflicts.push({ path, ours: sides[1], theirs: sides[2], homes })
  }
  return sides[1] && isSameJson(pack, sides[1]) ? sides[1] : pack
}
