import { fieldInWords } from '../project/field-names'
import type { Conflict, Project } from '../project/schema'
import { isRecord, printJsonLine } from '../text/json'
import { placeOfConflict } from './settle'

/** For one item of a list, and for the groups of fields that a designer does not see as groups. */
const WORDS: ReadonlyMap<string, string> = new Map([
  ['gameFlags', 'game flag'],
  ['levelProperties', 'level property'],
  ['objects', 'object'],
  ['members', 'member'],
  ['properties', 'property'],
  ['config', ''],
  ['settings', ''],
])
const MOST_SHOWN = 300

/** What the two sides did, as a sentence. */
export function describeConflict(project: Project, conflict: Conflict): string {
  const { path, ours, theirs, isOrder } = conflict
  const { pack, level } = placeOfConflict(project, conflict)
  const isWithin = ['levels', 'packs'].includes(path[0] ?? '') && path.length > 1
  const owner = isWithin ? `"${(level ?? pack)?.name ?? path[1]}"` : 'the project'
  const inner = path.slice(isWithin ? 2 : 0)
  // A step's id means nothing to a designer.
  const field = inner
    .map((key, at) => (inner[at - 1] === 'tutorial' ? 'step' : (WORDS.get(key) ?? fieldInWords(key))))
    .filter(Boolean)
    .join(' ')
  const subject = field ? `the ${field} of ${owner}` : owner
  if (isOrder) return `Both sides reordered ${subject}.`
  if (field === 'pack') return `The two sides moved ${owner} to different packs.`
  if (ours === undefined) return `Your side deleted ${subject}, and theirs changed it.`
  return theirs === undefined
    ? `Their side deleted ${subject}, and yours changed it.`
    : `Both sides changed ${subject}.`
}

/** A side's value in a few words. A list is given an item to a line, from the first that differs. */
export function describeVersion(project: Project, conflict: Conflict, value: unknown): string {
  const nameOf = (list: string, id: unknown): string => {
    const { pack, level } = placeOfConflict(project, { path: [list, String(id)] })
    return (level ?? pack)?.name ?? String(id)
  }
  const { path, ours, theirs, isOrder } = conflict
  let text = typeof value === 'string' ? value || 'None' : printJsonLine(value)
  if (value === undefined) text = 'Deleted'
  else if (typeof value === 'boolean') text = value ? 'On' : 'Off'
  else if (path[0] === 'levels' && path[2] === 'pack') text = nameOf('packs', value)
  else if (isRecord(value) && typeof value.name === 'string') text = value.name
  else if (isOrder && Array.isArray(value) && Array.isArray(ours) && Array.isArray(theirs)) {
    const first = Math.max(0, ours.findIndex((key, at) => key !== theirs[at]) - 1)
    text = value
      .slice(first, first + MOST_SHOWN)
      .map((id, at) => `${first + at + 1}. ${nameOf(path.at(-1) ?? '', id)}`)
      .join('\n')
  }
  return text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text
}
