import { TIMELINE_KEYS } from '../distribution/timeline'
import { compact } from '../group'
import { describeImage } from '../images/describe'
import { languageName } from '../languages/names'
import { describePenalty } from '../play/stakes'
import { fieldInWords } from '../project/field-names'
import { findLevel } from '../project/lookup'
import type { Conflict, Project } from '../project/schema'
import { resourceTypes } from '../resources/registry'
import { boxOf, endOfModePath } from '../story/needs'
import { type Fields, isRecord, printJsonLine } from '../text/json'
import { listNames } from '../text/words'
import { differingRuns, type Lines } from './lines'
import { isPackPath, isPenaltyPath, isPlacePath, levelAfter, placeOfConflict, valueAt } from './paths'
import { pictureIn } from './pictures'
import { isDeletion, levelWith, linesOf, otherSide, type Side, standingSide, versionOf } from './settle'
import { isLook, isTranslation } from './values'

/** Words for path keys. A list is named by one item, and a group that designers never see has no name. */
const WORDS: ReadonlyMap<string, string> = new Map([
  ['gameFlags', 'game flag'],
  ['levelProperties', 'level property'],
  ...resourceTypes.map(({ key, noun }) => [key, noun] as const),
  ...TIMELINE_KEYS.map((key) => [key, 'timeline'] as const),
  ['items', ''],
  ['members', 'member'],
  ['properties', 'property'],
  ['skin', 'look for'],
  ['config', ''],
  ['settings', ''],
  ['translations', ''],
])
const MAX_SHOWN = 300
const MAX_LINES = 12
const MAX_TEXT_LINES = 200

/** The name of a level, a pack or an object, or of the level that a timeline's item plays. */
function nameAt(project: Project, path: readonly string[]): string {
  const item = valueAt(project, path)
  const { name, puzzleId } = isRecord(item) ? item : {}
  if (typeof puzzleId === 'string') return nameAt(project, ['levels', puzzleId])
  return typeof name === 'string' ? name : (path.at(-1) ?? '')
}

