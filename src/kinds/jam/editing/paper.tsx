import type { ReactNode } from 'react'
import { ORIGIN, plus } from '@/core/grid'
import { type List, list, message } from '@/core/messages/message'
import type { PaperViews, PictureProps } from '@/kinds/view-contract'
import { Drawing } from '@/ui/grid/Drawing'
import { placedAt } from '@/ui/grid/svg'
import { Label } from '@/ui/paper/marks'
import { lineOf } from '@/ui/paper/moves'
import { writtenDrag } from '../../shared/sliding/editing/notation'
import { piecesOf, shapeOf } from '../../shared/sliding/layout'
import type { Board } from '../board'
import { coloursOf, layoutOf } from '../layout'
import { gesture } from '../pointing'
import type { Move, State } from '../rules'
import { BlockShape } from '../view/BlockShape'
import { RIM, Tray } from '../view/Tray'
import { catalogue } from './paper-messages'

/** A solved board is empty, so the answer is only in words. */
function Figure({ board, state }: PictureProps<Board, State>): ReactNode {
  const layout = layoutOf(board)
  if (state) return null
  return (
    <Drawing area={layout} margin={RIM + 0.1}>
      <Tray layout={layout} />
      {piecesOf(layout).map((block) => (
        <g key={block.id} transform={placedAt(shapeOf(block).corner)}>
          <BlockShape block={block} />
          <Label {...plus(shapeOf(block).cells[0] ?? ORIGIN, { x: 0.23, y: 0.76 })} size={0.3} isBold isOnArt>
            {block.id}
          </Label>
        </g>
      ))}
    </Drawing>
  )
}

/** Only the rules that this board uses. */
function task(board: Board): List {
  const blocks = piecesOf(layoutOf(board))
  return list('sentences', [
    message('jam.paper.task'),
    blocks.some(({ motion }) => motion !== 'free') && message('jam.paper.axis'),
    blocks.some(({ traits }) => traits?.ice) && message('jam.paper.ice'),
    blocks.some(({ traits }) => traits?.lock) && message('jam.paper.lock'),
    blocks.some((block) => coloursOf(block).length > 1) && message('jam.paper.layers'),
    message('jam.paper.write'),
  ])
}

export const jamPaper: PaperViews<Board, State, Move> = {
  catalogue,
  task,
  Figure,
  width: (board) => 11 * (layoutOf(board).width + 1),
  lines: () => 3,
  answer: (board, { moves, states }) => [
    lineOf(moves.map((move, at) => writtenDrag(gesture(board, states[at] ?? {}, move)))),
  ],
}
