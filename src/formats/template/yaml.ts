import { type Inserted, mistakeAt, type Piece } from './pieces'
import { JSON_NOTATION, plainText, printValue } from './values'

/** Within a line: whole quoted texts, and then the quote that is still open. An apostrophe in a word opens nothing. */
const QUOTES = /(?<=^|[\s[{,])(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'(?!')|(["']).*$)/g
const STARTS_VALUE = /(?:[:-] +|[[{,] *)$/
const ENDS_VALUE = /^(?: *(?:$|[\n,\]}])| +#)/
/** Enough of a long line to see its last quote. */
const LINE_MEMORY = 2000

/** YAML takes these only as escapes. */
const inQuotes = (json: string): string =>
  json.replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, (sign) => unicodeEscape(sign))

export const unicodeEscape = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`

function writeValue({ type, value, line }: Inserted, before: string, after: string): string {
  const [quote, text] = [[...before.matchAll(QUOTES)].at(-1)?.[1], plainText(value)]
  if (quote === '"') return inQuotes(JSON.stringify(text).slice(1, -1))
  if (quote === "'" && !/[\p{Cc}\u2028\u2029]/u.test(text)) return text.replaceAll("'", "''")
  if (!quote) {
    if (type === 'json') return inQuotes(text)
    const isWhole = STARTS_VALUE.test(before) && ENDS_VALUE.test(after)
    const isKey = (before.trim() === '' || STARTS_VALUE.test(before)) && /^:(\s|$)/.test(after)
    if (isWhole || isKey) return inQuotes(printValue(value, JSON_NOTATION))
    if (typeof value === 'number' || /^(?!-)[\p{L}\p{M}\p{N} _.-]*$/u.test(text)) return text
  }
  throw mistakeAt(line, `YAML cannot hold ${JSON.stringify(text.slice(0, 40))} here. Put the value in double quotes.`)
}

/** A value that stands alone is given quotes, so that a level named "no" or "1: Dawn" stays text. */
export function writeYaml(pieces: readonly Piece[]): string[] {
  let before = ''
  return pieces.map((piece, at) => {
    const next = pieces[at + 1]
    const after = next?.type === 'literal' ? next.text : next ? 'more' : ''
    const text = piece.type === 'literal' ? piece.text : writeValue(piece, before, after)
    before = text.includes('\n') ? text.slice(text.lastIndexOf('\n') + 1) : before + text
    // Text that has no open quote can be forgotten without changing what follows.
    if (before.length > LINE_MEMORY && ![...before.matchAll(QUOTES)].at(-1)?.[1])
      before = /[:-] +$|. *$/.exec(before)?.[0] ?? ''
    return text
  })
}
