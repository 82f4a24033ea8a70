import type { Resources } from '../resources/registry'
import type { Look } from './likeness'

/** How a kind makes boards. Shared code proves each one, measures it, and tries other seeds until it has what was asked for. */
export interface Generator<Board, Plan = unknown> {
  /** The measure, among those of the kind's `Insight`, that a designer asks for a range of. Its values are whole numbers. */
  readonly measure: string
  /** What each value is called, from 1 up, where the values are grades. */
  readonly grades?: readonly string[]
  readonly options: readonly GeneratorOption[]
  /** Adds a first option with this id, which chooses among the project's resources of that type. */
  readonly resource?: { readonly option: string; readonly type: string }
  /** What it can reach with these options, and the range to offer at first. */
  range(options: Choices): Range
  /** Why no level can be made with these options together, and what to change. */
  refuse?(options: Choices): string | undefined
  /** What tells a board from its neighbours at a glance. The default is each mark in the board's lists, at its place. */
  look?(board: Board, plan?: Plan): Look
  /** A caption for the list of generated boards, if their pictures alone do not tell them apart. */
  caption?(board: Board): string
  /** How many tries a level gets to hit its target, if each try is a search of its own. */
  readonly tries?: number
  /**
   * For options that mean something only under the chosen resource. `examples` are the boards that use it. It is quick,
   * and throws an `InputError` for an option that it cannot read.
   */
  plan?(options: Choices, resources: Resources, examples: readonly Board[]): Planned<Plan>
  /**
   * One try of a second or so, as near to the target as it gets. The same arguments give the same board. If it can say
   * why it found nothing, it throws that as an `InputError`.
   */
  generate(
    target: number,
    options: Choices,
    seed: string,
    resources: Resources,
    request?: Request<Plan>,
  ): Board | undefined
}

export interface Planned<Plan> {
  /** Plain data. */
  readonly plan?: Plan
  /** Why no level can be made, and what to change. */
  readonly refusal?: string
  /** The range to offer at first, in place of the generator's. */
  readonly range?: Pick<Range, 'from' | 'to'>
}

type Request<Plan> = Pick<Planned<Plan>, 'plan'> & Pick<Range, 'from' | 'to'>

export type Range = Readonly<Record<'least' | 'most' | 'from' | 'to', number>>

export interface GeneratorOption {
  /** A lower-case word, as the command line takes it. */
  readonly id: string
  readonly label: string
  /** The first is the default. */
  readonly choices: readonly { readonly value: string; readonly label: string }[]
  /** An option with no choices takes text like this. It is empty by default. */
  readonly example?: string
  /** For text that is typed into a plain field. Any other text is read by `plan`, and has the kind's own form. */
  readonly typed?: {
    readonly placeholder: string
    readonly unit?: string
    /** The text in its one stored form. Throws an `InputError` that gives the limits. */
    tidy(text: string): string
  }
}

/** A value for every option, by its id. */
export type Choices = Readonly<Record<string, string>>

/** `labels` is by value. */
export function option(id: string, label: string, labels: Choices): GeneratorOption {
  return { id, label, choices: Object.entries(labels).map(([value, label]) => ({ value, label })) }
}

export function numberOption(
  id: string,
  label: string,
  numbers: readonly number[],
  labelOf: (number: number) => string = String,
): GeneratorOption {
  return { id, label, choices: numbers.map((number) => ({ value: String(number), label: labelOf(number) })) }
}

/** For square boards. */
export function sizeOption(sides: readonly number[]): GeneratorOption {
  return numberOption('size', 'Size', sides, (side) => `${side} × ${side}`)
}

/** Makes tries until one does not miss its target, and returns the first of those that miss by the least. */
export function nearestOf<Made>(
  tries: number,
  attempt: (index: number) => { readonly made: Made; readonly miss: number } | undefined,
): Made | undefined {
  let best: ReturnType<typeof attempt>
  for (let index = 0; index < tries && best?.miss !== 0; index++) {
    const next = attempt(index)
    if (next && (!best || next.miss < best.miss)) best = next
  }
  return best?.made
}
