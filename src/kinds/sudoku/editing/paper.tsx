import type { ReactNode } from 'react'
import { cellAtIndex, plus } from '@/core/grid'
import { message } from '@/core/messages/message'
import type { PaperViews, PictureProps } from '@/kinds/view-contract'
import { Drawing } from '@/ui/grid/Drawing'
import { rulingPath } from '@/ui/grid/svg'
import { ANSWER_INK, Label, THICK, THIN } from '@/ui/paper/marks'
import type { Board } from '../board'
import { givensOf } from '../board'
import { geometryOf } from '../geometry'
import type { Move, State } from '../rules'
import { catalogue } from './paper-messages'

/** The cells stay white whatever the skin, so that pencil shows on them. */
function Figure({ board, state }: PictureProps<Board, State>): ReactNode {
  const { size, boxWidth, boxHeight } = geometryOf(board.rows.length)
  const area = { width: size, height: size }
  const givens = givensOf(board)
  return (
    <Drawing area={area} margin={0.06}>
      <path d={rulingPath(area, 1)} {...THIN} />
      <path d={`M0 0h${size}v${size}H0z${rulingPath(area, boxWidth, boxHeight)}`} {...THICK} />
      {[...(state?.digits ?? givens).entries()].map(
        ([cell, digit]) =>
          digit > 0 && (
            <Label
              key={cell}
              {...plus(cellAtIndex(cell, size), { x: 0.5, y: 0.5 })}
              size={0.62}
              isBold={Boolean(givens[cell])}
              fill={givens[cell] ? undefined : ANSWER_INK}
            >
              {digit}
            </Label>
          ),
      )}
    </Drawing>
  )
}

export const sudokuPaper: PaperViews<Board, State, Move> = {
  catalogue,
  task: ({ rows }) => message('sudoku.paper.task', { size: rows.length }),
  Figure,
  width: ({ rows }) => 6 * rows.length + 44,
  answer: () => [],
}
