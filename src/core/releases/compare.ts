import { memoize } from '../memo'
import { unmoved } from '../merge/order'
import { shapeOf } from '../numbering/numerals'
import { idsOf } from '../project/lookup'
import { listOf, resourceTypes } from '../resources/registry'
import { isSameJson } from '../text/json'
import { settingsKey } from './version'
import { ASPECTS, type Aspect, type Context, printOf, VersionLevel } from './version-level'

/** The least that a comparison needs of a level, which is all that an export's record keeps. */
export interface Compared {
  readonly id: string
  readonly name: string
  readonly prints: string
  readonly isDraft?: boolean
}

export interface ComparedPack<Level extends Compared = Compared> {
  readonly id: string
  readonly name: string
  readonly gate: number
  readonly levels: readonly Level[]
}

export interface Side<Level extends Compared = Compared> {
  readonly packs: readonly ComparedPack<Level>[]
}

export interface Placed<Level extends Compared = Compared> {
  readonly level: Level
  readonly pack: ComparedPack<Level>
  /** In its pack, from 0. */
  readonly index: number
  /** How many levels players meet before it, in the whole game and in its pack. */
  readonly order: number
  readonly orderInPack: number
}

export type Change = 'added' | 'removed' | 'moved' | Aspect
export const CHANGES: readonly Change[] = ['added', 'removed', 'moved', ...ASPECTS]

/** A level that became a draft, or stopped being one, may have both sides though it is `removed` or `added`. */
export interface LevelDifference<Level extends Compared = Compared> {
  readonly id: string
  readonly name: string
  readonly changes: readonly Change[]
  readonly before?: Placed<Level>
  readonly after?: Placed<Level>
}

export interface PackDifference {
  readonly id: string
  readonly name: string
  readonly change: 'added' | 'removed' | 'moved' | 'gate' | 'text'
  readonly before?: ComparedPack
  readonly after?: ComparedPack
}

export interface Comparison<Level extends Compared = Compared> {
  /** In the game's order, with a removed level where it was. */
  readonly levels: readonly LevelDifference<Level>[]
  readonly packs: readonly PackDifference[]
}

function indexLevels<Level extends Compared>({ packs }: Side<Level>): ReadonlyMap<string, Placed<Level>> {
  const places = new Map<string, Placed<Level>>()
  let order = 0
  for (const pack of packs) {
    const first = order
    for (const [index, level] of pack.levels.entries()) {
      places.set(level.id, { level, pack, index, order, orderInPack: order - first })
      if (!level.isDraft) order++
    }
  }
  return places
}

export const placesIn = memoize(indexLevels) as typeof indexLevels

/** Whether a level that is written alike in both means the same in both. */
const agreeing = memoize((before: Context) =>
  memoize(
    (after: Context) =>
      settingsKey(before) === settingsKey(after) &&
      resourceTypes.every(({ key, builtIn }) =>
        [...listOf(before, key), ...builtIn].every(({ id }) => {
          const [old, now] = [before, after].map((side) => listOf(side, key).find((each) => each.id === id))
          return isSameJson(old, now)
        }),
      ),
  ),
)

/** A shortcut for nearly every level, which needs neither parsing nor hashing. */
const isUntouched = (before: Compared, after: Compared): boolean =>
  before instanceof VersionLevel &&
  after instanceof VersionLevel &&
  agreeing(before.context)(after.context) &&
  before.text === after.text

const NONE: readonly never[] = []

/** How a level differs from its earlier self. If it has shifted, a new number in its name is no change. */
export function aspectsChanged(before: Compared, after: Compared, hasShifted: boolean): readonly Aspect[] {
  if (before === after || isUntouched(before, after)) return NONE
  const isRenamed = hasShifted ? shapeOf(before.name) !== shapeOf(after.name) : before.name !== after.name
  return ASPECTS.filter(
    (aspect) => printOf(before, aspect) !== printOf(after, aspect) || (aspect === 'text' && isRenamed),
  )
}

/** The most items that can be left where they are. */
function staying(before: readonly { id: string }[] = [], after: readonly { id: string }[]): Set<string> {
  return unmoved(new Map(before.map(({ id }, rank) => [id, rank])), idsOf(after))
}

export function compare<Level extends Compared>(older: Side<Level>, newer: Side<Level>): Comparison<Level> {
  const [were, are] = [placesIn(older), placesIn(newer)]
  const oldPacks = new Map(older.packs.map((pack) => [pack.id, pack]))
  const stayed = new Set(newer.packs.flatMap((pack) => [...staying(oldPacks.get(pack.id)?.levels, pack.levels)]))
  // Each removed level is listed after the last one before it that stayed.
  const removedAfter = new Map<string | undefined, LevelDifference<Level>[]>()
  let anchor: string | undefined
  for (const [id, before] of were) {
    if (stayed.has(id)) anchor = id
    if (are.has(id)) continue
    const removed = removedAfter.get(anchor) ?? []
    removed.push({ id, name: before.level.name, changes: ['removed'], before })
    removedAfter.set(anchor, removed)
  }
  const levels = removedAfter.get(undefined) ?? []
  for (const [id, after] of are) {
    const before = were.get(id)
    const changes = changesOf(before, after, stayed.has(id))
    if (changes.length > 0) levels.push({ id, name: after.level.name, changes, before, after })
    for (const removed of removedAfter.get(id) ?? NONE) levels.push(removed)
  }
  return { levels, packs: comparePacks(older, newer) }
}

function changesOf(before: Placed | undefined, after: Placed, hasStayed: boolean): readonly Change[] {
  if (!before || (before.level.isDraft && !after.level.isDraft)) return ['added']
  if (after.level.isDraft && !before.level.isDraft) return ['removed']
  const aspects = aspectsChanged(before.level, after.level, hasShifted(before, after))
  return hasStayed ? aspects : ['moved', ...aspects]
}

const hasShifted = (before: Placed, after: Placed): boolean =>
  before.pack.id !== after.pack.id || before.orderInPack !== after.orderInPack || before.order !== after.order

/** A pack with no levels ships nothing, so it counts as absent. */
function comparePacks(older: Side, newer: Side): PackDifference[] {
  const [were = [], are = []] = [older, newer].map(({ packs }) => packs.filter(({ levels }) => levels.length > 0))
  const [left, stayed] = [new Map(were.map((pack) => [pack.id, pack])), staying(were, are)]
  const differences: PackDifference[] = []
  for (const after of are) {
    const [{ id, name }, before] = [after, left.get(after.id)]
    const note = (change: PackDifference['change']): unknown => differences.push({ id, name, change, before, after })
    left.delete(id)
    if (!before) note('added')
    if (before && !stayed.has(id)) note('moved')
    if (before && before.gate !== after.gate) note('gate')
    if (before && before.name !== name) note('text')
  }
  for (const [id, before] of left) differences.push({ id, name: before.name, change: 'removed', before })
  return differences
}
