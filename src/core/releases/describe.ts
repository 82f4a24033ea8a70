// A comparison in words, and as the command line's JSON.
import { compact } from '../group'
import { shapeOf } from '../numbering/numerals'
import { formatNumber, listNames, plural } from '../text/words'
import {
  CHANGES,
  type Change,
  type Comparison,
  type LevelDifference,
  type PackDifference,
  type Placed,
} from './compare'

export const CHANGE_LABELS: Readonly<Record<Change, string>> = {
  added: 'added',
  removed: 'removed',
  moved: 'moved',
  board: 'board changed',
  rules: 'rules changed',
  stars: 'par changed',
  settings: 'settings changed',
  text: 'text changed',
}

export const NO_CHANGES = 'No level or pack has changed'

export const describePlace = ({ pack, index }: Placed): string => `${pack.name}, place ${formatNumber(index + 1)}`

export const describeGate = (gate = 0): string => (gate > 0 ? `at ${plural(gate, 'star')}` : 'from the start')

export function describePackChange({ change, before, after }: PackDifference): string {
  if (change === 'gate') return `opens ${describeGate(after?.gate)}, and opened ${describeGate(before?.gate)}`
  if (change === 'text') return `renamed from "${before?.name}"`
  return change === 'added' && after?.gate ? `added, and opens ${describeGate(after.gate)}` : change
}

/** One change of a level, with what it was where that is short. */
export function describeChange({ before, after }: LevelDifference, change: Change): string {
  if (!before || !after) return CHANGE_LABELS[change]
  if (change === 'moved') return `moved from ${describePlace(before)} to ${describePlace(after)}`
  if (change === 'removed') return 'made a draft'
  if (change === 'added') return 'no longer a draft'
  const isRenamed = change === 'text' && before.level.name !== after.level.name
  return isRenamed ? `text changed, and was called "${before.level.name}"` : CHANGE_LABELS[change]
}

export const levelsWith = <Difference extends LevelDifference>(
  levels: readonly Difference[],
  change: Change,
): Difference[] => levels.filter(({ changes }) => changes.includes(change))

/** Every pack may have a "Level 4", so a numbered name comes with its pack's. */
function quotedName({ name, before, after }: LevelDifference): string {
  const pack = (after ?? before)?.pack
  return pack && shapeOf(name) !== name ? `"${pack.name} › ${name}"` : `"${name}"`
}

/** With no full stop. Each sort of change has a count, or with `names` its first few levels. */
export function summarise({ levels, packs }: Comparison, { names = false } = {}): string {
  const quoted = (items: readonly LevelDifference[]): string => listNames(items.map(quotedName))
  const parts = CHANGES.map((change) => {
    const group = levelsWith(levels, change)
    if (group.length === 0) return undefined
    return `${CHANGE_LABELS[change]} (${names ? quoted(group) : formatNumber(group.length)})`
  })
  const changedPacks = new Set(packs.map(({ id }) => id)).size
  const sentences = compact([
    levels.length > 0 && `${plural(levels.length, 'level')}: ${compact(parts).join(', ')}`,
    changedPacks > 0 && `${plural(changedPacks, 'pack')} changed`,
  ])
  return sentences.join('; ')
}

/** A repeated id has a suffix in memory, which no file has. */
export const idAsStored = (id: string): string => id.replace(/\0.*/s, '')

export interface ChangeRow {
  readonly level: string
  readonly name: string
  readonly change: Change
  readonly pack?: string
}

export function rowsOf({ id, name, changes, before, after }: LevelDifference): ChangeRow[] {
  const pack = (after ?? before)?.pack.id
  return changes.map((change) => ({ level: idAsStored(id), name, change, pack: pack && idAsStored(pack) }))
}
