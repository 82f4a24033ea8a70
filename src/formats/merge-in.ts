import { settleLooks } from '@/core/art/copying'
import { withPuzzleIds } from '@/core/distribution/objects'
import { compact } from '@/core/group'
import { withLooksInPacks } from '@/core/images/import'
import { languagesWith } from '@/core/languages/copies'
import { fitProperties } from '@/core/project/copies'
import { copyPack } from '@/core/project/create'
import { refuseOversizedProject } from '@/core/project/file'
import { allLevels, idsOf, unusedIds } from '@/core/project/lookup'
import { type Level, type Pack, type Project, storedId } from '@/core/project/schema'
import { importResources } from '@/core/resources/import'
import { tagKey } from '@/core/story/tags'
import { InputError, inFile } from '@/core/text/input-error'
import type { Doubt } from '@/core/text/reading'
import { fileName, plural } from '@/core/text/words'
import { mapFormat } from '@/kinds/files'
import { kinds } from '@/kinds/rules'
import { type ImportOptions, readImported, type Source } from './import'
import { importTexts } from './texts/import-texts'
import { importTable } from './unreal/import-table'

export interface Import {
  readonly project: Project
  /** Those that were added. */
  readonly packs: readonly Pack[]
  /** The levels that a DataTable's rows or maps changed. */
  readonly updated: readonly Level[]
  /** What was done besides adding packs. */
  readonly summary: readonly string[]
  readonly notes: readonly string[]
  /** Set only if every list has the same ambiguity, since one answer applies to all of them. */
  readonly doubt?: Doubt
}

/** Adds one pack for all the bare lists together, and each project's, game's, quest's or table's own. */
export function importInto(into: Project, sources: readonly Source[], options: ImportOptions = {}): Import {
  const maps = new Set(sources.filter(({ text }) => mapFormat.recognises(text)))
  const files = sources
    .filter((source) => !maps.has(source))
    .map((source) => ({ ...readImported(source, options), path: source.path }))
  const lists = files.filter(({ form }) => form === 'list')
  const notes: string[] = []
  const summary: string[] = []
  const updated: Level[] = []
  let project = into
  const add = (incoming: Project): void => {
    const resources = importResources(project, incoming, kinds)
    const looks = settleLooks(project, resources, kinds)
    const { copy, levelProperties, losses } = fitProperties(project, looks.copy)
    notes.push(...[...resources.clashes, ...losses].map((loss) => `${loss}.`))
    project = addProject(
      { ...project, ...resources.lists, skin: looks.skin, levelProperties },
      { ...copy, levelProperties },
    )
  }
  for (const file of files) {
    const { table } = file
    if (file.texts) {
      for (const texts of file.texts) {
        const result = inFile(file.path, () => importTexts(project, texts, file.path))
        project = result.project
        summary.push(result.summary)
        notes.push(...result.notes)
      }
    } else if (table) {
      const result = inFile(file.path, () => importTable(project, table, file.project.name))
      project = result.project
      updated.push(...result.updated)
      notes.push(...result.notes)
      if (table.gameFlags) summary.push(`${fileName(file.path)} holds ${plural(table.gameFlags.length, 'game flag')}.`)
      if (result.matched > 0)
        summary.push(
          `${fileName(file.path)} matched ${plural(result.matched, 'level')} by tag, and changed ${result.updated.length || 'none'}.`,
        )
    } else if (file.form === 'tags') {
      const engineTags = withNew(project.engineTags, file.project.engineTags, tagKey)
      summary.push(
        `${fileName(file.path)} added ${plural(engineTags.length - project.engineTags.length, 'tag')} to flag completion.`,
      )
      if (engineTags.length > project.engineTags.length) project = { ...project, engineTags }
    } else if (file.form === 'quest') {
      const { copy, lists, clashes } = importResources(project, file.project, kinds)
      notes.push(...questNotes(project, copy, fileName(file.path)), ...clashes.map((clash) => `${clash}.`))
      project = addQuest({ ...project, ...lists }, copy, file.path)
    } else if (file.form === 'project') {
      notes.push(
        `${fileName(file.path)} is a project. Its packs were added, with the game flags, properties, word lists, rule sets, images, languages and objects that were new, but not its settings.`,
      )
      add(withLooksInPacks(file.project))
    } else if (file.form === 'pack') {
      notes.push(...(file.notes ?? []))
      add(file.project)
    } else if (file === lists[0]) {
      for (const note of lists.flatMap((list) => list.notes ?? [])) notes.push(note)
      const levels = lists.flatMap((list) => allLevels(list.project))
      const properties = new Map(lists.flatMap((list) => list.project.levelProperties).map((each) => [each.name, each]))
      const packs = file.project.packs.map((pack) => ({ ...pack, levels }))
      add({ ...file.project, packs, levelProperties: [...properties.values()] })
    }
  }
  if (maps.size > 0) {
    const result = mapFormat.importMaps(project, [...maps], kinds)
    project = result.project
    for (const level of result.updated) updated.push(level)
    summary.push(...result.summary)
    notes.push(...result.notes)
  }
  refuseOversizedProject(project.packs)
  const doubt = lists.every((list) => list.doubt) ? lists[0]?.doubt : undefined
  return { project, packs: project.packs.slice(into.packs.length), updated, summary, notes, doubt }
}

