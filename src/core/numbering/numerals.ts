/** The zeros of the digits that names are written in: Latin, full-width, Arabic, Persian, Devanagari, Bengali and Thai. */
const ZEROS = [0x30, 0xff10, 0x660, 0x6f0, 0x966, 0x9e6, 0xe50]
const DIGITS = new RegExp(`[${ZEROS.map((zero) => String.fromCharCode(zero, 0x2d, zero + 9)).join('')}]+`, 'g')

/** A number as a name writes it. */
export interface Numeral {
  readonly value: number
  readonly digits: string
  /** The text before it. */
  readonly stem: string
  /** The text after it. */
  readonly tail: string
}

const zeroOf = (code: number): number => ZEROS.find((zero) => code >= zero && code <= zero + 9) ?? 0x30

function numberIn(digits: string): number {
  let value = 0
  for (let at = 0; at < digits.length; at++) value = value * 10 + digits.charCodeAt(at) - zeroOf(digits.charCodeAt(at))
  return value
}

export function numeralsIn(name: string): Numeral[] {
  return Array.from(name.matchAll(DIGITS), ({ 0: digits, index }) => ({
    value: numberIn(digits),
    digits,
    stem: name.slice(0, index),
    tail: name.slice(index + digits.length),
  }))
}

/** The text without its numbers, which is the same for "1-3" and "2-7". */
export const shapeOf = (text: string): string => text.replace(DIGITS, '\0')

export const isPadded = ({ value, digits }: Numeral): boolean => digits.length > String(value).length

/** In the same script as `like`. */
export function writeNumeral(value: number, like: Numeral, width = isPadded(like) ? like.digits.length : 1): string {
  const zero = zeroOf(like.digits.charCodeAt(0))
  const latin = String(value).padStart(width, '0')
  return zero === 0x30 ? latin : latin.replace(/\d/g, (digit) => String.fromCharCode(zero + Number(digit)))
}

export function replaceNumerals(text: string, replacements: readonly string[]): string {
  let at = 0
  return text.replace(DIGITS, (digits) => replacements[at++] ?? digits)
}
