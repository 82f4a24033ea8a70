import type { Level, Project } from '../project/schema'
import { listNames } from '../text/words'
import type { Names } from './rename'

export interface Renaming {
  /** Text with placeholders, such as "{pack} {nn}". */
  readonly pattern: string
  readonly start: number
  readonly restartsInEachPack: boolean
  /** Plain text, which is replaced in the old name before the pattern is filled in. */
  readonly find: string
  readonly replacement: string
}

const PLACEHOLDER = /\{([^{}]*)\}/g
const COUNTER = /^n{1,6}$/
const FIELDS = ['name', 'pack', 'p']

/** What is wrong with a pattern, if anything is. */
export function faultIn(pattern: string): string | undefined {
  if (pattern.trim() === '') return 'Type a pattern, such as Level {n}.'
  const unknown = [...pattern.matchAll(PLACEHOLDER)].filter(
    ([, key = '']) => !COUNTER.test(key) && !FIELDS.includes(key),
  )
  if (unknown.length === 0) return undefined
  return `Nothing can fill in ${listNames(unknown.map(([text]) => text))}. Use {n}, {nn}, {name}, {pack} or {p}.`
}

/**
 * The names that change. Players do not see drafts, so a pattern with a number passes over them, and `{p}` passes over
 * packs with nothing to play. A name that would be empty stays as it is.
 */
export function batchNames({ packs }: Project, levels: readonly Level[], renaming: Renaming): Names {
  const { pattern, start, restartsInEachPack, find, replacement } = renaming
  const [names, wanted] = [new Map<string, string>(), new Set(levels)]
  const isNumbered = [...pattern.matchAll(PLACEHOLDER)].some(([, key = '']) => COUNTER.test(key))
  let [number, packNumber] = [start, 1]
  for (const pack of packs) {
    if (restartsInEachPack) number = start
    for (const level of pack.levels) {
      if (!wanted.has(level) || (isNumbered && level.draft)) continue
      const old = find ? level.name.split(find).join(replacement) : level.name
      const fields = new Map([
        ['name', old],
        ['pack', pack.name],
        ['p', String(packNumber)],
      ])
      const fill = (text: string, key: string): string =>
        COUNTER.test(key) ? String(number).padStart(key.length, '0') : (fields.get(key) ?? text)
      const name = pattern.replace(PLACEHOLDER, fill).trim()
      if (name !== '' && name !== level.name) names.set(level.id, name)
      number++
    }
    if (pack.levels.some(({ draft }) => !draft)) packNumber++
  }
  return names
}
