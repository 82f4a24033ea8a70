// Unreal's own notation for a value in one cell: (1,2), (TagName="A.B"), NSLOCTEXT("ns", "key", "text").
import { InputError } from '@/core/text/input-error'

const MAX_DEPTH = 10
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t' }
const QUOTED = String.raw`"((?:[^"\\]|\\.)*)"`
const TEXT_MACRO = new RegExp(
  String.raw`^(?:NSLOCTEXT\(\s*${QUOTED}\s*,\s*${QUOTED}\s*,|LOCTEXT\(\s*${QUOTED}\s*,|INVTEXT\()\s*${QUOTED}\s*\)$`,
  's',
)

export function quote(text: string): string {
  const letterOf = (sign: string): string => Object.keys(ESCAPES).find((letter) => ESCAPES[letter] === sign) ?? sign
  return `"${text.replace(/["\\\n\r\t]/g, (sign) => `\\${letterOf(sign)}`)}"`
}

function unescaped(text: string): string {
  return text.replace(/\\(u[\da-fA-F]{4}|.)/gs, (_, code: string) =>
    code.length > 1 ? String.fromCharCode(Number.parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code),
  )
}

export function printStructText(value: unknown): string {
  if (Array.isArray(value)) return `(${value.map(printStructText).join(',')})`
  if (typeof value === 'string') return quote(value)
  if (typeof value === 'boolean') return value ? 'True' : 'False'
  if (typeof value !== 'object' || value === null) return String(value)
  return `(${Object.entries(value).map(([name, field]) => `${name}=${printStructText(field)}`)})`
}

/** Gives text, lists and records. Numbers stay text, since only the field knows what it wants. */
export function parseStructText(text: string): unknown {
  // With semicolons between its items, a comma is a decimal comma.
  const separator = text.replace(new RegExp(QUOTED, 'gs'), '').includes(';') ? ';' : ','
  let at = 0
  const take = (pattern: RegExp): RegExpExecArray | undefined => {
    pattern.lastIndex = at
    const match = pattern.exec(text) ?? undefined
    if (match) at = pattern.lastIndex
    return match
  }
  const quoted = new RegExp(String.raw`\s*${QUOTED}`, 'sy')
  const macro = new RegExp(String.raw`\s*([A-Z]+\((?:${QUOTED}|[\s,])*\))`, 'sy')
  const bare = new RegExp(`[^()"${separator}]*`, 'y')
  const between = new RegExp(String.raw`\s*${separator}`, 'y')
  const fail = (): never => {
    throw new InputError('has brackets or quotes that do not pair up')
  }
  const value = (depth: number): unknown => {
    const inQuotes = take(quoted)?.[1]
    if (inQuotes !== undefined) return unescaped(inQuotes)
    if (!take(/\s*\(/y)) return take(macro)?.[1] ?? take(bare)?.[0].trim()
    if (depth > MAX_DEPTH) fail()
    const items: [name: string | undefined, value: unknown][] = []
    while (!take(/\s*\)/y)) {
      if (items.length > 0 && !take(between)) fail()
      items.push([take(/\s*(\w[\w ]*)=/y)?.[1], value(depth + 1)])
    }
    if (items.every(([name]) => name === undefined)) return items.map(([, item]) => item)
    if (items.some(([name]) => name === undefined))
      throw new InputError('has a value with no name, perhaps from a decimal comma. Inside brackets, write a point')
    return Object.fromEntries(items)
  }
  const whole = value(0)
  return text.slice(at).trim() === '' ? whole : fail()
}

export interface Text {
  readonly text: string
  /** The namespace and key by which translations find it. */
  readonly key?: readonly [string, string]
}

/** Text that lives in a string table. Only the reference is here, and it must go back as it is. */
export function isTableReference(text: string): boolean {
  return new RegExp(String.raw`^LOCTABLE\(\s*${QUOTED}\s*,\s*${QUOTED}\s*\)$`, 's').test(text)
}

export function parseText(written: string): Text {
  const [, namespace, key, , text] = TEXT_MACRO.exec(written) ?? []
  if (text === undefined) return { text: written }
  const isKeyed = namespace !== undefined && key !== undefined
  return { text: unescaped(text), key: isKeyed ? [unescaped(namespace), unescaped(key)] : undefined }
}

export function printText({ text, key }: Text): string {
  return key ? `NSLOCTEXT(${[...key, text].map(quote).join(', ')})` : text
}
