import type { Level } from '@/core/project/schema'
import { isAmbiguous, type Proof } from '@/core/proof'
import { listNames } from '@/core/text/words'
import { proofOf } from '@/editor/solving/solver-state'
import { kinds } from '@/kinds/rules'
import type { Typeset } from './typeset'

/** Text that is scaled below this is under 7 points. */
const LEGIBLE = 0.66

/** What a designer should know before printing. */
export function warningsOf({ levels, pages }: Typeset): string[] {
  const where = (test: (proof: Proof, level: Level) => boolean): Level[] =>
    levels.filter((level) => {
      const proof = proofOf(level)
      return proof !== undefined && test(proof, level)
    })
  const named = (some: readonly Level[]): string[] => some.map(({ name }) => `"${name}"`)
  const small = pages.flatMap(({ blocks }, at) => (blocks.some(({ scale }) => scale < LEGIBLE) ? `page ${at + 1}` : []))
  const found = {
    'No solution': named(where(({ type }) => type === 'unsolvable')),
    'More than one solution': named(where((proof, { kind }) => isAmbiguous(kinds.get(kind), proof))),
    'The solver gave up': named(where(({ type }) => type === 'unknown')),
    'Not playable yet': named(where(({ type }) => type === 'invalid' || type === 'unknown-kind')),
    'Set very small to fit, so shorten the text': small,
  }
  return Object.entries(found).flatMap(([what, names]) => (names.length > 0 ? `${what}: ${listNames(names)}` : []))
}
