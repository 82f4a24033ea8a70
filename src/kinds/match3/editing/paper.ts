import { minus } from '@/core/grid'
import { list, message } from '@/core/messages/message'
import type { PaperViews } from '@/kinds/view-contract'
import { arrowsOf, lineOf, placeOf } from '@/ui/paper/moves'
import type { Board } from '../../shared/matching/board'
import { amountsOf } from '../../shared/matching/goals'
import type { State } from '../../shared/matching/state'
import { game } from '../game'
import type { Move } from '../state'
import { catalogue } from './paper-messages'

export const match3Paper: PaperViews<Board, State, Move> = {
  catalogue,
  task: (board) => message('match3.paper.task', { goals: list('and', amountsOf(game, board)) }),
  answer: (_board, { moves }) => [
    message('match3.paper.swaps'),
    lineOf(moves.map(({ from, to }) => placeOf(from) + arrowsOf(minus(to, from)).join(''))),
  ],
}
