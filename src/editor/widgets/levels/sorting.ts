import type { Column } from './columns'
import type { Entry } from './entries'

export interface Sorting {
  /** A column's id. Without one, the levels are in their own order. */
  readonly by?: string
  readonly isDescending: boolean
}

export const IN_ORDER: Sorting = { isDescending: false }

const alphabet = new Intl.Collator(undefined, { numeric: true })

/** Rows with no value go last in both directions. */
export function sorted(
  entries: readonly Entry[],
  columns: readonly Column[],
  { by, isDescending }: Sorting,
): readonly Entry[] {
  const column = columns.find(({ id }) => id === by)
  if (!column) return isDescending && by === undefined ? [...entries].reverse() : entries
  const keyOf = column.figureOf ?? ((entry: Entry): string | undefined => column.wordsOf?.(entry) || undefined)
  return entries
    .map((entry) => ({ entry, key: keyOf(entry) }))
    .sort(({ key: first }, { key: second }) => {
      if (first === undefined || second === undefined) return Number(first === undefined) - Number(second === undefined)
      const order = typeof first === 'string' ? alphabet.compare(first, String(second)) : first - Number(second)
      return isDescending ? -order : order
    })
    .map(({ entry }) => entry)
}
