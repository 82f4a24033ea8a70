import { numeralsIn, shapeOf } from '../numbering/numerals'
import { renumberTranslation } from '../numbering/rename'
import { type Change, translating } from './edits'
import type { Row } from './rows'

const isLevelName = ({ level, text }: Row): boolean => level !== undefined && text.field === 'name'

/**
 * What translating "Level 1" as "Stufe 1" suggests for "Level 2" and the rest. Of those that are translated already, it
 * takes only the ones that read as this row did, so that a slip is mended everywhere and a name of its own is kept.
 */
export function namesAlike(row: Row, typed: string, rows: readonly Row[]): Change[] {
  const { source } = row.text
  const numbers = numeralsIn(source).map(({ value }) => value)
  const kept = numeralsIn(typed).map(({ value }) => value)
  if (!isLevelName(row) || numbers.length === 0 || !numbers.every((number) => kept.includes(number))) return []
  const shape = shapeOf(source)
  return rows.flatMap((other) => {
    const name = other.text.source
    if (other.key === row.key || !isLevelName(other) || shapeOf(name) !== shape) return []
    const isOwn = other.entry && other.entry.text !== (row.entry && renumberTranslation(row.entry.text, source, name))
    const text = isOwn ? undefined : renumberTranslation(typed, source, name)
    return text && text !== other.entry?.text ? [translating(other, text)] : []
  })
}
