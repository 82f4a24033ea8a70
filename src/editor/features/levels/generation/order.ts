import { create } from 'zustand'
import { type Curve, isCurveName } from '@/core/generation/curve'
import type { Choices } from '@/core/generation/generator'
import { completeOrder, generatorOf, type Order } from '@/core/generation/order'
import { type FromTemplate, fromTemplate } from '@/core/generation/template'
import { clamp } from '@/core/grid'
import type { ProjectTemplate } from '@/core/project/template'
import { listOf } from '@/core/resources/registry'
import { unlessThrown } from '@/core/text/input-error'
import { projectOf } from '@/editor/document/document'
import { setPreferences, usePreferences } from '@/editor/document/preferences'
import { firstKind, kinds } from '@/kinds/rules'

/** What the dialog asks for. */
export interface Request {
  readonly order: Order
  /** If its resource comes from a template, and so may not be in the project yet. */
  readonly template?: Pick<FromTemplate, 'choice' | 'stock'> & { readonly source: ProjectTemplate }
}

type Wanted = Pick<Order, 'kind' | 'count' | 'seed'> & Partial<Order>

const MOST_REMEMBERED = 40

export const firstRequest = (): Request => ({
  order: completeOrder({ kind: firstKind.id, count: 12, seed: '1' }, kinds),
  template: undefined,
})

export const useRequest = create<Request>(firstRequest)

/** A drawing keeps its shape when the range changes. */
function rescaled({ curve, from = 0, to = 0 }: Wanted, range: Pick<Order, 'from' | 'to'>): Curve | undefined {
  if (typeof curve !== 'object') return curve
  const scale = (range.to - range.from) / (to - from || 1)
  return curve.map((value) => clamp(Math.round(range.from + (value - from) * scale), range.from, range.to))
}

/** An option that no longer fits, such as the count of an object that was renamed, goes back to its default. */
function fitted(wanted: Wanted, template: Request['template']): Order {
  const { kind, count, seed, name } = wanted
  const complete = (fields: Partial<Order>): Order =>
    completeOrder({ kind, count, seed, name, ...fields }, kinds, template?.stock ?? projectOf())
  let options: Choices = wanted.options ?? {}
  if (!unlessThrown(() => complete({ options }))) {
    const given = Object.entries(options)
    options = {}
    for (const [id, value] of given)
      if (unlessThrown(() => complete({ options: { ...options, [id]: value } }))) options = { ...options, [id]: value }
  }
  const { least, most } = generatorOf(kind, kinds).range(complete({ options }).options)
  const [from, to] = [wanted.from, wanted.to].map((end) => end && clamp(end, least, most))
  const order = complete({ options, from, to: to && Math.max(to, from ?? to) })
  return { ...order, curve: rescaled(wanted, order) ?? order.curve }
}

/** Where the options depend on the resource, each resource has its own settings. */
const memoryKey = (kind: string, resource: string = ''): string =>
  `${projectOf().id} ${kind} ${generatorOf(kind, kinds).plan ? resource : ''}`

function remember({ kind, resources: [resource], options, count, from, to, curve, name }: Order): void {
  const key = memoryKey(kind, resource?.id)
  const others = Object.entries(usePreferences.getState().generator ?? {}).filter(([other]) => other !== key)
  const settings = { options, count, from, to, name, curve: typeof curve === 'string' ? curve : [...curve] }
  setPreferences({ generator: Object.fromEntries([...others.slice(1 - MOST_REMEMBERED), [key, settings]]) })
}

function recall(kind: string, resource: string): Partial<Order> | undefined {
  const last = usePreferences.getState().generator?.[memoryKey(kind, resource)]
  const { curve } = last ?? {}
  return last && { ...last, curve: typeof curve !== 'string' || isCurveName(curve) ? curve : undefined }
}

/** Turns to a resource, or a template's. The settings are those that it last had. */
export function chooseResource(kind: string, chosen: string | ProjectTemplate): void {
  const { resource } = generatorOf(kind, kinds)
  const { order } = useRequest.getState()
  const template =
    typeof chosen === 'string' ? undefined : { ...fromTemplate(kind, chosen, projectOf(), kinds), source: chosen }
  const choice = template?.choice ?? (resource ? { [resource.option]: String(chosen) } : {})
  const [id = ''] = Object.values(choice)
  const last = recall(kind, id)
  // What was typed and chosen so far is not lost on the way to a kind that has no settings yet.
  const carried = {
    count: order.count,
    curve: typeof order.curve === 'string' ? order.curve : undefined,
  }
  const wanted = {
    ...carried,
    ...last,
    kind,
    name: order.name ?? last?.name,
    seed: order.seed,
    options: { ...last?.options, ...choice },
  }
  useRequest.setState({ order: fitted(wanted, template), template })
}

export function chooseKind(kind: string): void {
  const [usual] = completeOrder({ kind, count: 1, seed: '' }, kinds).resources
  // Where the resource is the game, the project's own is the likelier one.
  const [own] = usual && generatorOf(kind, kinds).plan ? listOf(projectOf(), usual.type) : []
  const { option = '' } = generatorOf(kind, kinds).resource ?? {}
  chooseResource(kind, own?.id ?? recall(kind, '')?.options?.[option] ?? usual?.id ?? '')
}

/** Moving one end of the range past the other moves that one too. */
export function changeOrder(fields: Partial<Order>): void {
  const { order, template } = useRequest.getState()
  const wanted = { ...order, ...fields }
  const end = wanted.from > wanted.to ? (fields.from ?? wanted.to) : undefined
  const range = end ? { from: end, to: end } : wanted
  const curve = fields.curve ?? rescaled(order, range)
  const next = fitted({ ...wanted, ...range, curve }, template)
  useRequest.setState({ order: next })
  remember(next)
}

export function changeOptions(options: Choices): void {
  changeOrder({ options: { ...useRequest.getState().order.options, ...options } })
}
