import { writeCsv } from './csv'
import type { Inserted, Piece } from './pieces'
import { JSON_NOTATION, type Notation, plainText, printValue } from './values'
import { unicodeEscape, writeYaml } from './yaml'

/** Turns a file's pieces into its text, in parts. `onGuard` hears of each cell that was kept from being a formula. */
type Writer = (pieces: readonly Piece[], onGuard: () => void) => string[]

const SHORT: Readonly<Record<string, string>> = {
  '\\': '\\\\',
  '"': '\\"',
  "'": "\\'",
  '\n': '\\n',
  '\r': '\\r',
  '\t': '\\t',
}
const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }

const inJson = (text: string): string => JSON.stringify(text).slice(1, -1)
/** Also safe in a comment, an interpolated string and a page's script. */
const inCode = (text: string): string =>
  text.replace(/[\\"'`$<{}\p{Cc}\u2028\u2029]|(?<=\*)\//gu, (sign) => SHORT[sign] ?? unicodeEscape(sign))
/** Godot reads a resource's escapes as bytes, so only ASCII is escaped. Python reads the same escapes. */
const inGodot = (text: string): string =>
  text.replace(/[\\"']|(?=\p{ASCII})\p{Cc}/gu, (sign) => SHORT[sign] ?? unicodeEscape(sign))
/** C and C++ refuse `\u` for a control character, and may read `??!` as another sign. */
const inC = (text: string): string =>
  text.replace(
    /[\\"']|(?=\p{ASCII})\p{Cc}|(?<=\*)\/|(?<=\?)\?/gu,
    (sign) => SHORT[sign] ?? `\\${sign.charCodeAt(0).toString(8).padStart(3, '0')}`,
  )
const inLua = (text: string): string =>
  text.replace(
    /[\\"']|(?=\p{ASCII})\p{Cc}/gu,
    (sign) => SHORT[sign] ?? `\\${String(sign.charCodeAt(0)).padStart(3, '0')}`,
  )
/** XML has no way to write most control characters. */
const fitForXml = (text: string): string => text.replace(/(?![\t\n\r])(?=\p{ASCII})\p{Cc}|[\ufffe\uffff]/gu, '\ufffd')
/** An attribute loses a line break that is not escaped. */
const inMarkup = (text: string): string =>
  fitForXml(text).replace(/[&<>"'\t\n\r]/g, (sign) => ENTITIES[sign] ?? `&#${sign.charCodeAt(0)};`)

const LUA_NOTATION: Notation = {
  list: ['{', '}'],
  nothing: 'nil',
  text: (text) => `"${inLua(text)}"`,
  key: (key) => `["${inLua(key)}"]=`,
}

const PYTHON_NOTATION: Notation = { ...JSON_NOTATION, nothing: 'None', switches: ['False', 'True'] }

/** `isQuoted` says that the template has a quote on each side of the value. */
type ValueWriter = (inserted: Inserted, isQuoted: boolean) => string

function isBetweenQuotes(pieces: readonly Piece[], at: number): boolean {
  const [before, after] = [pieces[at - 1], pieces[at + 1]]
  if (before?.type !== 'literal' || after?.type !== 'literal') return false
  return /^["'`]/.test(after.text) && before.text.endsWith(after.text.charAt(0))
}

const eachValue =
  (write: ValueWriter): Writer =>
  (pieces) =>
    pieces.map((piece, at) => (piece.type === 'literal' ? piece.text : write(piece, isBetweenQuotes(pieces, at))))

/**
 * Text is escaped for a place between the template's quotes, and so is the JSON of a list or a record that stands there.
 * Anything else is written as the language has it.
 */
const inLanguage =
  (escapeText: (text: string) => string, notation = JSON_NOTATION): ValueWriter =>
  ({ type, value }, isQuoted) => {
    if (isQuoted && /^[[{]/.test(plainText(value))) return escapeText(plainText(value))
    if (type === 'json') return plainText(value)
    return typeof value === 'string' ? escapeText(value) : value == null ? '' : printValue(value, notation)
  }

const asMarkup = ({ type, value }: Inserted): string =>
  type === 'markup' ? plainText(value) : inMarkup(plainText(value))

/** For markup with sections in which entities are not read. `edges` finds their ends, and captures an opening one. */
const markupWith =
  (edges: RegExp, inSection: ValueWriter): Writer =>
  (pieces) => {
    let isInside = false
    return pieces.map((piece, at) => {
      if (piece.type !== 'literal') return isInside ? inSection(piece, isBetweenQuotes(pieces, at)) : asMarkup(piece)
      for (const [, opening] of piece.text.matchAll(edges)) isInside = opening !== undefined
      return piece.text
    })
  }

const writeHtml = markupWith(/(<script\b)|<\/script\b/gi, (...given) =>
  inLanguage(inCode)(...given).replaceAll('<', unicodeEscape('<')),
)
const writeXml = markupWith(/(<!\[CDATA\[)|\]\]>/g, ({ value }) =>
  fitForXml(plainText(value)).replaceAll(']]>', ']]]]><![CDATA[>'),
)

export const ESCAPES = {
  json: { extensions: ['json', 'jsonl', 'ndjson', 'toml'], write: eachValue(inLanguage(inJson)) },
  csv: { extensions: ['csv', 'tsv'], write: writeCsv },
  'plain-csv': { extensions: [], write: (pieces) => writeCsv(pieces) },
  xml: { extensions: ['xml', 'svg', 'plist', 'tmx', 'resx', 'xliff'], write: writeXml },
  html: { extensions: ['html', 'htm'], write: writeHtml },
  yaml: { extensions: ['yaml', 'yml', 'asset'], write: writeYaml },
  godot: { extensions: ['tres', 'tscn', 'gd', 'cfg'], write: eachValue(inLanguage(inGodot)) },
  lua: { extensions: ['lua'], write: eachValue(inLanguage(inLua, LUA_NOTATION)) },
  python: { extensions: ['py'], write: eachValue(inLanguage(inGodot, PYTHON_NOTATION)) },
  code: { extensions: ['cs', 'js', 'mjs', 'cjs', 'ts', 'java', 'kt'], write: eachValue(inLanguage(inCode)) },
  c: { extensions: ['c', 'h', 'cpp', 'hpp'], write: eachValue(inLanguage(inC)) },
  none: { extensions: ['txt', 'md'], write: eachValue(({ value }) => plainText(value)) },
} satisfies Record<string, { extensions: string[]; write: Writer }>

export type Escape = keyof typeof ESCAPES
export const ESCAPE_NAMES = Object.keys(ESCAPES) as Escape[]

export const extensionOf = (path: string): string => /\.([^./]+)$/.exec(path)?.[1]?.toLowerCase() ?? ''

export function escapeFor(path: string): Escape | undefined {
  const extension = extensionOf(path)
  return ESCAPE_NAMES.find((name) => ESCAPES[name].extensions.some((each) => each === extension))
}
