import { ORIGIN } from '@/core/grid'
import { list, message } from '@/core/messages/message'
import type { PaperViews } from '@/kinds/view-contract'
import { arrowsOf, lineOf, placeOf } from '@/ui/paper/moves'
import type { Board } from '../../shared/matching/board'
import { amountsOf } from '../../shared/matching/goals'
import type { State } from '../../shared/matching/state'
import { game } from '../game'
import type { Move } from '../line'
import { stepsOf } from '../rules'
import { catalogue } from './paper-messages'

export const dotsPaper: PaperViews<Board, State, Move> = {
  catalogue,
  task: (board) => message('dots.paper.task', { goals: list('and', amountsOf(game, board)) }),
  answer: (_board, { moves }) => [
    message('dots.paper.lines'),
    lineOf(moves.map(({ path }) => placeOf(path[0] ?? ORIGIN) + stepsOf(path).flatMap(arrowsOf).join(''))),
  ],
}
