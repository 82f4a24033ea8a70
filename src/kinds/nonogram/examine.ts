import { cellAtIndex, clamp, describeCell, type Size } from '@/core/grid'
import { sumOf } from '@/core/group'
import type { Budget, Insight } from '@/core/kind'
import { formatNumber, plural } from '@/core/text/words'
import { type Board, cluesOf, describeClue, fitsClues, sizeOf, spanOf } from './board'
import { clueOf, linesOf, nameOf } from './rules'
import { type LineLogic, lineLogic } from './solver/logic'
import { type Findings, search } from './solver/search'

export const PASSES = 'Passes'

export function examine(board: Board, budget: Budget, findings?: Findings): Insight {
  const clues = cluesOf(board)
  const { answers, isSettled } = findings ?? search(clues, 2, budget)
  const [answer, second] = answers
  const logic = lineLogic(clues)
  const { passes, open } = logic
  if (isSettled && answer === undefined) return { solutions: 0, explanation: whyUnsolvable(board, logic) }

  const size = sizeOf(board)
  const cells = size.width * size.height
  const reach =
    open.length === 0
      ? `line logic is enough, in ${plural(passes, 'pass', 'passes')}`
      : `line logic leaves ${plural(open.length, 'cell')} to guess`
  const isPictureOff = board.clues && board.picture && !fitsClues(board.picture, clues)
  const common: Insight = {
    answer,
    facts: isPictureOff ? [reach, 'the stored picture does not fit the clues'] : [reach],
    measures: { Cells: cells, [PASSES]: passes, 'Cells to guess': open.length },
    difficulty: difficultyOf(cells, logic),
    marks: { guess: open },
  }
  if (answer === undefined) {
    const explanation = 'A player would give up too. Choose Make it unique, or draw larger solid areas.'
    return { ...common, explanation }
  }
  if (second !== undefined) {
    const differing = open.filter((cell) => answer[cell] !== second[cell])
    const explanation = whyAmbiguous(differing, size)
    return { ...common, solutions: 2, headline: 'Several solutions', explanation, marks: { guess: open, differing } }
  }
  if (!isSettled) return { ...common, headline: 'Solved, may not be unique' }
  return { ...common, solutions: 1, headline: open.length === 0 ? 'Unique' : 'Unique, needs guesses' }
}

/** Grows with the logarithm of the work, which is the area and how often it must be gone over. */
function difficultyOf(cells: number, { passes, open }: LineLogic): number {
  const guessing = open.length > 0 ? 15 + (25 * open.length) / cells : 0
  return Math.round(clamp(10 * Math.log2((cells * (passes + 2)) / 60) + guessing, 0, 100))
}

function whyAmbiguous(differing: readonly number[], { width }: Size): string {
  const [first = 0] = differing
  const place = describeCell(cellAtIndex(first, width))
  return `Two solutions differ in ${plural(differing.length, 'cell')}, from ${place}. Choose Make it unique, or thicken the shapes there.`
}

function whyUnsolvable(board: Board, { brokenLine = -1 }: LineLogic): string {
  const { width, height } = sizeOf(board)
  const lines = linesOf(board)
  for (const line of lines) {
    const [span, room] = [spanOf(clueOf(board, line)), line.axis === 'row' ? width : height]
    if (span > room) return `${nameOf(line)} has ${plural(room, 'cell')}, but its clue needs ${span}.`
  }
  const { rows, columns } = cluesOf(board)
  const [across, down] = [sumOf(rows.flat()), sumOf(columns.flat())]
  if (across !== down)
    return `The rows' clues fill ${plural(across, 'cell')}, but the columns' fill ${formatNumber(down)}. Look for a mistyped clue.`
  const broken = lines[brokenLine]
  return broken
    ? `${nameOf(broken)} (${describeClue(clueOf(board, broken))}) clashes with the lines that cross it. Look for a mistyped clue.`
    : 'No picture fits all the clues. Look for a mistyped clue.'
}
