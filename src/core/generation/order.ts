import type { Kinds } from '../kind'
import type { Project } from '../project/schema'
import { readBoard } from '../proof'
import { bindKinds } from '../resources/bind'
import { type ResourceLists, resourceNames, resourceType } from '../resources/registry'
import { findResource, listsOf, usedId } from '../resources/resolve'
import type { Resource } from '../resources/type'
import { InputError } from '../text/input-error'
import { capitalised, firstUnused, formatNumber, listNames } from '../text/words'
import { sizeIn } from './board-options'
import type { Course, Curve } from './curve'
import type { Choices, Generator, GeneratorOption, Planned } from './generator'

export const MAX_GENERATED = 1000

/** What a generator may draw on: a project's resources, and its levels as examples. */
export type Stock = Partial<ResourceLists & Pick<Project, 'packs'>>

export interface Order extends Course, Pick<Planned<unknown>, 'plan' | 'refusal'> {
  readonly kind: string
  /** The pack's. Without one, it is named after the game. */
  readonly name?: string
  readonly options: Choices
  readonly seed: string
  /** The resources that the options select. */
  readonly resources: readonly Resource[]
}

export function generatorOf(id: string, kinds: Kinds): Generator<unknown> {
  const generator = kinds.get(id)?.generator
  if (generator) return generator
  const able = [...kinds.values()].filter((kind) => kind.generator).map((kind) => kind.id)
  throw new InputError(`There is no generator for "${id}". There are generators for ${listNames(able, able.length)}.`)
}

/** The generator's own options, after the choice of a resource for one that draws on it. */
export function optionsOf(id: string, kinds: Kinds, lists: Partial<ResourceLists> = {}): readonly GeneratorOption[] {
  const { options, resource } = generatorOf(id, kinds)
  if (!resource) return options
  const choices = [...resourceNames(lists, resource.type)].map(([value, label]) => ({ value, label }))
  const label = capitalised(resourceType(resource.type).noun)
  return [{ id: resource.option, label, choices }, ...options]
}

function planOf(
  kind: string,
  options: Choices,
  resources: readonly Resource[],
  stock: Stock,
  kinds: Kinds,
): Planned<unknown> {
  const [generator, [chosen]] = [generatorOf(kind, kinds), resources]
  if (!generator.plan) return { refusal: generator.refuse?.(options) }
  const examples = (stock.packs ?? [])
    .flatMap(({ levels }) => levels)
    .filter((level) => level.kind === kind && (!chosen || usedId(level, chosen.type, kinds) === chosen.id))
    .map((level) => readBoard(level, kinds))
    .flatMap((reading) => (reading.type === 'read' ? [reading.board] : []))
  return generator.plan(options, bindKinds(listsOf(resources), kinds).get(kind)?.resources ?? {}, examples)
}

function chosenValue({ id, choices, example, typed }: GeneratorOption, given: string | undefined): string {
  if (given === undefined) return choices[0]?.value ?? ''
  if (typed) return given.trim() && typed.tidy(given.trim())
  const values = choices.map(({ value }) => value)
  // Some kinds call a square board 9, and others 9x9.
  const size = id === 'size' ? JSON.stringify(sizeIn(given)) : undefined
  const value = values.find((each) => each === given || (size && size === JSON.stringify(sizeIn(each))))
  if (value === undefined && !example) throw new InputError(`The option ${id} must be one of: ${values.join(', ')}.`)
  return value ?? given
}

/** Fills in the defaults, and refuses what the generator cannot do. */
export function completeOrder(
  given: Pick<Order, 'kind' | 'count' | 'seed'> & Partial<Order>,
  kinds: Kinds,
  lists: Stock = {},
): Order {
  const [generator, offered] = [generatorOf(given.kind, kinds), optionsOf(given.kind, kinds, lists)]
  const ids = offered.map(({ id }) => id)
  const stray = Object.keys(given.options ?? {}).find((id) => !ids.includes(id))
  if (stray !== undefined)
    throw new InputError(`"${stray}" is not an option of ${given.kind}, which has: ${ids.join(', ')}.`)
  const options = Object.fromEntries(offered.map((each) => [each.id, chosenValue(each, given.options?.[each.id])]))
  const { resource } = generator
  const resources = resource ? [findResource({ type: resource.type, id: options[resource.option] ?? '' }, lists)] : []
  const { range: usual, ...planned } = planOf(given.kind, options, resources, lists, kinds)
  const range = { ...generator.range(options), ...usual }
  const curve: Curve = given.curve ?? 'rising'
  const drawn = typeof curve === 'string' ? undefined : { from: Math.min(...curve), to: Math.max(...curve) }
  const from = given.from ?? drawn?.from ?? Math.min(range.from, given.to ?? range.from)
  const to = given.to ?? drawn?.to ?? Math.max(range.to, from)
  const measure = generator.measure.toLowerCase()
  const isUsual = offered.every(({ id, choices }) => options[id] === (choices[0]?.value ?? ''))
  const limits = `${range.least} to ${range.most}${isUsual ? '' : ' with these options'}`
  // The limits mean nothing under options that allow no level, and the refusal says more.
  const isOutside = !planned.refusal && (from < range.least || to > range.most)
  if (drawn && !planned.refusal && (drawn.from < range.least || drawn.to > range.most))
    throw new InputError(`The curve's ${measure} must lie within ${limits}.`)
  if (isOutside || from > to) throw new InputError(`The range of ${measure} must rise, and lie within ${limits}.`)
  if (drawn && (drawn.from < from || drawn.to > to))
    throw new InputError(`The curve's ${measure} must lie within the range, which is ${from} to ${to}.`)
  if (given.count < 1 || given.count > MAX_GENERATED)
    throw new InputError(`The count must be from 1 to ${formatNumber(MAX_GENERATED)}.`)
  return { ...given, ...planned, curve, from, to, options, resources }
}

/** Where the resource is the game, a pack is named after that. */
export function packNameOf(
  { kind, name, plan, resources: [resource] }: Order,
  { packs }: Project,
  kinds: Kinds,
): string {
  const game = plan !== undefined && resource && resourceNames(listsOf([resource]), resource.type).get(resource.id)
  const usual = game || (kinds.get(kind)?.label ?? '')
  return name || firstUnused(new Set(packs.map((pack) => pack.name)), usual, (number) => `${usual} ${number}`)
}
