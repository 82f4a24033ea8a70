import { inPlayOrder, TIMELINE_KEYS } from '../distribution/timeline'
import type { Conflict } from '../project/schema'
import { SET_ASIDE_KEYS, withoutSetAside } from '../project/set-aside'
import { resourceTypes } from '../resources/registry'
import { type Fields, isRecord, isSameJson, ownValue } from '../text/json'
import { isLinesAt, type Lines, mergeLines } from './lines'
import { mergeOrder } from './order'

export type Path = readonly string[]
export type Sides<Item> = readonly [base: Item, ours: Item, theirs: Item]

const TIMELINES = ['items', ...TIMELINE_KEYS]

/** Lists that merge item by item, with each one's key field. A string is its own key. Other lists merge whole. */
const LIST_KEYS: ReadonlyMap<string, string> = new Map([
  ['packs', 'id'],
  ['levels', 'id'],
  ['tutorial', 'id'],
  ['objects', 'id'],
  ...resourceTypes.map(({ key }) => [key, 'id'] as const),
  ...TIMELINES.map((list) => [list, 'id'] as const),
  ['gameFlags', 'flag'],
  ['formerGameFlags', 'flag'],
  ['levelProperties', 'name'],
  ['teams', 'id'],
  ['members', 'sessionId'],
  ...[
    'accepted',
    'acceptedWarnings',
    'linkedObjects',
    'engineTags',
    'languages',
    'requires',
    'explains',
    'choices',
    'allowed',
    'outsidePuzzles',
    'importedMaps',
  ].map((list) => [list, ''] as const),
])

export function keyIn(list: string | undefined, item: unknown): string | undefined {
  const field = LIST_KEYS.get(list ?? '')
  // The ways to a box that needs any of several things share a flag, and merge one by one.
  if (field === 'flag' && isRecord(item) && isRecord(item.box) && item.box.any)
    return `${item.flag} after ${item.requires}`
  const key = field && isRecord(item) ? item[field] : item
  return field !== undefined && typeof key === 'string' ? key : undefined
}

/** The items by key, or undefined unless every item has a unique key. */
function byKey(list: string | undefined, items: unknown): Map<string, unknown> | undefined {
  if (!Array.isArray(items) || !LIST_KEYS.has(list ?? '')) return undefined
  const map = new Map(items.map((item) => [keyIn(list, item) ?? '', item]))
  return map.size === items.length && !map.has('') ? map : undefined
}

/** One move renumbers all of a timeline's items, so their sequence is merged and their `order` numbers are not. */
function unnumbered(list: string | undefined, items: unknown): unknown {
  if (!Array.isArray(items) || !TIMELINES.includes(list ?? '')) return items
  return inPlayOrder(items).map((item) => (isRecord(item) && 'order' in item ? { ...item, order: 0 } : item))
}

export function renumbered(list: string | undefined, items: unknown[]): unknown[] {
  if (!TIMELINES.includes(list ?? '')) return items
  return items.map((item, order) => (isRecord(item) && 'order' in item ? { ...item, order } : item))
}

/** Boards, moves and a slot's look merge whole, because mixing two would give one that nobody made. */
const isDivisible = (path: Path): boolean =>
  path.at(-1) !== 'board' && path.at(-1) !== 'move' && !isLook(path) && !isTranslation(path)

export function isLook(path: Path): boolean {
  return path.at(-2) === 'skin' && path.length === (['levels', 'packs'].includes(path[0] ?? '') ? 4 : 2)
}

/** A translation merges whole too, since its text is right only for its own source. */
export function isTranslation(path: Path): boolean {
  return path.at(-2) === 'translations' && path.length === (path[0] === 'translations' ? 2 : 4)
}

/** By list, the fields of an item that only make sense together. */
const TIED_FIELDS: ReadonlyMap<string, readonly string[]> = new Map([
  ['tutorial', ['target', 'tap', 'move', 'fingerprint']],
  ['levelProperties', ['type', 'default']],
])

