import type { Kinds } from '../kind'
import { unmoved } from '../merge/order'
import { shapeOf } from '../numbering/numerals'
import { withName, withPresentNumber } from '../numbering/rename'
import { followersIn } from '../numbering/series'
import { arrivalIn, copyOf } from '../project/copies'
import { combineEdits, type Edit, insertLevels, insertPacks, removeLevels } from '../project/edits'
import { allLevels, findLevel, findPack, idsOf, unusedIds } from '../project/lookup'
import type { Level, Project } from '../project/schema'
import { refsOf } from '../resources/resolve'
import { placesIn } from './compare'
import { type Version, versionLevelsOf } from './version'
import { meaningOf, SHIPPED_KEYS, type VersionLevel } from './version-level'

export interface PutBack {
  readonly change: Edit
  /** What came along with the level. */
  readonly note?: string
}

/**
 * Gives a level what it had in an earlier version, and its place there. Its notes, status, analytics and editor-only
 * properties stay as they are. `source` is the project that the version was taken from, if it is no release.
 */
export function putBack(project: Project, version: Version, id: string, kinds: Kinds, source?: Project): PutBack {
  const before = placesIn(version).get(id)
  const oldPack = version.packs.find((pack) => pack === before?.pack)
  if (!before || !oldPack) return { change: (same) => same }
  const { settings: _, kinds: __, ...lists } = version.context
  const from = { ...(source ?? { ...project, ...lists }), conflicts: [] }
  const copied = copyOf(from, [{ ...oldPack.pack, levels: [before.level.level] }], kinds)
  const arrival = arrivalIn(project, withoutKnownRules(copied, before.level, project, kinds), kinds, { isHome: true })
  const [arrived = before.level.level] = allLevels(arrival.copy)
  const present = findLevel(project, id)?.level
  const level = present
    ? restored(present, withPresentNumber(arrived, project), project)
    : { ...arrived, id: id.includes('\0') ? unusedIds(project)(id) : id }
  const home = findPack(project, oldPack.id)
  const nextPack = itemAfter(idsOf(version.packs), idsOf(project.packs), oldPack.id)
  const [pack = oldPack.pack] = arrival.copy.packs
  const placing = home
    ? insertLevels([level], { pack: home.id, before: itemAfter(idsOf(oldPack.levels), idsOf(home.levels), id) })
    : insertPacks([{ ...pack, levels: [level] }], nextPack)
  const notes = [!home && `Also put back the pack "${oldPack.name}"`, arrival.note].filter(Boolean)
  return { change: combineEdits(arrival.bringAlong, removeLevels([id]), placing), note: notes.join('. ') || undefined }
}

/** A rule set that has only been repainted or commented is not brought back beside itself. */
function withoutKnownRules(copied: Project, { level, context }: VersionLevel, project: Project, kinds: Kinds): Project {
  const now = versionLevelsOf(project, kinds)(level).context
  const known = refsOf(level, kinds).filter(
    (ref) => ref.type === 'ruleSets' && meaningOf(ref, level.kind, context) === meaningOf(ref, level.kind, now),
  )
  return { ...copied, ruleSets: copied.ruleSets.filter(({ id }) => !known.some((ref) => ref.id === id)) }
}

function restored(present: Level, old: Level, { levelProperties, packs }: Project): Level {
  const isPrivate = ([key]: [string, unknown]): boolean =>
    levelProperties.some(({ name, editorOnly }) => editorOnly && name === key)
  const properties = [
    ...Object.entries(old.properties).filter((entry) => !isPrivate(entry)),
    ...Object.entries(present.properties).filter(isPrivate),
  ]
  const shipped = Object.fromEntries(SHIPPED_KEYS.map((key) => [key, old[key]]))
  const level = { ...present, ...shipped, draft: old.draft, properties: Object.fromEntries(properties) }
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
