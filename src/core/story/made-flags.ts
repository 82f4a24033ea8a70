// Names for the flags that links need. Each ends in a digest of an id, so two people who link the same level get the
// same flag, and two who link different levels of one name do not.
import { hashText } from '../hash'
import type { Level } from '../project/schema'
import { capitalised, firstUnused } from '../text/words'
import type { Outcome } from './graph'
import { tagKey } from './tags'

const MAX_STEM = 24
const MADE = /^(?:(?:Solved|Failed|Needs)[._]|(.+)\.By_)[A-Za-z0-9]+_([a-z0-9]{5})$/

export const FLAG_FIELD = { solve: 'onSolveFlag', fail: 'onFailFlag' } as const
export const OUTCOMES: readonly Outcome[] = ['solve', 'fail']

export const digestOfId = (id: string): string => hashText(id).slice(-5)

interface Named {
  readonly id: string
  readonly name: string
}

/** The keys of the flags in use. */
type Taken = Pick<ReadonlySet<string>, 'has'>

function nameFor(prefix: string, { id, name }: Named, taken: Taken): string {
  const words = name
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '')
    .match(/[A-Za-z0-9]+/g) ?? ['Unnamed']
  const stem = words.map(capitalised).join('').slice(0, MAX_STEM)
  const numbered = (number: number | ''): string => `${prefix}${stem}${number}_${digestOfId(id)}`
  return firstUnused({ has: (flag) => taken.has(tagKey(flag)) }, numbered(''), numbered)
}

/** Such as `Solved.FrontDoor_k3f9x`. If the family's name is a flag itself, a dot would set that flag too. */
export function makeFlag(family: string, owner: Named, taken: Taken): string {
  return nameFor(family + (taken.has(tagKey(family)) ? '_' : '.'), owner, taken)
}

/** A level sets one flag for an outcome. If that is `shared` with others, its own goes under it, and so sets both. */
export function makeOutcomeFlag(level: Level, outcome: Outcome, shared: string, taken: Taken): string {
  return shared
    ? nameFor(`${shared}.By_`, level, taken)
    : makeFlag(outcome === 'solve' ? 'Solved' : 'Failed', level, taken)
}

/** For a name of the form that links give: the digest of its level's id, and the shared flag that it lies under. */
export function readMadeFlag(flag: string): { readonly digest: string; readonly shared: string } | undefined {
  const [, shared = '', digest] = MADE.exec(flag) ?? []
  return digest === undefined ? undefined : { digest, shared }
}

export function isMadeFor({ id }: Level, flag: string): boolean {
  const made = flag ? readMadeFlag(flag) : undefined
  return made?.digest === digestOfId(id)
}
