import { lettersOf } from '@/core/words/letters'

const QWERTY = ['QWERTYUIOP', 'ASDFGHJKL', 'ZXCVBNM']
const LAYOUTS: readonly (readonly [RegExp, readonly string[]])[] = [
  [/^fr\b/i, ['AZERTYUIOP', 'QSDFGHJKLM', 'WXCVBN']],
  [/^(de|cs|sk|hu|sl|hr|bs)\b/i, ['QWERTZUIOP', 'ASDFGHJKL', 'YXCVBNM']],
  [/^ru\b/i, ['ЙЦУКЕНГШЩЗХЪ', 'ФЫВАПРОЛДЖЭ', 'ЯЧСМИТЬБЮ']],
]
const WIDEST_ROW = 11
/** Enter and Delete share the last row, and take the room of this many letters. */
const COMMAND_ROOM = 3

export interface Layout {
  readonly rows: readonly (readonly string[])[]
  /** Otherwise it is in alphabetical order, which runs the way that the script does. */
  readonly isStandard: boolean
}

/** The language alone, since a hand-edited list may hold a tag that `Intl` would throw at. */
export function languageOf(tag: string): string | undefined {
  return /^[a-z]{2,3}(?![a-z])/i.exec(tag)?.[0]
}

/** A vowel sign or an accent that has no composed form. It joins the letter before it. */
export function isSign(key: string): boolean {
  return /^\p{M}/u.test(key)
}

function inRows(keys: readonly string[], spare: number): string[][] {
  const count = Math.ceil((keys.length + spare) / WIDEST_ROW)
  const width = Math.ceil((keys.length + spare) / count)
  return Array.from({ length: count }, (_, row) => keys.slice(row * width, (row + 1) * width))
}

/** Keys for all of these words. Signs get keys of their own, as Hindi has hundreds of letters with one. */
export function layoutFor(words: readonly string[], language: string): Layout {
  const used = new Set(words.join(''))
  const { compare } = new Intl.Collator(languageOf(language) ?? 'en')
  const keys = [...used].sort((a, b) => Number(isSign(a)) - Number(isSign(b)) || compare(a, b) || (a < b ? -1 : 1))
  const standard = (LAYOUTS.find(([tag]) => tag.test(language))?.[1] ?? QWERTY).map(lettersOf)
  const others = keys.filter((key) => !standard.some((row) => row.includes(key)))
  const fits = keys.length - others.length >= Math.min(keys.length / 2, 13)
  return { rows: fits ? [...inRows(others, 0), ...standard] : inRows(keys, COMMAND_ROOM), isStandard: fits }
}
