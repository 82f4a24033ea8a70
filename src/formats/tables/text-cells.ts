// A spreadsheet retypes each cell of a CSV as it opens it, and saves what it made of it.
import { comparable, plain } from '../texts/file'

/** Typed in a cell to clear its value, since an empty cell changes nothing. */
export const NONE = '(none)'
export const DEFAULT = '(default)'

const TRUE = /^(true|wahr|vrai|verdadero|vero|verdadeiro|waar|sant|sann|sand|tosi|prawda|pravda|igaz|doğru|истина)$/i
const FALSE = /^(false|falsch|faux|falso|onwaar|falskt?|usann|epätosi|fałsz|nepravda|hamis|yanl[iı]ş|ложь)$/i
const ERROR = /^#(N\/[AD]|NV|[¡¿]?[\p{Lu}/0]+[!?])$|^#{5,}$/u
const EXPONENT = /^-?\d([.,]\d+)?E[+-]\d\d+$/
/** A longer one is saved with an exponent. */
const PLAIN_INTEGER = /^(0|[1-9]\d{0,10})$/
const LONGEST_CONVERTED = 400

const LOCALES = ['en', 'de', 'fr', 'es', 'it', 'pt', 'nl', 'sv', 'da', 'fi', 'pl', 'cs', 'tr', 'ru']
const DAY = 86_400_000
let months: ReadonlySet<string> | undefined

/** Each month's name, and its beginnings of three letters or more. */
function isMonth(word: string): boolean {
  months ??= new Set([
    'mrz',
    'mrt',
    ...LOCALES.flatMap((locale) => {
      const { format } = new Intl.DateTimeFormat(locale, { month: 'long', timeZone: 'UTC' })
      const names = Array.from({ length: 12 }, (_, month) => format(month * 31 * DAY).toLowerCase())
      return names.flatMap((name) => Array.from(name.slice(2), (_, at) => name.slice(0, at + 3)))
    }),
  ])
  return months.has(word.toLowerCase())
}

const wordsIn = (text: string): string[] => text.match(/\p{L}+/gu) ?? []

export function readSwitch(cell: string): boolean | undefined {
  if (TRUE.test(cell) || /^(yes|y|on|1|x|ja|oui|s[ií])$/i.test(cell)) return true
  return FALSE.test(cell) || /^(no|n|off|0|nein|non)$/i.test(cell) ? false : undefined
}

/** Whether a spreadsheet in some language may take it for a number, a date, a time, a truth value or an error. */
function isConvertible(text: string): boolean {
  if (TRUE.test(text) || FALSE.test(text) || ERROR.test(text)) return true
  if (text.length > LONGEST_CONVERTED || !/\p{Nd}/u.test(text)) return false
  if (/^[\d.,]+e[+-]?\d+$|^[\d:]+ [ap]m?$|^\d+:[\d:]+ ?[ap]m$|^[\d-]{10}T[\d:.]+Z?$/i.test(text)) return true
  const words = wordsIn(text)
  return words.every((word) => /^[年月日]$/.test(word)) || (words.length === 1 && words.every(isMonth))
}

function needsApostrophe(text: string): boolean {
  const bare = text.replace(/^'+/, '')
  return /^[=+\-@]/.test(bare) || [NONE, DEFAULT].includes(bare.toLowerCase()) || isConvertible(bare)
}

/** An apostrophe keeps it as text. One that already follows apostrophes gets another, so that it comes back whole. */
export function textCell(text: string): string {
  const cell = plain(text)
  return !PLAIN_INTEGER.test(cell) && needsApostrophe(cell) ? `'${cell}` : cell
}

export function isGuarded(cell: string): boolean {
  return cell.startsWith("'") && needsApostrophe(cell)
}

export const cellText = (cell: string): string => plain(isGuarded(cell) ? cell.slice(1) : cell)

function isSavedDate(cell: string): boolean {
  if (/^\d\d?([/.-])\d\d?\1\d{4}\b|^(\d{4}年)?\d\d?月(\d\d?日)?$/.test(cell)) return true
  return /^(\d\d?-\p{L}+\.?(-\d+)?|\d\d\. \p{L}+|\p{L}+\.?-\d\d)$/u.test(cell) && wordsIn(cell).every(isMonth)
}

const shapeOf = (text: string): string => text.replace(/\d/g, '0')
const questionMarks = (text: string): number => text.split(/[?\uFFFD]/).length
const foreignLetters = (text: string): number => text.split(/[^\p{ASCII}\uFFFD]/u).length

/** Whether it is the text as an old code page leaves it: with question marks, plainer letters or UTF-8's own bytes. */
function hasLostLetters(cell: string, text: string): boolean {
  if (!/\P{ASCII}/u.test(text)) return false
  const misread = /[ÂÃÐÑ][\u0080-\u00bf]|[âãåæçð][\u0080-\u00bf€‚ƒ„…†‡ˆ‰Š‹Œ‘’“”•–—˜™š›œŸ]/
  if (misread.test(cell) && !misread.test(text)) return true
  if (questionMarks(cell) > questionMarks(text) && foreignLetters(cell) < foreignLetters(text)) return true
  const isFolded = (letter: string, at: number): boolean =>
    letter === cell[at] || (/\p{Script=Latin}/u.test(letter) && letter > 'ÿ' && cell.charAt(at) <= 'z')
  return cell.length === text.length && text.split('').every(isFolded)
}

/** What a spreadsheet seems to have done to a cell that differs from the text, to finish "A spreadsheet may have …". */
export function damageTo(cell: string, text: string): string | undefined {
  if (isGuarded(cell)) return undefined
  if (hasLostLetters(cell, comparable(text))) return 'lost some of its letters'
  if (ERROR.test(cell)) return 'taken it for a formula'
  const wasAtRisk = isConvertible(text) && !PLAIN_INTEGER.test(text)
  if (wasAtRisk && shapeOf(cell) === shapeOf(text) && !/\p{L}/u.test(text)) return undefined
  if (isSavedDate(cell) || (wasAtRisk && /^\d{4}[/-]\d\d?[/-]\d|^\d+:\d\d/.test(cell))) return 'turned it into a date'
  if (wasAtRisk && isConvertible(cell) && /^\p{L}+$/u.test(cell)) return 'taken it for true or false'
  const isNumber = /^-?[\d.,]+%?$/.test(cell)
  return EXPONENT.test(cell) || (isNumber && (wasAtRisk || /^[=+-]/.test(text))) ? 'turned it into a number' : undefined
}

/** The same for a decimal whose point a spreadsheet in another language took for something else. */
export function damageToNumber(cell: string, value: number): string | undefined {
  const [whole, decimals] = String(value).split('.')
  if (decimals?.length === 3 && cell === `${whole}${decimals}`) return 'dropped its decimal point'
  const [hours, minutes] = cell.split(':').map(Number)
  return decimals && hours === Number(whole) && minutes === Number(decimals) ? 'turned it into a time' : undefined
}
