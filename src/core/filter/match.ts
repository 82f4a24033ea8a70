import { groupBy } from '../group'
import { parseDecimal } from '../text/words'
import { folded, type Operator, type Term } from './terms'

type Test<Item> = (item: Item) => boolean

/** What a word on its own is looked for in. */
export interface Words<Item> {
  textOf(item: Item): string
  /** Words such as "draft", which also match the items that pass their test. */
  readonly tags: ReadonlyMap<string, Test<Item>>
}

/** Matches an item that has no value. */
export const NO_VALUE = 'none'

const COMPARISONS: Readonly<Record<Operator, (figure: number, wanted: number) => boolean>> = {
  ':': (figure, wanted) => figure === wanted,
  '=': (figure, wanted) => figure === wanted,
  '<': (figure, wanted) => figure < wanted,
  '<=': (figure, wanted) => figure <= wanted,
  '>': (figure, wanted) => figure > wanted,
  '>=': (figure, wanted) => figure >= wanted,
}

const isEquality = ({ operator }: Pick<Term<unknown>, 'operator'>): boolean => operator === ':' || operator === '='

/** Takes a figure as the editor shows it, such as "1,200" or "40%", and also a decimal comma. */
const figureIn = (value: string): number | undefined =>
  parseDecimal(
    value.replace(/[%s]$/, '').replace(/^-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/, (all) => all.replaceAll(',', '')),
  )

function testOf<Item>(term: Term<Item>, { textOf, tags }: Words<Item>): Test<Item> {
  const { field, operator } = term
  const value = folded(term.value)
  if (!field) return (item) => tags.get(value)?.(item) || textOf(item).includes(value)
  const { wordsOf, figureOf, choices = [] } = field
  const isChoice = choices.some((choice) => folded(choice) === value)
  if (value === NO_VALUE && !isChoice) return (item) => (wordsOf ? !wordsOf(item) : figureOf?.(item) === undefined)
  if (wordsOf && !isEquality(term)) return () => false
  if (wordsOf && (isChoice || operator === '=')) return (item) => folded(wordsOf(item) ?? '') === value
  if (wordsOf) return (item) => folded(wordsOf(item) ?? '').includes(value)
  const wanted = figureIn(value)
  return (item) => {
    const figure = figureOf?.(item)
    return figure !== undefined && wanted !== undefined && COMPARISONS[operator](figure, wanted)
  }
}

/** Every term must hold, except that values of one field are alternatives. One with no value yet is still being typed. */
export function matcherOf<Item>(terms: readonly Term<Item>[], words: Words<Item>): Test<Item> {
  const complete = terms.filter(({ value }) => value !== '')
  const groups = groupBy(complete, (term) => [term.field && isEquality(term) && !term.isNegated ? term.field : term])
  const tests = [...groups.values()].map((group) =>
    group.map((term): Test<Item> => {
      const test = testOf(term, words)
      return (item) => test(item) !== term.isNegated
    }),
  )
  return (item) => tests.every((alternatives) => alternatives.some((test) => test(item)))
}

/** Why a term may have matched nothing. */
export function faultOf<Item>(term: Term<Item>): string | undefined {
  const { field, value, text } = term
  if (!field) {
    const name = /^-?([^\d:=<>][^:=<>]*)[:=<>]/.exec(text)?.[1]
    return name && `No column is called "${name}".`
  }
  if (value === '' || folded(value) === NO_VALUE) return undefined
  if (field.wordsOf) return isEquality(term) ? undefined : `${field.label} is not a number. Put a colon after it.`
  return figureIn(folded(value)) === undefined ? `${field.label} is a number, and "${value}" is not.` : undefined
}
