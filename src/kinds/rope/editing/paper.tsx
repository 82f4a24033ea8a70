import type { PaperViews } from '@/kinds/view-contract'
import type { Board, Move } from '../board'
import type { State } from '../rules'
import { Picture } from '../view/Picture'

/** The printed solution names pieces by their numbers. */
export const ropePaper: PaperViews<Board, State, Move> = {
  Figure: ({ board, state }) => <Picture board={board} state={state} hasNumbers />,
}