function withNew<Item>(ours: readonly Item[], theirs: readonly Item[], keyOf: (item: Item) => string): Item[] {
  const known = new Set(ours.map(keyOf))
  return [...ours, ...theirs.filter((item) => !known.has(keyOf(item)))]
}

function withDeclarations(ours: Project, theirs: Project): Partial<Project> {
  return {
    ...languagesWith(ours, theirs).fields,
    engineTags: withNew(ours.engineTags, theirs.engineTags, tagKey),
    gameFlags: withNew(ours.gameFlags, theirs.gameFlags, ({ flag }) => tagKey(flag)),
    levelProperties: withNew(ours.levelProperties, theirs.levelProperties, ({ name }) => name),
  }
}

function addProject(project: Project, other: Project): Project {
  const unused = unusedIds(project)
  const packs = other.packs.map((pack) => copyPack(pack, unused))
  const copies = packs.flatMap(({ levels }) => levels)
  const newIds = new Map<string, string>()
  for (const [index, { id }] of allLevels(other).entries()) {
    const copy = copies[index]
    if (copy && copy.id !== id) newIds.set(id, copy.id)
  }
  const objects = other.objects.map((object) => withPuzzleIds(object, newIds))
  return {
    ...project,
    packs: [...project.packs, ...packs],
    ...withDeclarations(project, other),
    objects: withNew(project.objects, objects, ({ id }) => id),
  }
}

function addQuest(project: Project, quest: Project, file: string): Project {
  const clash = (ours: readonly string[], theirs: readonly string[]): string | undefined => {
    const taken = new Set(ours)
    return theirs.find((id) => taken.has(id))
  }
  const puzzle = clash(allLevels(project).map(storedId), allLevels(quest).map(storedId))
  const object = clash(idsOf(project.objects), idsOf(quest.objects))
  if (puzzle ?? object) {
    const owner = puzzle ? `a level with the id "${puzzle}"` : `an object with the id "${object}"`
    throw new InputError(
      `The project already has ${owner}. Ids decide the deal, so the quest's cannot be changed. Open the quest as a project of its own.`,
      { file },
    )
  }
  const unused = unusedIds(project)
  return {
    ...project,
    settings:
      quest.settings.distribution === 'timeline' ? { ...project.settings, distribution: 'timeline' } : project.settings,
    packs: [...project.packs, ...quest.packs.map((pack) => ({ ...pack, id: unused(pack.id) }))],
    ...withDeclarations(project, quest),
    objects: [...project.objects, ...quest.objects],
    quest: project.quest ?? quest.quest,
    outsidePuzzles: withNew(project.outsidePuzzles, quest.outsidePuzzles, String),
  }
}

function questNotes(project: Project, quest: Project, name: string): string[] {
  const switches = quest.settings.distribution === 'timeline' && project.settings.distribution !== 'timeline'
  return compact([
    switches && `${name} has puzzles on its timelines, so the project now uses timelines.`,
    project.quest &&
      `Only the objects and puzzles of ${name} were added: the project keeps the map and details of its first quest.`,
  ])
}
