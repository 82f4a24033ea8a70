// One filter limits the list, the tables and the contact sheet.
import { faultOf, matcherOf, type Words } from '@/core/filter/match'
import { folded, parseFilter, type Term } from '@/core/filter/terms'
import { memoize } from '@/core/memo'
import { countOpenNotes } from '@/core/notes/notes'
import { STATUSES } from '@/core/notes/schema'
import type { Level, Pack, Project } from '@/core/project/schema'
import { type Standing, standingOf } from '@/core/releases/standing'
import { projectOf, select, useDocument } from '@/editor/document/document'
import type { Matches } from '@/editor/document/rows'
import { selectionOf } from '@/editor/document/selection'
import { useView } from '@/editor/document/view'
import { kinds } from '@/kinds/rules'
import { type Column, columnsOf, NAME } from './columns'
import { type Chapter, chaptersOf, type Entry } from './entries'

interface Tag {
  readonly word: string
  readonly label: string
  readonly needsRelease?: boolean
  test(entry: Entry): boolean
}

const standing = ({ level }: Entry): Standing | undefined => standingOf(level, projectOf(), kinds)

/** Words that mean something on their own. */
export const TAGS: readonly Tag[] = [
  { word: 'notes', label: 'Open notes', test: ({ level }) => countOpenNotes(level) > 0 },
  { word: 'draft', label: 'Drafts', test: ({ level }) => level.draft },
  { word: 'spike', label: 'Spikes', test: ({ isSpike }) => isSpike },
  { word: 'released', label: 'Released', needsRelease: true, test: (entry) => standing(entry) !== undefined },
  {
    word: 'changed',
    label: 'Changed since',
    needsRelease: true,
    test: (entry) => (standing(entry) ?? 'same') !== 'same',
  },
]

const WORDS: Words<Entry> = {
  textOf: ({ pack, level }) => folded(`${pack.name} ${level.name}`),
  tags: new Map([
    ...TAGS.map(({ word, test }) => [word, test] as const),
    ...STATUSES.map((status) => [status, ({ level }: Entry) => level.status === status] as const),
  ]),
}

const knownColumns = new WeakMap<readonly Chapter[], readonly Column[]>()

/** The columns of the whole game. */
export function gameColumns(project: Project): readonly Column[] {
  const chapters = chaptersOf(project)
  const columns =
    knownColumns.get(chapters) ??
    columnsOf(
      project,
      chapters.map(({ entries }) => entries),
    )
  knownColumns.set(chapters, columns)
  return columns
}

export const termsOf = (project: Project, filter: string): Term<Entry>[] =>
  parseFilter(filter, [NAME, ...gameColumns(project)])

export interface Filtering extends Matches {
  entriesIn(chapter: Chapter): readonly Entry[]
}

let latest: { readonly from: readonly unknown[]; readonly filtering: Filtering } | undefined

/** Nothing if there is no filter. A pack is looked through again only when its entries change. */
export function filteringOf(project: Project, filter: string): Filtering | undefined {
  if (filter.trim() === '') return undefined
  const terms = termsOf(project, filter)
  const from = [filter, project.levelProperties, project.releases, terms.map(({ field }) => field?.label).join()]
  if (latest?.from.every((each, at) => each === from[at])) return latest.filtering
  const isMatch = matcherOf(terms, WORDS)
  const matchesIn = memoize((entries: readonly Entry[]) => entries.filter(isMatch))
  const levelsOf = memoize((entries: readonly Entry[]) => matchesIn(entries).map(({ level }) => level))
  const filtering: Filtering = {
    entriesIn: ({ entries }) => matchesIn(entries),
    levelsIn: (owner, index): readonly Level[] => levelsOf(chaptersOf(owner)[index]?.entries ?? []),
    isNamed: ({ name }: Pack) =>
      terms.every(({ field, isNegated, value }) => !field && !isNegated && folded(name).includes(folded(value))),
  }
  latest = { from, filtering }
  return filtering
}

export const currentFiltering = (): Filtering | undefined => filteringOf(projectOf(), useView.getState().filter)

/** The game's entries that the filter lets through, pack by pack. */
export function shownEntries(): (readonly Entry[])[] {
  const filtering = currentFiltering()
  return chaptersOf(projectOf()).map((chapter) => filtering?.entriesIn(chapter) ?? chapter.entries)
}

/** What to tell a designer whose filter matches nothing. */
export function filterAdvice(filter: string): string {
  return termsOf(projectOf(), filter).map(faultOf).find(Boolean) ?? 'Try fewer words, or clear the filter.'
}

/** The selected ids that the filter lets through. */
export function listedIds(): readonly string[] {
  const { of, ids } = useDocument.getState().selection
  const [project, filtering] = [projectOf(), currentFiltering()]
  if (!filtering) return ids
  const listed = new Set<string>()
  for (const [index, pack] of project.packs.entries()) {
    const levels = filtering.levelsIn(project, index)
    if (of === 'levels') for (const { id } of levels) listed.add(id)
    else if (levels.length > 0 || filtering.isNamed(pack)) listed.add(pack.id)
  }
  return ids.filter((id) => listed.has(id))
}

/** Deselects what the filter hides, so that no command acts on hidden levels. The open level stays open. */
export function setFilter(filter: string): void {
  useView.setState({ filter })
  const { of, ids, current } = useDocument.getState().selection
  const listed = listedIds()
  const kept = listed.length > 0 ? listed : ids.filter((id) => id === current)
  if (ids.length > 1 && listed.length < ids.length) select(selectionOf(of, kept, current))
}