/** "German translation of one hint" for "de hint/k3f9x2". */
function describeSlot(slot: string): string {
  const [tag = '', field = ''] = slot.split(' ')
  const [noun, member] = field.replace(/^(board|rules)\//, '').split('/')
  const what = noun === 'interface' ? `the message ${member}` : `${member ? 'one' : 'the'} ${noun}`
  return `${languageName(tag)} translation of ${what}`
}

/** What the two sides did, as a sentence. It calls a side the reader's only if `own` says which that is. */
export function describeConflict(project: Project, conflict: Conflict, own?: Side): string {
  const { path, isOrder, reorderedBy } = conflict
  const contrast = (side: Side, did: string, otherDid: string): string => {
    if (!own) return `One side ${did}, and the other ${otherDid}.`
    return side === own ? `Your side ${did}, and theirs ${otherDid}.` : `Their side ${did}, and yours ${otherDid}.`
  }
  const isWithin = ['levels', 'packs', 'objects', 'teams'].includes(path[0] ?? '') && path.length > 1
  const owner = isWithin ? `"${nameAt(project, path.slice(0, 2))}"` : 'the project'
  const end = endOfModePath(path)
  if (end) {
    const name = end.type === 'level' ? owner : `"${boxOf(project, end.id)?.name ?? end.id}"`
    return contrast('ours', `made ${name} need ${conflict.ours} of its links`, `made it need ${conflict.theirs}`)
  }
  // The id of a step or an item means nothing to a designer.
  const words = path.map((key, at) => {
    if (at === 1 && resourceTypes.some((type) => type.key === path[0])) return `"${nameAt(project, path.slice(0, 2))}"`
    if (at === path.length - 1 && isTranslation(path)) return describeSlot(key)
    if (at === path.length - 1 && isLook(path)) return `"${key.slice(key.lastIndexOf('/') + 1)}"`
    if (path[at - 1] === 'members') return `"${nameAt(project, path.slice(0, at + 1))}"`
    if (path[at - 1] === 'items') return `item "${nameAt(project, path.slice(0, at + 1))}"`
    return path[at - 1] === 'tutorial' ? 'step' : (WORDS.get(key) ?? fieldInWords(key))
  })
  const lines = linesOf(project, conflict)
  if (lines) {
    const numbers = differingRuns(lines.ours, lines.theirs).map(([start]) => String(start + 1))
    return `Both sides changed the ${words[0]} ${words[1]} at ${numbers.length > 1 ? 'lines' : 'line'} ${listNames(numbers)}.`
  }
  if (path[0] === 'images' && path[2] === 'data') return `Both sides replaced the ${words[0]} ${words[1]}.`
  const field = words
    .slice(isWithin ? 2 : 0)
    .filter(Boolean)
    .join(' ')
  const subject = field ? `the ${field} of ${owner}` : owner
  if (isOrder) return `Both sides reordered ${subject}.`
  if (reorderedBy) return contrast(reorderedBy, `moved ${owner} within its pack`, 'moved it to another')
  if (isPlacePath(path)) return `The two sides moved ${owner} to different packs.`
  if (!isDeletion(conflict)) return `Both sides changed ${subject}.`
  const otherDid = conflict.isUsed ? `used it${path[0] === 'images' ? '' : ' in a level'}` : 'changed it'
  return contrast(otherSide(standingSide(conflict)), `deleted ${subject}`, otherDid)
}

/** The lines that differ from the other side's, numbered and marked, each run between its neighbours. */
function describeLines(lines: Lines, other: Lines): string {
  const width = String(lines.length).length
  const numbered = (from: number, to: number, mark: string): string[] =>
    lines.slice(from, to).map((line, at) => `${mark} ${String(from + at + 1).padStart(width)}  ${line}`)
  const rows = differingRuns(lines, other).flatMap(([start, length], run) => [
    ...(run > 0 ? [''] : []),
    ...numbered(Math.max(0, start - 1), start, ' '),
    ...(length > 0 ? numbered(start, start + length, '›') : [`› ${' '.repeat(width)}  (no line)`]),
    ...numbered(start + length, start + length + 1, ' '),
  ])
  return [...rows.slice(0, MAX_TEXT_LINES), ...(rows.length > MAX_TEXT_LINES ? ['…'] : [])].join('\n')
}

function describeLook(project: Project, { image, colour, border }: Fields): string {
  return compact([
    typeof image === 'string' && `Image "${nameAt(project, ['images', image])}"`,
    typeof border === 'number' && `Border ${border}`,
    typeof colour === 'string' && `Colour ${colour}`,
  ]).join('\n')
}

/** A side's value in a few words. An order is given an item to a line, from just before the first that differs. */
export function describeVersion(project: Project, conflict: Conflict, side: Side): string {
  const lines = linesOf(project, conflict)
  if (lines) return describeLines(lines[side], lines[otherSide(side)])
  const { path, before, isOrder } = conflict
  const [value, other] = [versionOf(project, conflict, side), versionOf(project, conflict, otherSide(side))]
  const { pack, level } = placeOfConflict(project, conflict)
  const penalised = level && isPenaltyPath(path) && levelWith(level, conflict, side)
  const effect = penalised && describePenalty(penalised.config)
  const picture = pictureIn(project, conflict, side)
  let text: string
  if (value === undefined) text = 'Deleted'
  else if (isLook(path) && isRecord(value)) text = describeLook(project, value)
  else if (picture) text = `${picture.name} · ${describeImage(picture)}`
  else if (isTranslation(path) && isRecord(value)) text = String(value.text)
  else if (endOfModePath(path)) text = `It keeps both sides' links, and needs ${value} of them`
  else if (effect) text = `It ${effect}`
  else if (typeof value === 'boolean') text = value ? 'On' : 'Off'
  else if (isPlacePath(path)) {
    const next = findLevel(project, side === 'ours' ? levelAfter(project, path[1]) : before?.theirs)
    const place = next && next.pack.id === value ? `before "${next.level.name}"` : 'at the end'
    text = `${nameAt(project, ['packs', String(value)])}, ${place}`
  } else if (pack && isPackPath(path))
    text = [pack.name, listNames(pack.levels.map(({ name }) => `"${name}"`))]
      .filter(Boolean)
      .join(', with the work on ')
  else if (isRecord(value) && typeof value.name === 'string' && (path[0] !== 'levelProperties' || !other))
    text = value.name
  else if (isOrder && Array.isArray(value) && Array.isArray(other)) {
    const first = Math.max(0, value.findIndex((key, at) => key !== other[at]) - 1)
    text = value
      .slice(first, first + MAX_LINES)
      .map((id, at) => `${first + at + 1}. ${nameAt(project, [...path, String(id)])}`)
      .join('\n')
  } else text = typeof value === 'string' ? value || 'None' : printJsonLine(value)
  return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text
}