/** If both sides changed an item's tied fields, and not alike, the item merges whole. */
function areTiedFieldsDisputed(path: Path, ...sides: Sides<Fields>): boolean {
  const tied = TIED_FIELDS.get(path.at(-2) ?? '') ?? []
  const [base, ours, theirs] = sides.map((side) => tied.map((key) => side[key]))
  return !isSameJson(ours, base) && !isSameJson(theirs, base) && !isSameJson(ours, theirs)
}

const isSetAside = (path: Path): boolean => SET_ASIDE_KEYS.includes(path[path[0] === 'levels' ? 2 : 0] ?? '')

/** The fields or items that merge one by one, or undefined for a value that merges whole. */
export function partsOf(path: Path, value: unknown): Map<string, unknown> | undefined {
  if (isRecord(value)) return isDivisible(path) ? new Map(Object.entries(value)) : undefined
  return byKey(path.at(-1), unnumbered(path.at(-1), value))
}

/** A three-way merge of JSON values. If the sides disagree, ours is kept and `conflicts` gets both. */
export class ValueMerge {
  readonly conflicts: Conflict[] = []

  value(path: Path, base: unknown, ours: unknown, theirs: unknown): unknown {
    if (isSameJson(theirs, base) || isSameJson(ours, theirs)) return ours
    if (isSameJson(ours, base)) return theirs
    const known = isRecord(base) ? base : {}
    if (isDivisible(path) && isRecord(ours) && isRecord(theirs) && !areTiedFieldsDisputed(path, known, ours, theirs))
      return this.fields(path, known, ours, theirs)
    if (isLinesAt(path, ours) && isLinesAt(path, theirs))
      return this.lines(path, isLinesAt(path, base) ? base : [], ours, theirs)
    const list = path.at(-1)
    const [before, mine, yours] = [base ?? [], ours, theirs].map((items) => byKey(list, unnumbered(list, items)))
    if (before && mine && yours) return renumbered(list, this.list(path, before, mine, yours))
    if (isSetAside(path)) return ours ?? theirs
    // A board that differs only in its set-aside settings counts as unchanged.
    const [old, ourBoard, theirBoard] = [base, ours, theirs].map(withoutSetAside)
    if (list === 'board' && (isSameJson(theirBoard, old) || isSameJson(ourBoard, theirBoard))) return ours
    if (list === 'board' && isSameJson(ourBoard, old)) return theirs
    this.conflicts.push({ path: [...path], ours, theirs })
    // If one side deleted what the other edited, keep the edit so that the user can still see it.
    return ours === undefined ? theirs : ours
  }

  fields<Value extends object>(path: Path, base: object, ours: Value, theirs: Value): Value {
    const merged = { ...ours } as Record<string, unknown>
    for (const key of new Set([...Object.keys(ours), ...Object.keys(theirs)])) {
      const [before, mine, yours] = [base, ours, theirs].map((side) => ownValue(side as Fields, key))
      merged[key] = this.value([...path, key], before, mine, yours)
      if (merged[key] === undefined) delete merged[key]
    }
    return merged as Value
  }

  order(path: Path, members: ReadonlySet<string>, [base, ours, theirs]: readonly (readonly string[])[]): string[] {
    const { order, rival } = mergeOrder(members, base ?? [], ours ?? [], theirs ?? [])
    if (rival && !isSetAside(path) && !['outsidePuzzles', 'importedMaps', 'languages'].includes(path[0] ?? ''))
      this.conflicts.push({ path: [...path], isOrder: true, ours: order, theirs: rival })
    return order
  }

  private lines(path: Path, ...sides: Sides<Lines>): Lines {
    const { ours, theirs } = mergeLines(...sides)
    if (!isSameJson(ours, theirs)) this.conflicts.push({ path: [...path], ours, theirs })
    return ours
  }

  private list(path: Path, ...sides: [Map<string, unknown>, Map<string, unknown>, Map<string, unknown>]): unknown[] {
    const [base, ours, theirs] = sides
    const merged = new Map<string, unknown>()
    for (const key of new Set([...ours.keys(), ...theirs.keys()])) {
      const item = this.value([...path, key], base.get(key), ours.get(key), theirs.get(key))
      if (item !== undefined) merged.set(key, item)
    }
    const orders = sides.map((side) => [...side.keys()])
    return this.order(path, new Set(merged.keys()), orders).map((key) => merged.get(key))
  }
}
