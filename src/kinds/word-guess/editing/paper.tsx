import type { ReactNode } from 'react'
import { cellsOf } from '@/core/grid'
import { list, message } from '@/core/messages/message'
import { isRightToLeft, lettersOf } from '@/core/words/letters'
import type { PaperViews, PictureProps } from '@/kinds/view-contract'
import { Drawing } from '@/ui/grid/Drawing'
import { squaresPath } from '@/ui/grid/svg'
import { ANSWER_INK, Label, THIN } from '@/ui/paper/marks'
import type { Board } from '../board'
import { widthOf } from '../board'
import type { Move, State } from '../rules'
import { catalogue } from './paper-messages'

const wordOf = (state: State | undefined): string => state?.rows.at(-1)?.word ?? ''

function Figure({ board, state }: PictureProps<Board, State>): ReactNode {
  const area = { width: widthOf(board), height: state ? 1 : board.guesses }
  const letters = lettersOf(wordOf(state))
  return (
    <Drawing area={area}>
      <path d={squaresPath(cellsOf(area), 0.06)} {...THIN} strokeWidth={0.03} />
      {[...(isRightToLeft(board.answer) ? [...letters].reverse() : letters).entries()].map(([place, letter]) => (
        <Label key={place} x={place + 0.5} y={0.5} size={0.56} fill={ANSWER_INK} isBold>
          {letter}
        </Label>
      ))}
    </Drawing>
  )
}

export const wordGuessPaper: PaperViews<Board, State, Move> = {
  catalogue,
  task: ({ hard }) => list('sentences', [message('wordGuess.paper.task'), hard && message('wordGuess.paper.hard')]),
  Figure,
  width: (board) => 11 * widthOf(board),
  answer: (_board, { states }) => [wordOf(states.at(-1))],
}
