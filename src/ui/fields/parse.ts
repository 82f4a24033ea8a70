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
  // "1,000" is a thousand to one designer and one to another.
  if (/^\s*[1-9]\d{0,2},\d{3}\s*$/.test(typed)) return { error: 'Leave out the comma, or use a point for decimals.' }
  const value = typed.trim() === '' ? 0 : parseDecimal(typed)
  if (value === undefined) return { error: 'Type a number.' }
  if (!allowsDecimals && !Number.isInteger(value)) return { error: 'Type a whole number.' }
  if (value < min || value > max) return { error: `Type a number from ${min} to ${formatNumber(max)}.` }
  return { value }
}
