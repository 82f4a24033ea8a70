import { hashText } from '@/core/hash'
import { convertValue, type PropertyValue, propertiesOf, propertyValue, withValue } from '@/core/project/properties'
import { type Level, levelSchema, type Project, type Property, propertySchema } from '@/core/project/schema'
import { normalizeLines } from '@/core/text/decode'
import { parseDecimal } from '@/core/text/words'
import type { Board } from '../../board'
import type { Game } from '../../language/game'
import type { Scene } from '../../scene'
import { MARK } from './marks'

const SETTINGS = ['name', 'parMoves', 'parTime', 'maxMoves'] as const
export const BOARD = `${MARK}board`
/** Goes before the name of a project's property that would be taken for one of the level's own. */
const ESCAPE = 'property.'

const isSetting = (key: string): key is (typeof SETTINGS)[number] => SETTINGS.some((each) => each === key)
const keyFor = (name: string): string =>
  isSetting(name) || name === 'id' || name === 'seed' || name.startsWith(MARK) || name.startsWith(ESCAPE)
    ? ESCAPE + name
    : name

/** What a map carries of a level, besides its id and its cells. */
export function fieldsOf(project: Project, level: Level): Map<string, PropertyValue> {
  const { seed } = level.board as Board
  return new Map<string, PropertyValue>([
    ...SETTINGS.map((key) => [key, level[key]] as const),
    ...(seed === undefined ? [] : [['seed', seed] as const]),
    ...Object.entries(propertiesOf(project, level)).map(([name, value]) => [keyFor(name), value] as const),
  ])
}

/** It has no space, and is the same for a value that Tiled has only saved in another format. */
export const digestOfField = (key: string, value: unknown): string =>
  hashText(`${key}=${normalizeLines(String(value))}`)

/** By names, so that it holds under a rule set whose objects have moved. */
export function digestOfCells(width: number, cells: readonly (readonly string[])[]): string {
  return digestOfField(BOARD, `${width} ${cells.map((names) => [...names].sort()).join(' ')}`.toLowerCase())
}

export const digestOfScene = ({ objects }: Game, { width, stacks }: Scene): string =>
  digestOfCells(
    width,
    stacks.map((stack) => stack.map((object) => objects[object]?.name ?? '')),
  )

function withSetting(level: Level, key: (typeof SETTINGS)[number], value: PropertyValue): Level | undefined {
  const typed = String(value)
  const read = levelSchema.shape[key].safeParse(
    key === 'name' ? typed : (parseDecimal(typed) ?? typed.trim().toLowerCase()),
  )
  if (!read.success) return undefined
  return level[key] === read.data ? level : { ...level, [key]: read.data }
}

function withSeed(level: Level, value: PropertyValue): Level | undefined {
  const [board, seed] = [level.board as Board, parseDecimal(String(value))]
  if (!Number.isSafeInteger(seed)) return undefined
  return board.seed === seed ? level : { ...level, board: { ...board, seed } }
}

/** Gives nothing if the level cannot hold the value. A property that is new is added to `declared`. */
export function withField(level: Level, key: string, value: unknown, declared: Property[]): Level | undefined {
  if (typeof value !== 'string' && typeof value !== 'boolean' && !(typeof value === 'number' && Number.isFinite(value)))
    return undefined
  if (isSetting(key)) return withSetting(level, key, value)
  if (key === 'seed') return withSeed(level, value)
  const name = key.startsWith(ESCAPE) ? key.slice(ESCAPE.length) : key
  const type = { number: 'number', boolean: 'switch' }[String(typeof value)] ?? 'text'
  const property = declared.find((each) => each.name === name) ?? propertySchema.safeParse({ name, type }).data
  const held = property && name !== '__proto__' ? convertValue(value, property) : undefined
  if (!property || held === undefined) return undefined
  if (!declared.includes(property)) declared.push(property)
  return propertyValue(level, property) === held ? level : withValue(level, name, held)
}
