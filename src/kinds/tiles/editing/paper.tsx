import type { ReactNode } from 'react'
import { message } from '@/core/messages/message'
import type { PaperViews, PictureProps } from '@/kinds/view-contract'
import { Drawing } from '@/ui/grid/Drawing'
import { lineOf } from '@/ui/paper/moves'
import type { Board } from '../board'
import { inOrder } from '../board'
import type { Move, State } from '../rules'
import { FRAME, Tray } from '../view/Tray'
import { catalogue } from './paper-messages'

/** Of the board's size. */
const GOAL_SCALE = 0.42
const SPACE = 0.6

function Figure({ board, state }: PictureProps<Board, State>): ReactNode {
  const { width, height } = board
  const tray = (tiles: State): ReactNode => <Tray frame={board} tiles={tiles} cursorOver={() => 'auto'} />
  return (
    <Drawing area={{ width: state ? width : width * (1 + GOAL_SCALE) + SPACE, height }} margin={FRAME}>
      {tray(state ?? board.tiles)}
      {!state && <g transform={`translate(${width + SPACE} 0) scale(${GOAL_SCALE})`}>{tray(inOrder(board).tiles)}</g>}
    </Drawing>
  )
}

export const tilesPaper: PaperViews<Board, State, Move> = {
  catalogue,
  task: () => message('tiles.paper.task'),
  Figure,
  width: ({ width }) => 16 * width + 15,
  lines: () => 3,
  answer: (_board, { moves }) => [lineOf(moves.map(({ tile }) => String(tile)))],
}
