import { type Landing, settleLooks, skinOfLevels } from '../art/copying'
import { objectName, puzzleIdsOf, withoutPuzzle } from '../distribution/objects'
import { compact } from '../group'
import { usedImages } from '../images/uses'
import type { Kinds } from '../kind'
import { languagesFor, languagesWith } from '../languages/copies'
import { languageName } from '../languages/names'
import { importResources } from '../resources/import'
import { collectResources, listsOf } from '../resources/resolve'
import { flagsOf } from '../story/flags'
import { meets } from '../story/tag-names'
import { tagKey } from '../story/tags'
import { listNames } from '../text/words'
import { createProject } from './create'
import { type Edit, mapLevels, updateProject } from './edits'
import { allLevels } from './lookup'
import {
  convertValue,
  defaultOf,
  describeLostValues,
  fitsProperty,
  heldValues,
  storedValue,
  withValue,
} from './properties'
import type { Conflict, GameFlag, Level, Pack, Project, Property, QuestObject } from './schema'

/** The game flags that lead to the flags which these levels need, and the items and clues that belong with them. */
function gameFlagsBehind(
  levels: readonly Level[],
  gameFlags: readonly GameFlag[],
  isSet: (need: string) => boolean,
): GameFlag[] {
  const needs = new Set(levels.map(({ config }) => tagKey(config.requiredFlag)))
  const ids = new Set(levels.map(({ id }) => id))
  const given = new Set(levels.flatMap(({ config }) => [config.onSolveFlag, config.onFailFlag].map(tagKey)))
  for (const { flag, requires, box } of gameFlags) {
    const isRevealed = box?.name !== undefined && requires.some((need) => given.has(tagKey(need)))
    if (isRevealed || box?.explains?.some((id) => ids.has(id))) needs.add(tagKey(flag))
  }
  const found = new Set<GameFlag>()
  for (const need of needs) {
    for (const entry of isSet(need) ? [] : gameFlags.filter(({ flag }) => meets(flag, need))) {
      found.add(entry)
      for (const next of entry.requires) needs.add(tagKey(next))
    }
  }
  return gameFlags.filter((entry) => found.has(entry))
}

/** A join is only part of its level's links. */
function describeGameFlag({ flag, box }: GameFlag): string[] {
  if (box?.type === 'join') return []
  return [box ? `the ${box.type} "${box.name ?? flag}"` : `the game flag ${flag}`]
}

/** Removes the object's references to puzzles, which are either not copied or get new ids. */
function withoutPuzzles(object: QuestObject): QuestObject {
  return puzzleIdsOf(object).reduce(withoutPuzzle, object)
}

/** The conflicts that are about these packs or their levels. */
function conflictsIn(conflicts: readonly Conflict[], packs: readonly Pack[]): Conflict[] {
  const ids = new Set(packs.flatMap((pack) => [pack, ...pack.levels]).map(({ id }) => id))
  return conflicts.filter(({ path: [list, id = ''] }) => (list === 'levels' || list === 'packs') && ids.has(id))
}

/** A small project of these packs, with all that their levels depend on. */
export function copyOf(project: Project, packs: readonly Pack[], kinds: Kinds): Project {
  const levels = packs.flatMap((pack) => pack.levels)
  const linked = new Set(levels.flatMap((level) => level.linkedObjects))
  const bare = { ...createProject('copied', 'Copied', packs), skin: skinOfLevels(project.skin, levels, project, kinds) }
  return {
    ...bare,
    levelProperties: project.levelProperties,
    gameFlags: gameFlagsBehind(levels, project.gameFlags, () => false),
    ...listsOf(collectResources(levels, project, kinds)),
    images: usedImages({ ...bare, images: project.images }, kinds),
    ...languagesFor(project, levels, kinds),
    objects: project.objects.filter(({ id }) => linked.has(id)).map(withoutPuzzles),
    conflicts: conflictsIn(project.conflicts, packs),
  }
}

interface FittedProperties {
  readonly copy: Project
  readonly levelProperties: readonly Property[]
  readonly added: readonly string[]
  readonly losses: readonly string[]
}

/** Values that are for the editor only never join a property that ships. They get one of their own. */
function homeOf(arriving: Property, declared: readonly Property[]): { known?: Property; name: string } {
  const { name, editorOnly } = arriving
  const known = declared.find((each) => each.name.toLowerCase() === name.toLowerCase())
  const wouldShip = editorOnly && known && !known.editorOnly
  return wouldShip ? homeOf({ ...arriving, name: `${name} (pasted)` }, declared) : { known, name }
}

