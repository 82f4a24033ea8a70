import { type Digits, emptyCells } from '../board'
import { countBits, digitsIn, type House } from '../geometry'
import { chain } from './chains'
import { fish, hiddenGroup, lockedCandidates, nakedGroup, wing } from './patterns'
import { type Deduction, Sheet, type Technique } from './sheet'

export const GRADES = ['Gentle', 'Easy', 'Medium', 'Tricky', 'Hard', 'Expert', 'Extreme'] as const

const TRIAL: Technique = { name: 'trial and error', grade: GRADES.length }

/** Easiest first. */
const PATTERNS: readonly ((sheet: Sheet) => Deduction | undefined)[] = [
  lockedCandidates,
  ...[2, 3, 4].flatMap((count) => [
    (sheet: Sheet) => nakedGroup(sheet, count),
    (sheet: Sheet) => hiddenGroup(sheet, count),
  ]),
  (sheet) => fish(sheet, 2),
  (sheet) => fish(sheet, 3),
  (sheet) => wing(sheet, 2),
  (sheet) => wing(sheet, 3),
  (sheet) => fish(sheet, 4),
  chain,
]

export interface Entry extends Technique {
  readonly cell: number
  readonly digit: number
  /** Where the digit has no other place. */
  readonly house?: House
}

/** One digit, and what had to be ruled out to find it. */
export interface Advance {
  readonly deductions: readonly Deduction[]
  readonly entry: Entry
  /** The hardest of the deductions, if there are any. */
  readonly crux?: Deduction
}

function single({ candidates, geometry }: Sheet): Entry | undefined {
  for (const house of geometry.houses) {
    let [once, twice] = [0, 0]
    for (const cell of house.cells) {
      twice |= once & candidates[cell]!
      once |= candidates[cell]!
    }
    const lone = once & ~twice
    if (!lone) continue
    const cell = house.cells.find((each) => candidates[each]! & lone)!
    const digit = digitsIn(candidates[cell]! & lone)[0]!
    return { name: 'hidden single', grade: house.sort === 'box' ? 1 : 2, cell, digit, house }
  }
  const cell = candidates.findIndex((set) => countBits(set) === 1)
  return cell < 0 ? undefined : { name: 'naked single', grade: 2, cell, digit: digitsIn(candidates[cell]!)[0]! }
}

/** Finds the next digit by the easiest means. The sheet must agree with the answer, which only trial and error reads. */
export function advance(sheet: Sheet, answer: Digits): Advance {
  const deductions: Deduction[] = []
  let crux: Deduction | undefined
  for (;;) {
    const entry = single(sheet)
    if (entry) return { deductions, entry, crux }
    let found: Deduction | undefined
    for (const pattern of PATTERNS) found ??= pattern(sheet)
    if (!found) break
    sheet.strike(found.struck, found.lost)
    deductions.push(found)
    if (!crux || !isHarder(crux, found)) crux = found
  }
  const choices = (cell: number): number => countBits(sheet.candidates[cell]!)
  const cell = emptyCells(sheet.digits).reduce((best, each) => (choices(each) < choices(best) ? each : best))
  return { deductions, entry: { ...TRIAL, cell, digit: answer[cell]! } }
}

export interface Grading {
  readonly hardest: Technique
  /** How many steps took more than a single. */
  readonly hardSteps: number
}

/** Solves as a person would. It stops early at a step above the `highest` grade. */
export function gradeOf(givens: Digits, answer: Digits, highest: number = GRADES.length): Grading {
  const sheet = new Sheet(givens)
  let hardest: Technique = { name: 'hidden single', grade: 1 }
  let hardSteps = 0
  while (sheet.digits.includes(0) && hardest.grade <= highest) {
    const { deductions, entry, crux = entry } = advance(sheet, answer)
    if (isHarder(crux, hardest)) hardest = crux
    hardSteps += deductions.length + (entry.grade === TRIAL.grade ? 1 : 0)
    sheet.enter(entry.cell, entry.digit)
  }
  return { hardest, hardSteps }
}

/** Within a grade, the order in which people learn the techniques. */
const LEARNING_ORDER = [
  ...['hidden single', 'naked single'],
  ...['naked pair', 'hidden pair', 'naked triple', 'hidden triple', 'naked quad', 'hidden quad'],
  ...['X-wing', 'swordfish', 'XY-wing', 'XYZ-wing', 'jellyfish'],
  ...['X-chain', 'alternating chain'],
]

function isHarder(technique: Technique, other: Technique): boolean {
  if (technique.grade !== other.grade) return technique.grade > other.grade
  return LEARNING_ORDER.indexOf(technique.name) > LEARNING_ORDER.indexOf(other.name)
}
