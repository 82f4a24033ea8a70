import { refuseConflictMarkers } from '@/core/text/decode'
import { fileName, listNames } from '@/core/text/words'
import { ESCAPE_NAMES, type Escape, extensionOf } from './escapes'
import { mistakeAt } from './pieces'

export interface TemplateFile {
  readonly path: string
  readonly text: string
}

/** Liquid text, and the line of the template on which it starts. */
export interface Passage {
  readonly text: string
  readonly line: number
}

const REPEATS = ['project', 'pack', 'level'] as const

/** A header and the text under it. */
export interface Part {
  readonly each: (typeof REPEATS)[number]
  readonly file: Passage
  readonly escape?: Escape
  readonly body: Passage
}

const KEYS = ['file', 'each', 'escape']
const isFence = (line = ''): boolean => line.trimEnd() === '---'
const isRemark = (line: string): boolean => /^\s*(#|$)/.test(line)
const settingOf = (line = ''): string[] | undefined => /^\s*([\w-]+)\s*:(.*)$/.exec(line)?.slice(1)

/** YAML and Markdown have fences of their own, so a header is one whose first setting is ours. */
function startsHeader(lines: readonly string[], at: number, mustBe: boolean): boolean {
  if (!isFence(lines[at])) return false
  let first = at + 1
  while (first < lines.length && isRemark(lines[first] ?? '')) first++
  return mustBe || KEYS.includes(settingOf(lines[first])?.[0]?.toLowerCase() ?? '')
}

function readHeader(lines: readonly string[], start: number): { settings: Map<string, Passage>; end: number } {
  const settings = new Map<string, Passage>()
  for (let at = start + 1; at < lines.length; at++) {
    const [written = '', line] = [lines[at], at + 1]
    if (isFence(written)) return { settings, end: line }
    if (isRemark(written)) continue
    const [name, value = ''] = settingOf(written) ?? []
    const key = name?.toLowerCase()
    if (!key) throw mistakeAt(line, 'A header has lines such as "each: level", and ends with a line of ---.')
    if (!KEYS.includes(key)) throw mistakeAt(line, `A header has no "${name}". It may have ${listNames(KEYS)}.`)
    if (settings.has(key)) throw mistakeAt(line, `The header has "${key}" twice. Remove one.`)
    const text = value.replace(/\s+#[^"'}]*$/, '').trim()
    settings.set(key, { text: text.replace(/^(["'])(.*)\1$/, '$2'), line })
  }
  throw mistakeAt(start + 1, 'This header has no closing line of ---.')
}

function oneOf<Choice extends string>(choices: readonly Choice[], setting: Passage | undefined): Choice | undefined {
  const choice = choices.find((each) => each === setting?.text.toLowerCase())
  if (setting && !choice) throw mistakeAt(setting.line, `"${setting.text}" is not one of ${choices.join(', ')}.`)
  return choice
}

function partOf(settings: ReadonlyMap<string, Passage>, body: Passage, name: string): Part {
  const each = oneOf(REPEATS, settings.get('each')) ?? 'project'
  const text = each === 'project' ? name : `{{ ${each}.fileStem }}.${extensionOf(name)}`
  const file = settings.get('file') ?? { text, line: settings.get('each')?.line ?? body.line }
  return { each, file, escape: oneOf(ESCAPE_NAMES, settings.get('escape')), body }
}

/** Splits a template at its headers. With none, `levels.json.liquid` is one part that writes `levels.json`. */
export function partsOf({ path, text }: TemplateFile): Part[] {
  refuseConflictMarkers(text)
  const stem = fileName(path).replace(/\.liquid$/i, '')
  const name = extensionOf(stem) ? stem : `${stem}.txt`
  const lines = text.split('\n')
  const top = lines.findIndex((line) => line.trim() !== '')
  const mayHaveFences = ['yaml', 'yml', 'md'].includes(extensionOf(name))
  const parts: Part[] = []
  let [settings, from]: [Map<string, Passage> | undefined, number] = [undefined, 0]
  const finish = (to: number): void => {
    const body = { text: lines.slice(from, to).join('\n') + (to < lines.length ? '\n' : ''), line: from + 1 }
    if (settings || body.text.trim()) parts.push(partOf(settings ?? new Map(), body, name))
  }
  for (let at = 0; at < lines.length; at++) {
    if (!startsHeader(lines, at, at === top && !mayHaveFences)) continue
    finish(at)
    ;({ settings, end: from } = readHeader(lines, at))
    at = from - 1
  }
  finish(lines.length)
  if (parts.length === 0) throw mistakeAt(1, 'The template is empty.')
  return parts
}
