// The keys of a keypad as a designer types them: "1-9, 0".
import { firstRepeat } from '@/core/devices/faults'
import { MAX_KEYS } from './board'

export function formatKeys(keys: readonly number[]): string {
  const runs: number[][] = []
  for (const key of keys) {
    const run = runs.at(-1)
    if (key > 0 && run?.at(-1) === key - 1) run.push(key)
    else runs.push([key])
  }
  return runs.map((run) => (run.length > 2 ? `${run[0]}-${run.at(-1)}` : run.join(', '))).join(', ')
}

export function parseKeys(typed: string): { readonly value: number[] } | { readonly error: string } {
  const keys: number[] = []
  const words = typed.normalize('NFKC').replace(/(?<=\d)\s*(?:–|to)\s*|\s+-\s+/g, '-')
  for (const word of words.trim().split(/[\s,;]+/)) {
    if (word === '' && keys.length > 0) continue
    const [, start, end = start] = /^(-?\d+)(?:-(\d+))?$/.exec(word) ?? []
    const [first, last] = [Number(start), Number(end)]
    if (![first, last].every(Number.isSafeInteger)) return { error: 'Type whole numbers or ranges, such as 1-9, 0.' }
    const count = Math.abs(last - first) + 1
    if (keys.length + count > MAX_KEYS) return { error: `A keypad has up to ${MAX_KEYS} keys.` }
    for (let step = 0; step < count; step++) keys.push(first + step * Math.sign(last - first))
  }
  const repeated = firstRepeat(keys, (key) => key)
  return repeated === undefined ? { value: keys } : { error: `${repeated} is there twice.` }
}
