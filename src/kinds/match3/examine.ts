import type { Budget, Insight, Verdict } from '@/core/kind'
import { plural } from '@/core/text/words'
import type { Board } from '../shared/matching/board'
import { examineWith } from '../shared/matching/examine'
import { layoutOf } from '../shared/matching/solver/layout'
import { game } from './game'

export function examine(board: Board, verdict: Verdict, _budget: Budget, detail: 'brief' | 'full'): Insight {
  const { grid, lineCounts } = layoutOf(board)
  const { jelly } = game.openingOf(board)
  const cells = grid.flatMap((spot, index) => (board.goals.jelly && jelly[index] && !lineCounts[spot] ? [index] : []))
  return examineWith(game, board, verdict, detail, {
    cells,
    fact: `only specials reach ${plural(cells.length, 'cell')}`,
    cure: 'No match can reach the outlined jelly. Open the cells around it',
  })
}
