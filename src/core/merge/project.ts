import { groupBy } from '../group'
import { isDamaged } from '../project/damaged'
import type { Conflict, Level, Pack, Project } from '../project/schema'
import { isSameJson } from '../text/json'
import { align, withPlainIds } from './align'
import { ValueMerge } from './values'

interface Placed {
  readonly level: Level
  readonly pack: string
}

type Sides<Item> = readonly [base: Item, ours: Item, theirs: Item]

const each = <From, To>([base, ours, theirs]: Sides<From>, change: (side: From) => To): Sides<To> => [
  change(base),
  change(ours),
  change(theirs),
]
const idsOf = (items: readonly { readonly id: string }[] = []): string[] => items.map(({ id }) => id)
const keysIn = ([, ours, theirs]: Sides<ReadonlyMap<string, unknown>>): Set<string> =>
  new Set([...ours.keys(), ...theirs.keys()])

/**
 * Merges two edits of one project by id. A level is followed from pack to pack, and its fields merge one by one. What
 * cannot be merged is added to the result's `conflicts`, with both versions. Whatever theirs left alone is ours, by identity.
 */
export function mergeProjects(base: Project, ours: Project, theirs: Project): Project {
  return withPlainIds(mergeAligned(align(base, ours, theirs)))
}

function mergeAligned(sides: Sides<Project>): Project {
  const [base, ours, theirs] = sides
  const merge = new ValueMerge()
  const own = merge.fields([], ...each(sides, (side) => ({ ...side, id: undefined, packs: [], conflicts: [] })))
  const packs = each(sides, (side) => new Map(side.packs.map((pack) => [pack.id, pack])))
  const places = each(
    sides,
    (side) =>
      new Map(side.packs.flatMap((pack) => pack.levels.map((level) => [level.id, { level, pack: pack.id }] as const))),
  )
  const isInDeletedPack = (pack: string): boolean => packs[0].has(pack) && !(packs[1].has(pack) && packs[2].has(pack))
  const placed = [...keysIn(places)].flatMap(
    (id) =>
      mergeLevel(
        merge,
        each(places, (side) => side.get(id)),
        isInDeletedPack,
      ) ?? [],
  )
  const byPack = groupBy(placed, ({ pack }) => [pack])

  const merged = new Map<string, Pack>()
  for (const id of keysIn(packs)) {
    const pack = mergePack(
      merge,
      each(packs, (side) => side.get(id)),
      byPack.get(id) ?? [],
      (level) => places[packs[1].has(id) ? 2 : 1].get(level)?.pack,
    )
    if (pack) merged.set(id, pack)
  }
  const order = merge.order(
    ['packs'],
    new Set(merged.keys()),
    each(sides, (side) => idsOf(side.packs)),
  )
  return {
    ...own,
    // A file that had no id gets one with its first change, so two can come up with nobody having chosen either.
    id: ours.id === base.id ? theirs.id : (ours.id ?? theirs.id),
    packs: order.flatMap((id) => merged.get(id) ?? []),
    conflicts: [...stillOpen(each(sides, ({ conflicts }) => conflicts)), ...merge.conflicts],
  }
}

function mergeLevel(
  merge: ValueMerge,
  sides: Sides<Placed | undefined>,
  isInDeletedPack: (pack: string) => boolean,
): Placed | undefined {
  const [base, ours, theirs] = sides
  const path = ['levels', (ours ?? theirs)?.level.id ?? '']
  if (!ours || !theirs) {
    const survivor = ours ?? theirs
    if (!base || !survivor) return survivor
    if (isSameJson(survivor, base)) return undefined
    // The pack's own conflict speaks for the levels in it.
    if (!isInDeletedPack(survivor.pack)) merge.conflicts.push({ path, ours: ours?.level, theirs: theirs?.level })
    return survivor
  }
  const pack = merge.value([...path, 'pack'], base?.pack, ours.pack, theirs.pack) as string
  const [before, mine, yours] = [base?.level, ours.level, theirs.level]
  // A board means nothing under another kind, and a damaged level has no fields.
  const isOneSort = [before ?? mine, yours].every(({ kind }) => kind === mine.kind) && !isDamaged(mine)
  const areBothChanged = !isSameJson(mine, before) && !isSameJson(yours, before) && !isSameJson(mine, yours)
  if (isOneSort || !areBothChanged) return { pack, level: merge.value(path, before, mine, yours) as Level }
  merge.conflicts.push({ path, ours: mine, theirs: yours })
  return { pack, level: mine }
}

function mergePack(
  merge: ValueMerge,
  sides: Sides<Pack | undefined>,
  placed: readonly Placed[],
  homeOf: (level: string) => string | undefined,
): Pack | undefined {
  const [base, ours, theirs] = each(sides, (pack) => pack && { ...pack, levels: [] })
  const survivor = ours ?? theirs
  if (!survivor) return undefined
  const path = ['packs', survivor.id]
  const isDeleted = base !== undefined && !(ours && theirs)
  if (isDeleted && placed.length === 0 && isSameJson(survivor, base)) return undefined
  const fields = ours && theirs ? merge.fields(path, base ?? {}, ours, theirs) : survivor
  const members = new Map(placed.map(({ level }) => [level.id, level]))
  const order = merge.order(
    [...path, 'levels'],
    new Set(members.keys()),
    each(sides, (pack) => idsOf(pack?.levels)),
  )
  const pack = { ...fields, levels: order.flatMap((id) => members.get(id) ?? []) }
  if (isDeleted) {
    const homes = order.flatMap((id) => (homeOf(id) ? [[id, homeOf(id)]] : []))
    merge.conflicts.push({
      path,
      ours: sides[1],
      theirs: sides[2],
      homes: homes.length > 0 ? Object.fromEntries(homes) : undefined,
    })
  }
  return sides[1] && isSameJson(pack, sides[1]) ? sides[1] : pack
}

/** A conflict that either side has settled is gone. */
function stillOpen([base, ours, theirs]: Sides<readonly Conflict[]>): Conflict[] {
  const has = (list: readonly Conflict[], conflict: Conflict): boolean =>
    list.some((other) => isSameJson(other, conflict))
  return [
    ...ours.filter((open) => has(theirs, open) || !has(base, open)),
    ...theirs.filter((open) => !has(ours, open) && !has(base, open)),
  ]
}
