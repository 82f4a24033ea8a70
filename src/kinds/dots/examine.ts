import { cellAtIndex, DIRECTIONS, describeCell, plus } from '@/core/grid'
import type { Budget, Insight, Verdict } from '@/core/kind'
import { plural } from '@/core/text/words'
import { allCells, type Board, HOLE, indexOf, jellyAt, markAt, sizeOf } from '../shared/matching/board'
import { examineWith } from '../shared/matching/examine'
import { game } from './game'
import { sealedCells } from './reach'

export function examine(board: Board, verdict: Verdict, _budget: Budget, detail: 'brief' | 'full'): Insight {
  const opening = game.openingOf(board)
  const sealed = sealedCells(board, opening)
  const [first] = sealed
  if (first !== undefined) {
    const thing = opening.blockers[first] ? 'blocker' : 'jelly'
    const place = describeCell(cellAtIndex(first, sizeOf(board).width))
    return {
      facts: [`${plural(sealed.length, 'cell')} out of reach`],
      marks: { remote: sealed },
      explanation: `No line or loop can ever reach the outlined ${thing} at ${place}. Open a way to it, or erase it.`,
    }
  }
  const cells = allCells(board)
    .filter((cell) => board.goals.jelly && jellyAt(board, cell))
    .filter((cell) => DIRECTIONS.every((step) => markAt(board, plus(cell, step)) === HOLE))
    .map((cell) => indexOf(board, cell))
  return examineWith(game, board, verdict, detail, {
    cells,
    fact: `only loops reach ${plural(cells.length, 'cell')}`,
    cure: 'No line can reach the outlined jelly. Open a cell beside it',
  })
}
