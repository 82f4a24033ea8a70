import { densityIn, densityOption, fillingOf, missOfFilling } from '@/core/generation/board-options'
import { type Choices, type Generator, nearestOf, option, type Range, sizeOption } from '@/core/generation/generator'
import { Random } from '@/core/random'
import {
  type Board,
  boardOf,
  type Digits,
  emptyCells,
  emptyDigits,
  filledCells,
  givensOf,
  SIZES,
  sizeOf,
  withDigit,
} from './board'
import { digitsIn } from './geometry'
import { GRADES, gradeOf } from './solver/logic'
import { search } from './solver/search'
import { Sheet } from './solver/sheet'
import { canSpare } from './solver/solve'
import { sourceOf, TURNS } from './transform'

/** For one search among the many that making a board takes. */
const NODES = 5000
const SYMMETRY_LABELS = { half: 'Half turn', mirror: 'Mirror', diagonal: 'Diagonal', none: 'None' }
/** The share of cells that stay given in the first grades, which should also be short. */
const MIN_GIVEN = [0.44, 0.33]
/** With more of its cells given, a board hardly ever gets past the first grade. */
const MOST_GIVEN_IF_HARD = 0.5

/** A small board is quick to make, but seldom needs more than singles. */
const EFFORT: Readonly<Record<number, { readonly boards: number; readonly highest: number }>> = {
  4: { boards: 200, highest: 1 },
  6: { boards: 2500, highest: 6 },
  9: { boards: 250, highest: GRADES.length },
}

/** Adds random givens until the solution is unique, and returns both. Undefined if there is no solution. */
export function madeUnique(from: Digits, random: Random): { givens: Digits; answer: Digits } | undefined {
  const sheet = new Sheet(from)
  let found = search(from, 2, NODES)
  for (const cell of random.shuffled(emptyCells(from))) {
    if (found.total < 2) break
    for (const digit of random.shuffled(digitsIn(sheet.candidates[cell] ?? 0))) {
      const next = search(withDigit(sheet.digits, [cell], digit), 2, NODES)
      if (!next.first || !next.isSettled) continue
      found = next
      sheet.enter(cell, digit)
      break
    }
  }
  return found.total === 1 && found.isSettled && found.first ? { givens: sheet.digits, answer: found.first } : undefined
}

/** Erases each group of cells in turn, where that keeps the solution unique and leaves `least` givens. */
export function thinned(from: Digits, groups: readonly (readonly number[])[], least = 0): Digits {
  let givens = from
  let left = filledCells(from).length
  for (const group of groups) {
    if (left - group.length < least || !canSpare(givens, group, NODES)) continue
    givens = withDigit(givens, group, 0)
    left -= group.length
  }
  return givens
}

function chosenSize(options: Choices): number {
  return SIZES.find((size) => String(size) === options.size) ?? 9
}

/** The cells that are given or empty together. */
function symmetricGroups(grid: Digits, options: Choices): number[][] {
  const turn = TURNS[options.symmetry as keyof typeof SYMMETRY_LABELS] ?? TURNS.half
  return [...grid.keys()].flatMap((cell) => {
    const twin = sourceOf(cell, sizeOf(grid), turn)
    return twin < cell ? [] : [[...new Set([cell, twin])]]
  })
}

/** Each full grid is thinned this many ways, since making one costs more than thinning it. */
const BOARDS_TO_A_GRID = 4

function generate(target: number, options: Choices, seed: string): Board | undefined {
  const random = new Random(seed)
  const size = chosenSize(options)
  const empty = emptyDigits(size)
  const groups = symmetricGroups(empty, options)
  const density = densityIn(options)
  const filling = fillingOf(density, empty.length)
  const least = Math.max(filling.least, Math.floor(empty.length * (density ?? MIN_GIVEN[target - 1] ?? 0)))
  let answer: Digits | undefined
  const best = nearestOf(EFFORT[size]?.boards ?? 0, (index) => {
    if (index % BOARDS_TO_A_GRID === 0) answer = madeUnique(empty, random)?.answer
    if (!answer) return undefined
    const givens = thinned(answer, random.shuffled(groups), least)
    if (missOfFilling(filledCells(givens).length, filling) > 0) return undefined
    return { made: givens, miss: Math.abs(gradeOf(givens, answer, target).hardest.grade - target) }
  })
  return best && boardOf(best)
}

function range(options: Choices): Range {
  const isCrowded = (densityIn(options) ?? 0) > MOST_GIVEN_IF_HARD
  const most = isCrowded ? 1 : (EFFORT[chosenSize(options)]?.highest ?? 1)
  return { least: 1, most, from: 1, to: Math.min(most, 5) }
}

export const generator: Generator<Board> = {
  measure: 'Grade',
  grades: GRADES,
  options: [sizeOption([9, 6, 4]), option('symmetry', 'Symmetry', SYMMETRY_LABELS), densityOption(30, 70, 'a given')],
  range,
  // Both the pattern of the givens and their digits.
  look: (board) => givensOf(board).flatMap((digit, cell) => (digit ? [`${cell}`, `${cell} ${digit}`] : [])),
  generate,
}
