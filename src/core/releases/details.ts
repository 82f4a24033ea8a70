// The rows that show two versions of a level or a pack side by side.
import { propertyValue } from '../project/properties'
import { readBoard } from '../proof'
import { resourceNames, resourceType } from '../resources/registry'
import { findResource, refsOf } from '../resources/resolve'
import type { ResourceRef } from '../resources/type'
import { isSameJson } from '../text/json'
import { capitalised, firstNotes, formatNumber } from '../text/words'
import { describeGate } from './describe'
import type { Version, VersionPack } from './version'
import { meaningOf, translatedWords, type VersionLevel } from './version-level'

export interface Detail {
  readonly label: string
  readonly before: string
  readonly after: string
}

const MAX_LINES = 12

/** In a designer's words. A list or a record is only said to have changed. */
function fieldsOf({ level, context }: VersionLevel): Map<string, unknown> {
  const { config } = level
  const reading = readBoard(level, context.kinds)
  const words = reading.type === 'read' ? (reading.kind.texts?.(reading.board) ?? []) : []
  return new Map<string, unknown>([
    ['Name', level.name],
    ['Kind', context.kinds.get(level.kind)?.label ?? level.kind],
    ...words.map(({ label, source }) => [label, source] as const),
    ['Move limit', level.maxMoves],
    ['Time limit', config.timeLimit],
    ['Attempts', config.maxAttempts],
    ['Can be reset', config.resettable],
    ['Reset delay', config.resetDelay],
    ['Penalty', config.penalty.replace(/\B[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)],
    ['Penalty amount', config.penaltyValue],
    ['Shows progress', config.showProgress],
    ['Tag', config.tag],
    ['Requires', config.requiredFlag],
    ['Sets when solved', config.onSolveFlag],
    ['Sets when failed', config.onFailFlag],
    ['Prompt', config.prompt],
    ['Clue', level.clue],
    ['Hints', level.hints.join('\n')],
    ['Tutorial', level.tutorial],
    ['Translations', translatedWords(level)],
    ['Looks', level.skin],
    ['Teaches', level.teaches],
    ['Solver budget', level.budget],
    ['Estimated time', level.estimate],
    ['Difficulty', level.difficultyOverride],
    ['Linked objects', level.linkedObjects],
    ...context.levelProperties.map((each) => [`Property ${each.name}`, propertyValue(level, each)] as const),
  ])
}

function inWords(value: unknown, otherwise: string): string {
  if (typeof value === 'boolean') return value ? 'On' : 'Off'
  if (typeof value !== 'object' || value === null) return value === undefined || value === '' ? 'None' : String(value)
  return Object.keys(value).length > 0 ? otherwise : 'None'
}

/** Each side's resource by name, with the lines of its text that the other lacks. */
function resourceDetails(before: VersionLevel, after: VersionLevel): Detail[] {
  return refsOf(after.level, after.context.kinds).flatMap((ref) => {
    const old = refsOf(before.level, before.context.kinds).find(({ type }) => type === ref.type)
    if (!old || meaningOf(old, before.level.kind, before.context) === meaningOf(ref, after.level.kind, after.context))
      return []
    const { noun, lineFields = [] } = resourceType(ref.type)
    const sideOf = (own: ResourceRef, { context }: VersionLevel): { name: string; lines: string[] } => {
      const fields = Object.entries(findResource(own, context).data ?? {})
      const lines = fields.flatMap(([key, value]) => (lineFields.includes(key) ? value : []))
      return { name: resourceNames(context, own.type).get(own.id) ?? 'Missing', lines }
    }
    const [was, is] = [sideOf(old, before), sideOf(ref, after)]
    const only = (side: typeof was, other: typeof was): string => {
      const shared = new Set(other.lines)
      const own = old.id === ref.id ? side.lines.filter((line) => line.trim() && !shared.has(line)) : []
      return [side.name, ...firstNotes(own, MAX_LINES)].join('\n')
    }
    const [left, right] = [only(was, is), only(is, was)]
    return { label: capitalised(noun), before: left, after: left === right ? `${right}, edited` : right }
  })
}

/** What differs, besides the board, the place and the par. */
export function detailsOf(before: VersionLevel, after: VersionLevel): Detail[] {
  const [were, are] = [fieldsOf(before), fieldsOf(after)]
  const fields = [...new Set([...are.keys(), ...were.keys()])]
    .filter((label) => !isSameJson(were.get(label), are.get(label)))
    .map((label) => ({
      label,
      before: inWords(were.get(label), 'As it was'),
      after: inWords(are.get(label), 'Changed'),
    }))
  return [...resourceDetails(before, after), ...fields]
}

export function detailsOfPack(id: string, older: Version, newer: Version): Detail[] {
  const row = (label: string, read: (pack: VersionPack, place: number) => string): Detail => {
    const [before = '', after = ''] = [older, newer].map((version) => {
      const packs = version.packs.filter(({ levels }) => levels.length > 0)
      const pack = packs.find((each) => each.id === id)
      return pack && read(pack, packs.indexOf(pack) + 1)
    })
    return { label, before, after }
  }
  return [
    row('Name', ({ name }) => name),
    row('Place', (_, place) => formatNumber(place)),
    row('Opens', ({ gate }) => capitalised(describeGate(gate))),
    row('Levels', ({ levels }) => formatNumber(levels.length)),
  ]
}
