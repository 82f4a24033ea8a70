import { minus } from '@/core/grid'
import type { Value } from '@/core/messages/message'
import { list, message } from '@/core/messages/message'
import type { PaperViews } from '@/kinds/view-contract'
import { arrowsOf, lineOf, placeOf } from '@/ui/paper/moves'
import type { Board } from '../board'
import { goalsOf } from '../goals'
import { openingOf } from '../solver/deal'
import type { Move, State } from '../state'
import { catalogue } from './paper-messages'

function task(board: Board): Value {
  const goals = goalsOf(board, openingOf(board)).map(({ name, left: count }) =>
    message('match3.amount', { count, things: message(name, { count }) }),
  )
  return message('match3.paper.task', { goals: list('and', goals) })
}

export const match3Paper: PaperViews<Board, State, Move> = {
  catalogue,
  task,
  answer: (_board, { moves }) => [
    message('match3.paper.swaps'),
    lineOf(moves.map(({ from, to }) => placeOf(from) + arrowsOf(minus(to, from)).join(''))),
  ],
}
