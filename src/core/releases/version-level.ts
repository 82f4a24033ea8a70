import { digestOf, hashText } from '../hash'
import type { Kinds } from '../kind'
import type { Entry } from '../languages/schema'
import { memoize } from '../memo'
import { shapeOf } from '../numbering/numerals'
import { doesTimeCount } from '../play/stars'
import { readLevel } from '../project/damaged'
import { propertyValue } from '../project/properties'
import { type Level, levelSchema, type Project } from '../project/schema'
import { withoutSetAside } from '../project/set-aside'
import { readBoard } from '../proof'
import type { ResourceLists } from '../resources/registry'
import { resourceType } from '../resources/registry'
import { findResource } from '../resources/resolve'
import type { ResourceRef } from '../resources/type'
import { unlessThrown } from '../text/input-error'
import { type Fields, isRecord, isSameJson, parseJson, printJsonLine } from '../text/json'

/** What a level's meaning depends on, besides the level. It has only the properties that ship. */
export interface Context extends Pick<Project, 'settings' | 'levelProperties'>, ResourceLists {
  readonly kinds: Kinds
}

/** The ways in which a level that stays in its place can change. Stored fingerprints are in this order. */
export const ASPECTS = ['board', 'rules', 'stars', 'settings', 'text'] as const
export type Aspect = (typeof ASPECTS)[number]

const PRINT_LENGTH = 6

export function printOf({ prints }: { readonly prints: string }, aspect: Aspect): string {
  const start = ASPECTS.indexOf(aspect) * PRINT_LENGTH
  return prints.slice(start, start + PRINT_LENGTH)
}

const SETTINGS = [
  'maxMoves',
  'budget',
  'skin',
  'teaches',
  'linkedObjects',
  'estimate',
  'difficultyOverride',
  'quest',
  'unreal',
] as const
const TEXTS = ['clue', 'hints', 'tutorial'] as const

/** All that a release keeps of a level. What is not listed, such as notes and analytics, is the editor's alone. */
export const SHIPPED_KEYS = [
  ...(['id', 'name', 'kind', 'board', 'parMoves', 'parTime', 'config', 'properties', 'translations'] as const),
  ...SETTINGS,
  ...TEXTS,
]

/** A level of one version. It is made from a level or from a release's text, and works out the rest when asked. */
export class VersionLevel {
  #level: Level | undefined
  #text: string | undefined
  #prints: string | undefined

  constructor(
    readonly id: string,
    source: Level | string,
    readonly context: Context,
    /** The automatic par that it was released with. */
    readonly autoPar?: number,
  ) {
    if (typeof source === 'string') this.#text = source
    else this.#level = source
  }

  get level(): Level {
    this.#level ??= readLevel(unlessThrown(() => parseJson(this.text)) ?? {})
    return this.#level
  }

  get name(): string {
    return this.level.name
  }

  get isDraft(): boolean {
    return this.#level?.draft === true
  }

  /** What ships, as one line of JSON. */
  get text(): string {
    this.#text ??= textOf(this.level, this.context)
    return this.#text
  }

  /** A fingerprint of each aspect. The name is in none, since it is compared by itself. */
  get prints(): string {
    this.#prints ??= printsOf(this.level, this.context)
    return this.#prints
  }
}

const BLANK = levelSchema.parse({ id: '-', name: '', kind: '-', board: null })
const DEFAULTS: Fields = { ...BLANK, id: undefined, name: undefined, kind: undefined, board: undefined }

function withoutDefaults(fields: Fields, keys: readonly string[], defaults: Fields): Record<string, unknown> {
  const kept: Record<string, unknown> = {}
  for (const key of keys) if (!isSameJson(fields[key], defaults[key])) kept[key] = fields[key]
  return kept
}

function textOf(level: Level, { levelProperties }: Context): string {
  const properties = Object.entries(level.properties).filter(([key]) =>
    levelProperties.some(({ name }) => name === key),
  )
  const config = withoutDefaults(level.config, Object.keys(level.config), BLANK.config)
  const whole = { ...level, board: withoutSetAside(level.board), properties: Object.fromEntries(properties) }
  const fields = withoutDefaults(whole, SHIPPED_KEYS, DEFAULTS)
  if (fields.config) fields.config = config
  const text = JSON.stringify(fields)
  // That is far quicker, but prints a number that is too long for a double as an object with a text.
  return /\{"text":"[-\d]/.test(text) ? printJsonLine(fields) : text
}

/** The same whatever the order of the keys. It is several times quicker than `printSortedJson`. */
function sortedText(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(sortedText)}]`
  if (!isRecord(value)) return JSON.stringify(value) ?? ''
  const keys = Object.keys(value).filter((key) => value[key] !== undefined)
  return `{${keys.sort().map((key) => `${key}:${sortedText(value[key])}`)}}`
}

/** Equal for two versions of a resource that a level of this kind cannot tell apart in play. */
export function meaningOf(ref: ResourceRef, kind: string, context: Context): string {
  const data = findResource(ref, context).data ?? resourceType(ref.type).loadAll?.([]).get(ref.id)
  if (!isRecord(data)) return ref.id
  return context.kinds.get(kind)?.essenceOf?.(data, 'runs') ?? contentDigest(data)
}

const contentDigest = memoize((data: object) => digestOf(sortedText({ ...data, id: '', name: '' })))

function printsOf(level: Level, context: Context): string {
  const { settings, levelProperties, kinds } = context
  const reading = readBoard(level, kinds)
  const [kind, read] = reading.type === 'read' ? [reading.kind, reading.board] : [undefined, level.board]
  const refs = kind?.uses?.(read).filter(({ type }) => type !== 'images') ?? []
  const meanings = (affects: string): string[] =>
    refs.filter(({ type }) => resourceType(type).affects === affects).map((ref) => meaningOf(ref, level.kind, context))
  // A resource counts by what it holds and not by its id, which a paste may change.
  const board = withoutSetAside(refs.reduce((each, ref) => kind?.relink?.(each, ref, '') ?? each, read))
  const { prompt, ...config } = level.config
  const aspects: Record<Aspect, unknown> = {
    board: [level.kind, kind?.essenceOfBoard ? kind.essenceOfBoard(board, 'verdicts') : board],
    rules: meanings('runs'),
    stars: [
      level.parMoves,
      level.parMoves === 'auto' && settings.parSlack,
      doesTimeCount(level, settings) ? level.parTime : 0,
    ],
    settings: [
      SETTINGS.map((key) => level[key]),
      config,
      Object.fromEntries(levelProperties.map((property) => [property.name, propertyValue(level, property)])),
      meanings('verdicts'),
    ],
    text: [TEXTS.map((key) => level[key]), prompt, translatedWords(level), kind?.essenceOfBoard && board],
  }
  return ASPECTS.map((aspect) => hashText(sortedText(aspects[aspect])).slice(-PRINT_LENGTH)).join('')
}

/** A level's translations, without the numbers in its names, which follow its place. */
export function translatedWords({ translations }: Level): Record<string, string> {
  const entries = Object.entries<Entry>(translations)
  return Object.fromEntries(entries.map(([slot, { text }]) => [slot, slot.endsWith(' name') ? shapeOf(text) : text]))
}
