// Reads and writes a typed filter, such as: review world:ice win rate<40 -"low tide"

/** Something about an item that a filter can ask for by name. */
export interface FilterField<Item> {
  readonly label: string
  figureOf?(item: Item): number | undefined
  /** A field with words is compared by them, and not by its figure. */
  wordsOf?(item: Item): string | undefined
  /** All the words that it can have. */
  readonly choices?: readonly string[]
}

export type Operator = ':' | '=' | '<' | '<=' | '>' | '>='

export interface Term<Item> {
  /** As it was typed. */
  readonly text: string
  readonly isNegated: boolean
  /** Without one, the value is a word to look for. */
  readonly field?: FilterField<Item>
  readonly operator: Operator
  readonly value: string
}

/** Case and accents make no difference. */
export const folded = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()

const keyOf = (name: string): string => folded(name).replace(/[\s_()-]/g, '')

const QUOTED = /^["“”]((?:[^"“”]|"")*)(?:["“”]|$)/
const COMPARISON = /^(["“”](?:[^"“”]|"")*["“”]|[^"“”:=<>≤≥!]+)\s*(!=|<=|>=|[:=<>≤≥])\s*/
const OPERATORS: Readonly<Record<string, Operator>> = {
  '=': '=',
  '!=': '=',
  '<': '<',
  '>': '>',
  '<=': '<=',
  '≤': '<=',
  '>=': '>=',
  '≥': '>=',
}

/** The value at the start of the text, and how many letters it takes. A choice may have spaces without quotes. */
function valueAt(text: string, choices: readonly string[] = []): [value: string, length: number] {
  const quoted = QUOTED.exec(text)
  if (quoted) return [(quoted[1] ?? '').replaceAll('""', '"'), quoted[0].length]
  const isTyped = (choice: string): boolean => folded(text.slice(0, choice.length + 1)).trimEnd() === folded(choice)
  const length = Math.max(text.search(/\s|$/), ...choices.filter(isTyped).map((choice) => choice.length))
  return [text.slice(0, length), length]
}

/** A measure also goes by its name without the unit, so `win rate` finds "Win rate (%)". */
function fieldNamed<Item>(name: string, fields: readonly FilterField<Item>[]): FilterField<Item> | undefined {
  const key = keyOf(QUOTED.test(name) ? valueAt(name)[0] : name)
  return (
    fields.find(({ label }) => keyOf(label) === key) ??
    fields.find(({ label }) => keyOf(label.replace(/ \([%s]\)$/, '')) === key)
  )
}

export function parseFilter<Item>(filter: string, fields: readonly FilterField<Item>[]): Term<Item>[] {
  const terms: Term<Item>[] = []
  // A keyboard for Japanese types full-width signs.
  for (let rest = filter.replace(/[：＝＜＞]/g, (sign) => sign.normalize('NFKC')).trim(); rest !== ''; ) {
    const minus = /^-[^\s\d]/.test(rest) ? 1 : 0
    const [head = '', name = '', sign = ''] = COMPARISON.exec(rest.slice(minus)) ?? []
    const field = head ? fieldNamed(name, fields) : undefined
    const start = minus + (field ? head.length : 0)
    const [value, length] = valueAt(rest.slice(start), field?.choices)
    const isNegated = (minus === 1) !== (field !== undefined && sign === '!=')
    terms.push({ text: rest.slice(0, start + length), isNegated, field, operator: OPERATORS[sign] ?? ':', value })
    rest = rest.slice(start + length).trim()
  }
  return terms
}

const quotedIf = (needsQuotes: RegExp, text: string): string =>
  needsQuotes.test(text) ? `"${text.replace(/["“”]/g, '""')}"` : text

export function writeTerm(label: string, operator: Operator, value: string): string {
  return quotedIf(/^-|[\s"“”:=<>≤≥!]/, label.toLowerCase()) + operator + quotedIf(/^=|[\s"“”]/, value.toLowerCase())
}
