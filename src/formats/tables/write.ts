import Papa from 'papaparse'
import type { ProofOf } from '@/core/checks/problem'
import type { LevelPlace } from '@/core/project/lookup'
import { type Project, storedId } from '@/core/project/schema'
import { BUILT_IN, FACTS, ID, propertyColumns, READ_ONLY, type Setting, STAMP, type Value, valueText } from './columns'
import type { DecimalMark } from './numbers'
import { digestOfCell, stampOf } from './stamp'
import { textCell } from './text-cells'

export const TABLE_FILE = 'levels.csv'

/** Excel rounds a number that is spelt with more characters. */
const LONGEST_NUMBER = 11
/** The name, pars, limits, draft and status, which come before the properties and the facts. */
const MAIN_SETTINGS = 7

interface Column {
  readonly heading: string
  readonly isFact?: boolean
  get(place: LevelPlace): Value
}

function cellOf(value: Value, mark: DecimalMark): string {
  if (typeof value !== 'number') return textCell(valueText(value))
  const text = mark === 'comma' ? String(value).replace('.', ',') : String(value)
  return text.length > LONGEST_NUMBER || text.includes('e') ? `'${text}` : text
}

/** Every level, drafts too. Where decimals have a comma, spreadsheets expect semicolons between cells. */
export function writeLevelTable(project: Project, proofOf: ProofOf, mark: DecimalMark = 'point'): string {
  const ofSetting = ({ heading, get }: Setting): Column => ({ heading, get: ({ level }) => get(level) })
  const columns: Column[] = [
    { heading: ID, get: ({ level }) => storedId(level) },
    ...[...BUILT_IN.slice(0, MAIN_SETTINGS), ...propertyColumns(project)].map(ofSetting),
    ...FACTS.map(({ heading, get, needsProof }) => ({
      heading,
      isFact: true,
      get: (place: LevelPlace) => get(place, needsProof ? proofOf(place.level) : undefined),
    })),
    ...BUILT_IN.slice(MAIN_SETTINGS).map(ofSetting),
  ]
  const writers = columns.map(({ heading, get }) => {
    // Most columns have few values.
    const known = new Map<Value, { cell: string; digest: string }>()
    return (place: LevelPlace) => {
      const value = get(place)
      const text = valueText(value)
      const written = known.get(value) ?? { cell: cellOf(value, mark), digest: text && digestOfCell(heading, text) }
      known.set(value, written)
      return written
    }
  })
  const rows = project.packs.flatMap((pack, packIndex) =>
    pack.levels.map((level, index) => {
      const written = writers.map((write) => write({ pack, packIndex, level, index }))
      return [...written.map(({ cell }) => cell), stampOf(written.map(({ digest }) => digest))]
    }),
  )
  const headings = columns.map(({ heading, isFact }) => (isFact ? heading + READ_ONLY : textCell(heading)))
  const text = Papa.unparse([[...headings, STAMP + READ_ONLY], ...rows], {
    delimiter: mark === 'comma' ? ';' : ',',
    newline: '\n',
    // Some spreadsheets also split at these.
    quotes: (cell: string) => /[;\t]/.test(cell),
  })
  // Without a byte-order mark, Excel takes UTF-8 for the system's old encoding.
  return `\uFEFF${text}\n`
}