/** Each copied level keeps the values that it showed, under the project's own names and defaults. */
export function fitProperties(project: Project, copied: Project): FittedProperties {
  const levelProperties = [...project.levelProperties]
  const [added, losses]: [string[], string[]] = [[], []]
  let copy = copied
  for (const theirs of copied.levelProperties) {
    const { known, name } = homeOf(theirs, levelProperties)
    const base = known ?? { ...theirs, name }
    const values = heldValues(copy, theirs)
    const followers = allLevels(copy).length - values.length
    // If the copied default differs from the project's, levels that used it get it as an explicit value.
    const pinned =
      followers > 0 &&
      fitsProperty(theirs, defaultOf(theirs)) &&
      convertValue(defaultOf(theirs), base) !== defaultOf(base)
        ? defaultOf(theirs)
        : undefined
    const strangers = base.type === 'choice' && theirs.type === 'choice' ? [...values, pinned] : []
    const choices = [...new Set(strangers)]
      .filter((value) => typeof value === 'string')
      .filter((value) => !base.choices.includes(value))
    const ours = choices.length > 0 ? { ...base, choices: [...base.choices, ...choices] } : base
    if (known) levelProperties[levelProperties.indexOf(known)] = ours
    else levelProperties.push(ours)
    added.push(...(known ? choices.map((choice) => `the choice "${choice}"`) : [`the property "${ours.name}"`]))
    const lost = values.filter((value) => convertValue(value, ours) === undefined).length
    if (lost > 0) losses.push(`${describeLostValues(lost, ours)}, which is a ${ours.type} here`)
    copy = mapLevels((level) => {
      const value = convertValue(storedValue(level, theirs.name) ?? pinned, ours)
      return withValue(ours.name === theirs.name ? level : withValue(level, theirs.name, undefined), ours.name, value)
    })(copy)
  }
  return { copy, levelProperties, added, losses }
}

export interface Arrival {
  /** The copied project, with its levels ready to be added. */
  readonly copy: Project
  /** Adds what those levels depend on to the project. */
  readonly bringAlong: Edit
  /** Tells the user what was added, and what could not be. */
  readonly note?: string
}

export function arrivalIn(project: Project, copied: Project, kinds: Kinds, landing?: Landing): Arrival {
  const resources = importResources(project, copied, kinds)
  const looks = settleLooks(project, resources, kinds, landing)
  const { copy, levelProperties, added, losses } = fitProperties(project, looks.copy)
  // If this project already sets a flag, the copy's game flags for it are not added.
  const isSet = (need: string): boolean =>
    [...flagsOf(project).values()].some(({ flag, setBy }) => setBy.length > 0 && meets(flag, need))
  const gameFlags = gameFlagsBehind(allLevels(copy), copy.gameFlags, isSet)
  const linked = new Set(allLevels(copy).flatMap((level) => level.linkedObjects))
  const objects = copy.objects.filter(({ id }) => linked.has(id) && !project.objects.some((object) => object.id === id))
  // What was cut gets its conflicts back. A copy that arrives beside its original gets a new id, and none.
  const here = new Set(conflictsIn(copy.conflicts, project.packs))
  const conflicts = conflictsIn(copy.conflicts, copy.packs).filter((conflict) => !here.has(conflict))
  const languages = languagesWith(project, copy)
  const brought = [
    ...added,
    ...new Set(gameFlags.flatMap(describeGameFlag)),
    ...resources.added,
    ...languages.added.map((tag) => `the language ${languageName(tag)}`),
    ...objects.map((object) => `the object "${objectName(object)}"`),
  ]
  const notes = compact([
    brought.length > 0 && `Also added ${listNames(brought)}`,
    ...resources.clashes,
    ...losses,
    languages.loss,
  ])
  const joined = <Item>(ours: readonly Item[], more: readonly Item[]): readonly Item[] =>
    more.length > 0 ? [...ours, ...more] : ours
  return {
    copy,
    bringAlong: updateProject({
      levelProperties: added.length > 0 ? levelProperties : project.levelProperties,
      gameFlags: joined(project.gameFlags, gameFlags),
      ...resources.lists,
      ...languages.fields,
      skin: looks.skin,
      objects: joined(project.objects, objects.map(withoutPuzzles)),
      conflicts: joined(project.conflicts, conflicts),
    }),
    note: notes.join('. ') || undefined,
  }
}
