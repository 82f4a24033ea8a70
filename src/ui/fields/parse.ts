import { z } from 'zod'
import { formatNumber, parseDecimal } from '@/core/text/words'
import type { Parsed } from './typing'

export interface NumberRange {
  readonly min?: number
  readonly max?: number
  readonly allowsDecimals?: boolean
}

export function parseName(typed: string): Parsed<string> {
  return typed.trim() ? { value: typed.trim() } : { error: 'Type a name.' }
}

/** An empty field is 0. */
export function parseNumber(
  typed: string,
  { min = 0, max = 1_000_000, allowsDecimals }: NumberRange = {},
): Parsed<number> {
  // "1,000" is ambiguous: it means 1000 in some locales and 1 in others.
  if (/^\s*[1-9]\d{0,2},\d{3}\s*$/.test(typed)) return { error: 'Leave out the comma, or use a point for decimals.' }
  const value = typed.trim() === '' ? 0 : parseDecimal(typed)
  if (value === undefined) return { error: 'Type a number.' }
  const range = `Type a number from ${formatNumber(min)} to ${formatNumber(max)}.`
  const schema = z.number(range).min(min, range).max(max, range)
  return parseWith(allowsDecimals ? schema : schema.int('Type a whole number.'), value)
}

const DURATION = /^(?:([\d.,]+)\s*m(?:in(?:ute)?s?)?)?\s*(?:([\d.,]+)\s*(?:s|sec(?:ond)?s?)?)?$/i
const CLOCK = /^(\d+):([0-5]\d)$/

/** Also takes a time as the editor shows it, "1 min 30 s", or as a clock does, "1:30". */
export function parseSeconds(typed: string, range?: NumberRange): Parsed<number> {
  const [, ...parts] = CLOCK.exec(typed.trim()) ?? DURATION.exec(typed.trim()) ?? []
  if (parts.length === 0)
    return parseDecimal(typed) === undefined
      ? { error: 'Type a time, such as 90 or 1 min 30 s.' }
      : parseNumber(typed, range)
  if (parts[0] === undefined) return parseNumber(parts[1] ?? '', range)
  let total = 0
  for (const part of parts) {
    const read = parseNumber(part ?? '', { allowsDecimals: true })
    if ('error' in read) return read
    total = total * 60 + read.value
  }
  return parseNumber(total.toFixed(3), range)
}

export function parseWith<Value>(schema: z.ZodType<Value>, typed: unknown): Parsed<Value> {
  const { success, data, error } = schema.safeParse(typed)
  return success ? { value: data } : { error: error.issues[0]?.message ?? '' }
}
