// The one definition of what can be a table's column, a filter, a chart's line or a caption.
import type { ReactNode } from 'react'
import { formatMeasure, measureOf } from '@/core/analytics/measures'
import type { FilterField } from '@/core/filter/terms'
import { memoize } from '@/core/memo'
import { countOpenNotes } from '@/core/notes/notes'
import { STATUS_LABELS } from '@/core/notes/status'
import { propertyValue } from '@/core/project/properties'
import type { Project, Property } from '@/core/project/schema'
import { firstUnused, formatDuration, formatNumber, formatPercent } from '@/core/text/words'
import { kinds } from '@/kinds/rules'
import type { Entry } from './entries'

export interface Column extends FilterField<Entry> {
  /** Names it in the preferences. */
  readonly id: string
  /** Its heading in menus. */
  readonly group: 'Level' | 'Properties' | 'Analytics' | 'Solver' | 'Testers'
  readonly title?: string
  /** A table leaves it out until it is asked for. */
  readonly isOptional?: boolean
  /** In place of the figure, which then only sorts the column. */
  cellOf?(entry: Entry): ReactNode
  textOf?(value: number, entry?: Entry): string
}

export function cellText({ wordsOf, figureOf, textOf = formatNumber }: Column, entry: Entry): string {
  const figure = figureOf?.(entry)
  return (wordsOf ? wordsOf(entry) : figure !== undefined && textOf(figure, entry)) || '–'
}

/** A choice's figure is its place in the list, so that it sorts and charts in the designer's own order. */
function oneOf(choices: readonly string[], wordsOf: (entry: Entry) => string | undefined): Partial<Column> {
  const figureOf = (entry: Entry): number | undefined => {
    const index = choices.indexOf(wordsOf(entry) ?? '')
    return index < 0 ? undefined : index
  }
  return { choices, wordsOf, figureOf }
}

export const NAME: Column = { id: 'name', group: 'Level', label: 'Level', wordsOf: ({ level }) => level.name }
const PACK: Column = { id: 'pack', group: 'Level', label: 'Pack', wordsOf: ({ pack }) => pack.name }

export const DIFFICULTY: Column = {
  id: 'difficulty',
  group: 'Level',
  label: 'Difficulty',
  title: 'An estimate from 0 to 100, or your override',
  figureOf: ({ difficulty }) => difficulty,
}

export const STATUS: Column = {
  id: 'status',
  group: 'Level',
  label: 'Status',
  ...oneOf(Object.values(STATUS_LABELS), ({ level }) => level.status && STATUS_LABELS[level.status]),
}

const OPEN_NOTES: Column = {
  id: 'notes',
  group: 'Level',
  label: 'Open notes',
  figureOf: ({ level }) => countOpenNotes(level),
  textOf: (count, entry) => (count > 0 || !entry ? formatNumber(count) : ''),
}

export const TESTER_TIME: Column = {
  id: 'tester time',
  group: 'Testers',
  label: 'Tester time',
  title: 'The median of first wins',
  figureOf: ({ testers }) => testers?.seconds,
  textOf: formatDuration,
}

const PLAY_COLUMNS: readonly Column[] = [
  { id: 'par', group: 'Level', label: 'Par', figureOf: ({ par }) => par.moves || undefined },
  {
    id: 'par time',
    group: 'Level',
    label: 'Par time',
    figureOf: ({ par }) => par.seconds || undefined,
    textOf: formatDuration,
  },
  {
    id: 'move limit',
    group: 'Level',
    label: 'Move limit',
    isOptional: true,
    figureOf: ({ level }) => level.maxMoves || undefined,
  },
  { id: 'testers', group: 'Testers', label: 'Testers', figureOf: ({ testers }) => testers?.runs },
  {
    id: 'solved',
    group: 'Testers',
    label: 'Solved',
    figureOf: ({ testers }) => (testers?.runs ? (100 * testers.wins) / testers.runs : undefined),
    textOf: (percent) => formatPercent(percent / 100),
  },
  TESTER_TIME,
]

export const TESTER_COLUMNS = PLAY_COLUMNS.filter(({ group }) => group === 'Testers')

