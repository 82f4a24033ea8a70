import type { Numeral } from './numerals'

const DAY_FIRST_LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'pt', 'nl', 'pl', 'ru', 'sv', 'tr']
const MONTH = 30 * 24 * 60 * 60 * 1000

/** Long and short, in the form that they take in a date. */
function monthsIn(language: string): string[] {
  return (['long', 'short'] as const).flatMap((month) => {
    const format = new Intl.DateTimeFormat(language, { day: 'numeric', month })
    return Array.from({ length: 12 }, (_, index) => format.formatToParts((index + 0.5) * MONTH))
      .flatMap((parts) => parts.filter(({ type }) => type === 'month'))
      .map(({ value }) => value.toLowerCase().replace('.', ''))
  })
}

/** Only English puts the month first, so "Mars 1" is no date. */
const MONTH_FIRST =
  /\b(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?)\.? ?$/i

// Loading the languages takes a moment, so it waits for a name that could need them.
let months: ReadonlySet<string> | undefined

function precedesMonth(tail: string): boolean {
  const word = /^\.?[ -](?:de )?(\p{L}+)/u.exec(tail)?.[1]
  if (!word) return false
  months ??= new Set([...DAY_FIRST_LANGUAGES.flatMap(monthsIn), 'sept'])
  return months.has(word.toLowerCase())
}

const WITH_YEAR = /(?:19|20)\d\d([-./])\d\d?\1\d\d?|\d\d?([-./])\d\d?\2(?:19|20)\d\d/g
const WITH_SIGNS = /\p{Nd}{1,2}[月월] ?\p{Nd}{1,2}[日일]/gu

/** Whether the number is part of a date, as in "Jan 1", "1. März", "2026-01-01" or "1月1日". */
export function isOfDate({ stem, digits, tail, value }: Numeral): boolean {
  if (value <= 31 && (MONTH_FIRST.test(stem) || precedesMonth(tail))) return true
  return [WITH_YEAR, WITH_SIGNS].some((pattern) =>
    [...(stem + digits + tail).matchAll(pattern)].some(
      ({ 0: date, index }) => index <= stem.length && stem.length < index + date.length,
    ),
  )
}
