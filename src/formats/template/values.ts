import { Verbatim } from '@/core/text/json'

export interface Notation {
  readonly list: readonly [string, string]
  readonly nothing: string
  /** False, and then true. */
  readonly switches?: readonly [string, string]
  text(text: string): string
  key(key: string, isSpaced: boolean): string
}

export const JSON_NOTATION: Notation = {
  list: ['[', ']'],
  nothing: 'null',
  text: (text) => JSON.stringify(text),
  key: (key, isSpaced) => `${JSON.stringify(key)}:${isSpaced ? ' ' : ''}`,
}

/** Liquid wraps some values, such as `nil`, in an object that gives the value. */
const unwrap = (value: unknown): unknown => (value instanceof Object ? value.valueOf() : value)

/** Prints a value whole. With no `step`, it takes one line. A list of numbers always does. */
export function printValue(given: unknown, notation: Notation, step = '', indent = ''): string {
  const value = unwrap(given)
  if (value instanceof Verbatim) return value.text
  if (typeof value === 'string') return notation.text(value)
  if (typeof value === 'boolean') return notation.switches?.[Number(value)] ?? String(value)
  if (Number.isFinite(value)) return String(value)
  if (typeof value !== 'object' || value === null) return notation.nothing
  const inner = indent + step
  const [[open, close], items] = Array.isArray(value)
    ? [notation.list, value.map((item) => printValue(item, notation, step, inner))]
    : [
        ['{', '}'],
        Object.entries(value)
          .filter(([, field]) => field !== undefined)
          .map(([key, field]) => notation.key(key, step !== '') + printValue(field, notation, step, inner)),
      ]
  if (!step || items.length === 0) return `${open}${items.join(',')}${close}`
  if (Array.isArray(value) && value.every((item) => typeof item === 'number')) return open + items.join(', ') + close
  return `${open}\n${inner}${items.join(`,\n${inner}`)}\n${indent}${close}`
}

/** A value before any escaping. A list or a record is JSON. */
export function plainText(given: unknown): string {
  const value = unwrap(given) ?? ''
  return typeof value === 'object' ? printValue(value, JSON_NOTATION) : String(value)
}
