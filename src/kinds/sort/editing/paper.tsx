import type { ReactNode } from 'react'
import { list, message } from '@/core/messages/message'
import type { PaperViews, PictureProps } from '@/kinds/view-contract'
import { Drawing } from '@/ui/grid/Drawing'
import { lineOf } from '@/ui/paper/moves'
import { type Board, countHidden, hasLock, layersOf } from '../board'
import { layoutOf } from '../layout'
import { type Move, type State, start } from '../rules'
import { Rack } from '../view/Rack'
import { catalogue } from './paper-messages'

const LAYER_MILLIMETRES = 8
const MOVES_TO_A_LINE = 10

function Figure({ board, state = start(board) }: PictureProps<Board, State>): ReactNode {
  return (
    <Drawing area={layoutOf(board)}>
      <Rack board={board} state={state} hasNumbers />
    </Drawing>
  )
}

export const sortPaper: PaperViews<Board, State, Move> = {
  catalogue,
  task: (board) =>
    countHidden(board) > 0
      ? message('sort.paper.hidden')
      : list('sentences', [
          message(`sort.paper.${board.style}`),
          board.tubes.some(hasLock) && message('sort.paper.locks'),
        ]),
  Figure,
  width: (board) => LAYER_MILLIMETRES * layoutOf(board).width,
  lines: (board) => (countHidden(board) > 0 ? 0 : 1 + Math.ceil(layersOf(board).length / MOVES_TO_A_LINE)),
  answer: (_board, { moves }) => [lineOf(moves.map(({ from, to }) => `${from + 1}→${to + 1}`))],
}
