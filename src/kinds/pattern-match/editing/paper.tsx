import type { ReactNode } from 'react'
import type { Press, Pressed } from '@/core/devices/presses'
import { cellAtIndex, cellsOf, plus } from '@/core/grid'
import type { Value } from '@/core/messages/message'
import { list, message } from '@/core/messages/message'
import type { PaperViews, PictureProps } from '@/kinds/view-contract'
import { Drawing } from '@/ui/grid/Drawing'
import { grown, squareIn } from '@/ui/grid/svg'
import { ANSWER_INK, Label, THICK, THIN } from '@/ui/paper/marks'
import { lineOf, placeOf } from '@/ui/paper/moves'
import type { Board } from '../board'
import { patternRhythm } from '../board'
import { catalogue } from './paper-messages'

function Figure({ board, state }: PictureProps<Board, Pressed>): ReactNode {
  const area = { width: board.width, height: board.height }
  return (
    <Drawing area={area} margin={0.16}>
      <rect {...grown(area, 0.1)} rx={0.25} {...THICK} strokeWidth={0.03} />
      {[...cellsOf(area).entries()].map(([light, cell]) => (
        <g key={light}>
          <rect {...squareIn(cell, 0.08)} rx={0.16} {...THIN} />
          {state && (
            <Label {...plus(cell, { x: 0.5, y: 0.5 })} size={0.45} width={0.76} fill={ANSWER_INK} isBold>
              {state.presses.flatMap(({ key }, at) => (key === light ? at + 1 : [])).join(', ')}
            </Label>
          )}
        </g>
      ))}
    </Drawing>
  )
}

export const patternMatchPaper: PaperViews<Board, Pressed, Press> = {
  catalogue,
  task: () => message('patternMatch.paper.task'),
  Figure,
  width: ({ width }) => 14 * width + 5,
  answer(board): Value[] {
    const seconds = patternRhythm(board)?.offsets.map((offset) => offset / 1000)
    return [
      message('patternMatch.paper.order'),
      lineOf(board.pattern.map((light) => placeOf(cellAtIndex(light, board.width)))),
      seconds ? message('patternMatch.paper.times', { times: list('clauses', seconds) }) : '',
    ]
  },
}
