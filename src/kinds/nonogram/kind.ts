import type { BoardFault, Budget, Count, Kind, Verdict } from '@/core/kind'
import { type Board, boardSchema, canonical, cluesOf, fitsClues, sizeOf } from './board'
import { examine } from './examine'
import { generator } from './generator'
import { hasMistake, hint, restOfHint } from './hint'
import { makeUnique } from './make-unique'
import { catalogue } from './messages'
import { gesture, parts, premiseOf } from './pointing'
import { BLANK, blankRows, FILLED, rowsFromDigits } from './rows'
import { apply, type Move, moveIn, type State } from './rules'
import { slots } from './slots'
import { type Findings, search } from './solver/search'
import { readNon } from './text'

/** Any mark can be changed, so the answer can be reached from any grid, with a move for each row. */
function solve(board: Board, from: State, budget: Budget): Verdict<Move, Findings> {
  if (fitsClues(from, cluesOf(board))) return { type: 'solved', solution: [], optimal: true }
  const findings = search(cluesOf(board), 2, budget)
  const { answers, isSettled } = findings
  if (!answers[0]) return { type: isSettled ? 'unsolvable' : 'unknown', findings }
  const solution = rowsFromDigits(answers[0], sizeOf(board)).flatMap(
    (row, index) =>
      moveIn(from, { axis: 'row', index }, (mark, x) =>
        row[x] === FILLED ? FILLED : mark === FILLED ? BLANK : mark,
      ) ?? [],
  )
  // Moves are not scored, so there is nothing shorter to look for.
  return { type: 'solved', solution, optimal: true, findings }
}

export const nonogram: Kind<Board, State, Move, Findings> = {
  id: 'nonogram',
  label: 'Nonogram',
  catalogue,
  board: boardSchema,
  slots,
  levelDefaults: { parTime: 300 },
  text: { describes: 'a nonogram as .non, with width, height, rows and columns', read: readNon },
  canLose: false,
  mustBeUnique: true,
  generator,
  blank: () => ({ picture: blankRows({ width: 10, height: 10 }) }),
  check(board): BoardFault[] {
    const { rows, columns } = cluesOf(board)
    const isEmpty = [...rows, ...columns].every((clue) => clue.length === 0)
    return isEmpty ? [{ message: 'The picture is empty. Paint some cells, or drop in an image.' }] : []
  },
  start: (board) => blankRows(sizeOf(board)),
  apply,
  status: (board, state) => (fitsClues(state, cluesOf(board)) ? 'won' : 'playing'),
  solve,
  // One stroke can fill any number of cells.
  examine: (board, { findings }, budget) => ({ ...examine(board, budget, findings), leastMoves: 1 }),
  makeUnique,
  hint,
  restOfHint,
  hasMistake,
  parts,
  gesture: (board, _state, move) => gesture(board, move),
  premiseOf,
  canonical,
  count(board, budget): Count {
    const { total, isSettled } = search(cluesOf(board), Number.POSITIVE_INFINITY, budget)
    return { of: 'solutions', total, complete: isSettled }
  },
}