function propertyColumn(property: Property): Column {
  const { name, type, choices } = property
  const column = { id: `property ${name}`, group: 'Properties', label: name } as const
  const valueIn = ({ level }: Entry): unknown => propertyValue(level, property)
  if (type === 'number') return { ...column, figureOf: (entry) => Number(valueIn(entry)) }
  if (type === 'switch') return { ...column, ...oneOf(['No', 'Yes'], (entry) => (valueIn(entry) ? 'Yes' : 'No')) }
  const wordsOf = (entry: Entry): string => String(valueIn(entry))
  return { ...column, wordsOf, ...(type === 'choice' && oneOf(choices, wordsOf)) }
}

const analyticsColumn = (label: string): Column => ({
  id: `analytics ${label}`,
  group: 'Analytics',
  label,
  figureOf: ({ level }) => measureOf(level, label),
  textOf: (value) => formatMeasure(label, value),
})

const measureColumn = (label: string): Column => ({
  id: `measure ${label}`,
  group: 'Solver',
  label,
  figureOf: ({ measures }) => measures[label],
  textOf(value, entry): string {
    const generator = kinds.get(entry?.level.kind ?? '')?.generator
    return (generator?.measure === label && generator.grades?.[value - 1]) || formatNumber(value)
  },
})

const kindLabel = (id: string): string => kinds.get(id)?.label ?? id

/** What one pack's levels have values for. */
const contentsOf = memoize((entries: readonly Entry[]) => {
  const [measures, analytics] = [new Map<string, Set<string>>(), new Set<string>()]
  for (const { level, measures: own } of entries) {
    const ofKind = measures.get(level.kind) ?? new Set()
    measures.set(level.kind, ofKind)
    for (const name in own) ofKind.add(name)
    for (const name in level.analytics) analytics.add(name)
  }
  const used = [STATUS, OPEN_NOTES, ...PLAY_COLUMNS].filter((column) =>
    entries.some((entry) => cellText(column, entry) !== '–'),
  )
  return { measures, analytics, used }
})

/** A property may be called "Difficulty" too, and a filter must be able to tell the two apart. */
function withDistinctLabels(columns: readonly Column[]): Column[] {
  const isOwn = ({ group }: Column): boolean => group === 'Properties' || group === 'Analytics'
  const taken = new Set([NAME, ...columns].flatMap((column) => (isOwn(column) ? [] : column.label.toLowerCase())))
  return columns.map((column) => {
    if (!isOwn(column)) return column
    const source = column.group === 'Properties' ? 'property' : 'analytics'
    const lower = column.label.toLowerCase()
    const unused = firstUnused(taken, lower, (number) => `${lower} (${source}${number > 2 ? ` ${number - 1}` : ''})`)
    taken.add(unused)
    return { ...column, label: column.label + unused.slice(lower.length) }
  })
}

/** The columns for these packs' entries. One that no level has a value for is optional. */
export function columnsOf(
  { levelProperties }: Pick<Project, 'levelProperties'>,
  packs: readonly (readonly Entry[])[],
): Column[] {
  const contents = packs.map(contentsOf)
  const kindIds = [...kinds.keys()].filter((id) => contents.some(({ measures }) => measures.has(id)))
  // By kind, so that the columns stay put when levels are reordered.
  const measures = new Set(kindIds.flatMap((id) => contents.flatMap((each) => [...(each.measures.get(id) ?? [])])))
  const analytics = [...new Set(contents.flatMap((each) => [...each.analytics]))].sort(new Intl.Collator().compare)
  const used = new Set(contents.flatMap((each) => each.used))
  const ifUsed = (column: Column): Column => (used.has(column) ? column : { ...column, isOptional: true })
  return withDistinctLabels([
    { ...PACK, isOptional: packs.length < 2 },
    DIFFICULTY,
    ...[STATUS, OPEN_NOTES].map(ifUsed),
    ...levelProperties.map(propertyColumn),
    ...analytics.map(analyticsColumn),
    {
      id: 'kind',
      group: 'Level',
      label: 'Kind',
      isOptional: packs.length < 2 || kindIds.length < 2,
      choices: kindIds.map(kindLabel),
      wordsOf: ({ level }) => kindLabel(level.kind),
    },
    // A game of many kinds has dozens of measures, each for a few levels.
    ...[...measures].map((label) => ({ ...measureColumn(label), isOptional: packs.length > 1 && kindIds.length > 1 })),
    ...PLAY_COLUMNS.map(ifUsed),
  ])
}
