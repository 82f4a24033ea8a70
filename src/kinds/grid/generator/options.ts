import { decoysOption, densityOption, sizeIn } from '@/core/generation/board-options'
import { type GeneratorOption, option } from '@/core/generation/generator'
import { type Cell, isInside, type Size } from '@/core/grid'
import { InputError } from '@/core/text/input-error'
import { listNames } from '@/core/text/words'
import { contentsOf, nameOf, stackWith } from '../draft'
import type { Game } from '../language/game'
import { mechanicNames } from '../language/mechanics'
import type { Stack } from '../scene'
import type { Span } from './recipe'

// The options are text, so that the dialog, the command line and the stored settings all have one form.

export const MAX_GENERATED_SIDE = 32
export const MAX_COUNT = MAX_GENERATED_SIDE ** 2

export const OPTIONS: readonly GeneratorOption[] = [
  { id: 'size', label: 'Size', choices: [], example: '9x7' },
  { id: 'counts', label: 'Counts', choices: [], example: 'Crate:2-3,Ice:0' },
  { id: 'needs', label: 'Must need', choices: [], example: 'Ice,Key' },
  { id: 'pins', label: 'Pinned cells', choices: [], example: '2x3:Player,4x3:Crate+Target' },
  densityOption(15, 60, 'a piece or a wall'),
  decoysOption(6),
  option('idle', 'Idle pieces', { remove: 'Remove', keep: 'Keep' }),
]

export interface Pin extends Cell {
  readonly stack: Stack
}

const itemsOf = (text: string = ''): string[] => text.split(',').flatMap((item) => item.trim() || [])

function objectCalled(game: Game, name: string): number {
  const [object, other] = game.names.get(name.trim().toLowerCase())?.objects ?? []
  if (object !== undefined && other === undefined) return object
  const names = game.objects.map((each) => each.name)
  throw new InputError(`"${name}" is not an object of this rule set, which has ${listNames(names, 20)}.`)
}

export function readSize(text: string = ''): Size | undefined {
  if (text === '') return undefined
  const { width = 0, height = 0 } = sizeIn(text) ?? {}
  if (Math.min(width, height) > 0 && Math.max(width, height) <= MAX_GENERATED_SIDE) return { width, height }
  throw new InputError(`The size must be columns and rows, such as 9x7, each from 1 to ${MAX_GENERATED_SIDE}.`)
}

export const writeSize = (size: Size | undefined): string => (size ? `${size.width}x${size.height}` : '')

/** "3", or "2-4" with any dash. */
export function readSpan(text: string): Span | undefined {
  const [, least, most = least] = /^\s*(\d+)\s*(?:(?:[-–—]|to|\.\.)\s*(\d+)\s*)?$/.exec(text) ?? []
  const span = { least: Number(least), most: Number(most) }
  return span.least <= span.most && span.most <= MAX_COUNT ? span : undefined
}

export function readCounts(game: Game, text: string | undefined): Map<number, Span> {
  return new Map(
    itemsOf(text).map((item) => {
      const [, name = '', range = ''] = /^(.+)[:=](.*)$/.exec(item) ?? []
      const span = readSpan(range)
      if (!span) throw new InputError(`"${item}" is not a count. Write one as Crate:2, or a rising range as Crate:2-4.`)
      return [objectCalled(game, name), span]
    }),
  )
}

export const writeCounts = (game: Game, counts: ReadonlyMap<number, Span>): string =>
  [...counts].map(([object, { least, most }]) => `${nameOf(game, object)}:${least}-${most}`).join()

/** A word of a name will do, if no other has it. A name may itself hold commas. */
export function readNeeds(game: Game, text: string | undefined): string[] {
  const names = mechanicNames(game)
  const plain = (name: string): string => itemsOf(name).join().toLowerCase()
  const needs = new Set<string>()
  for (const items = itemsOf(text); items.length > 0; ) {
    const [first = ''] = items
    const [whole] = names
      .filter((name) => plain(items.slice(0, itemsOf(name).length).join()) === plain(name))
      .sort((left, right) => right.length - left.length)
    const [partial, rival] = names.filter((name) => ` ${plain(name)} `.includes(` ${plain(first)} `))
    const name = whole ?? (rival === undefined ? partial : undefined)
    if (name === undefined) {
      const known =
        names.length > 0
          ? listNames(
              names.map((each) => `"${each}"`),
              20,
            )
          : 'no named groups of rules'
      throw new InputError(`"${first}" is not a mechanic of this rule set, which has ${known}.`)
    }
    needs.add(name)
    items.splice(0, whole ? Math.max(1, itemsOf(whole).length) : 1)
  }
  return names.filter((name) => needs.has(name))
}

export function readPins(game: Game, text: string | undefined, size: Size | undefined): Pin[] {
  const pins = itemsOf(text).map((item): Pin => {
    const [, column, row, names] = /^(\d+)[x×](\d+):(.*)$/i.exec(item) ?? []
    if (names === undefined)
      throw new InputError(`"${item}" is not a pin. Write its column, row and objects as 2x3:Crate.`)
    if (!size) throw new InputError('Pinned cells need a size, such as size=9x7.')
    const cell = { x: Number(column) - 1, y: Number(row) - 1 }
    if (!isInside(cell, size)) throw new InputError(`The pin "${item}" is outside a board of ${writeSize(size)}.`)
    const objects = names.split('+').flatMap((name) => (name === '' ? [] : objectCalled(game, name)))
    return { ...cell, stack: stackWith(game, objects) }
  })
  return [...new Map(pins.map((pin) => [`${pin.x} ${pin.y}`, pin])).values()]
}

export function writePins(game: Game, pins: readonly Pin[]): string {
  const namesIn = (stack: Stack): string[] => contentsOf(game, stack).map((object) => nameOf(game, object))
  return pins.map(({ x, y, stack }) => `${x + 1}x${y + 1}:${namesIn(stack).join('+')}`).join()
}
