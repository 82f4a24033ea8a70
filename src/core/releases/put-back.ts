import { compact } from '../group'
import type { Kinds } from '../kind'
import { unmoved } from '../merge/order'
import { realignPins } from '../notes/realign'
import { shapeOf } from '../numbering/numerals'
import { withName, withPresentNumber } from '../numbering/rename'
import { followersIn } from '../numbering/series'
import { arrivalIn, copyOf } from '../project/copies'
import { combineEdits, type Edit, insertLevels, insertPacks, removeLevels } from '../project/edits'
import { allLevels, findLevel, findPack, idsOf, unusedIds } from '../project/lookup'
import { storedValue, withValue } from '../project/properties'
import type { Level, Project, Property } from '../project/schema'
import { refsOf } from '../resources/resolve'
import { aspectsChanged, placesIn } from './compare'
import { standingOf } from './standing'
import { type Version, versionLevelsOf } from './version'
import { type Aspect, meaningOf, printOf, SHIPPED_KEYS, type VersionLevel } from './version-level'

export interface PutBack {
  readonly change: Edit
  /** What came along with the level. */
  readonly note?: string
}

export interface Origins {
  /** The project that the version was taken from, if it is no release. */
  readonly source?: Project
  /** The project as it last held a deleted level. It has the notes and the rest that no release keeps. */
  readonly last?: Project
}

/**
 * Gives a level what it had in an earlier version, and its place there. Its notes, status, analytics and editor-only
 * properties stay as they are.
 */
export function putBack(project: Project, version: Version, id: string, kinds: Kinds, origins: Origins = {}): PutBack {
  const before = placesIn(version).get(id)
  const oldPack = version.packs.find((pack) => pack === before?.pack)
  if (!before || !oldPack) return { change: (same) => same }
  const { source, last } = origins
  const { settings: _, kinds: __, ...lists } = version.context
  const from = { ...(source ?? { ...project, ...lists }), conflicts: [] }
  const present = findLevel(project, id)?.level ?? twinOf(before.level, version, project, kinds)
  // A property that has since been deleted or renamed would come back for every level, and ship again.
  const levelProperties = from.levelProperties.filter(
    ({ name }) =>
      project.levelProperties.some((each) => each.name.toLowerCase() === name.toLowerCase()) ||
      (source && !present && storedValue(before.level.level, name) !== undefined),
  )
  const old = from.levelProperties
    .filter((property) => !levelProperties.includes(property))
    .reduce((level, { name }) => withValue(level, name, undefined), before.level.level)
  const copied = copyOf({ ...from, levelProperties }, [{ ...oldPack.pack, levels: [old] }], kinds)
  const arrival = arrivalIn(project, withoutKnownRules(copied, before.level, project, kinds), kinds, { isHome: true })
  const [arrived = old] = allLevels(arrival.copy)
  const newest = present ?? (last && findLevel(last, id)?.level)
  const level = {
    ...(newest ? restored(newest, withPresentNumber(arrived, project), project, levelProperties) : arrived),
    id: id.includes('\0') && !findLevel(project, id) ? unusedIds(project)(id) : id,
  }
  const home = findPack(project, oldPack.id)
  const nextPack = itemAfter(idsOf(version.packs), idsOf(project.packs), oldPack.id)
  const [pack = oldPack.pack] = arrival.copy.packs
  const { notes } = (last && findPack(last, oldPack.id)) ?? pack
  const leaving = present?.id ?? id
  const neighbours = idsOf(home?.levels ?? []).map((each) => (each === leaving ? id : each))
  const placing = home
    ? insertLevels([level], { pack: home.id, before: itemAfter(idsOf(oldPack.levels), neighbours, id) })
    : insertPacks([{ ...pack, notes, levels: [level] }], nextPack)
  const change = combineEdits(arrival.bringAlong, removeLevels([leaving]), placing)
  const now = versionLevelsOf(arrival.bringAlong(project), kinds)(level)
  const remarks = compact([
    leaving !== id && 'It had another id, and has its old one again',
    !home && `Also put back the pack "${oldPack.name}"`,
    arrival.note,
    ...aspectsChanged(before.level, now, true).map((aspect) => LEFT_TO_THE_PROJECT[aspect]),
  ])
  return { change, note: remarks.join('. ') || undefined }
}

const LEFT_TO_THE_PROJECT: Readonly<Partial<Record<Aspect, string>>> = {
  stars: "Its par still differs, since the project's settings for stars have changed",
  settings: "Its settings still differ, since the project's properties have changed",
}

/** The same level under another id, which would otherwise be there twice. Players know a released one by its own id. */
function twinOf(old: VersionLevel, version: Version, project: Project, kinds: Kinds): Level | undefined {
  const levelOf = versionLevelsOf(project, kinds)
  return allLevels(project).find(
    (level) =>
      !placesIn(version).has(level.id) &&
      shapeOf(level.name) === shapeOf(old.name) &&
      printOf(levelOf(level), 'board') === printOf(old, 'board') &&
      !standingOf(level, project, kinds),
  )
}

/** A rule set that has only been repainted or commented is not brought back beside itself. */
function withoutKnownRules(copied: Project, { level, context }: VersionLevel, project: Project, kinds: Kinds): Project {
  const now = versionLevelsOf(project, kinds)(level).context
  const known = refsOf(level, kinds).filter(
    (ref) => ref.type === 'ruleSets' && meaningOf(ref, level.kind, context) === meaningOf(ref, level.kind, now),
  )
  return { ...copied, ruleSets: copied.ruleSets.filter(({ id }) => !known.some((ref) => ref.id === id)) }
}

/** A property that the old version did not have keeps its present value, as does one for the editor only. */
function restored(present: Level, old: Level, { levelProperties, packs }: Project, had: readonly Property[]): Level {
  const stays = ([key]: [string, unknown]): boolean =>
    levelProperties.some(({ name, editorOnly }) => editorOnly && name === key) ||
    !had.some(({ name }) => name.toLowerCase() === key.toLowerCase())
  const properties = [
    ...Object.entries(old.properties).filter((entry) => !stays(entry)),
    ...Object.entries(present.properties).filter(stays),
  ]
  const shipped = Object.fromEntries(SHIPPED_KEYS.map((key) => [key, old[key]]))
  const notes = realignPins(present.notes, present.board, old.board)
  const level = { ...present, ...shipped, notes, draft: old.draft, properties: Object.fromEntries(properties) }
  // A number that follows the order is right for where the level is now, and its old one may not be.
  const keepsNumber = shapeOf(old.name) === shapeOf(present.name) && followersIn(packs).has(present.id)
  return keepsNumber ? withName(level, present.name) : level
}

/** What the item must go before, to be where it was among those that have not moved. With none, it goes last. */
function itemAfter(old: readonly string[], present: readonly string[], id: string): string | undefined {
  const stayed = unmoved(new Map(old.map((each, rank) => [each, rank])), present)
  if (stayed.has(id)) return present[present.indexOf(id) + 1]
  const earlier = old.slice(0, old.indexOf(id)).reverse()
  const [anchor, others] = [earlier.find((each) => stayed.has(each)), present.filter((each) => each !== id)]
  return others[anchor === undefined ? 0 : others.indexOf(anchor) + 1]
}
