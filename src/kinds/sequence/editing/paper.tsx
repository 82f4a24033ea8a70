import type { ReactNode } from 'react'
import type { Press, Pressed } from '@/core/devices/presses'
import { cellAtIndex, plus } from '@/core/grid'
import { message } from '@/core/messages/message'
import type { PaperViews, PictureProps } from '@/kinds/view-contract'
import { Drawing } from '@/ui/grid/Drawing'
import { grown, squareIn } from '@/ui/grid/svg'
import { Label, THICK, THIN } from '@/ui/paper/marks'
import { lineOf } from '@/ui/paper/moves'
import { useLooks } from '@/ui/skin/looks'
import { SlotRect } from '@/ui/skin/SlotShapes'
import type { Board } from '../board'
import { ANY_KEY, slotOf } from '../slots'
import { keyColumns } from '../view/Keypad'
import { catalogue } from './paper-messages'

function Figure({ board, state }: PictureProps<Board, Pressed>): ReactNode {
  const lookOf = useLooks()
  if (state) return null
  const { length } = board.inputs
  const area = { width: keyColumns(board), height: Math.max(1, Math.ceil(length / keyColumns(board))) }
  return (
    <Drawing area={area} margin={0.2}>
      <rect {...grown(area, 0.14)} rx={0.25} {...THICK} strokeWidth={0.04} />
      {[...board.inputs.entries()].map(([index, key]) => {
        const { x, y } = cellAtIndex(index, area.width)
        const cell = { x: y === area.height - 1 ? x + (area.width * area.height - length) / 2 : x, y }
        const look = lookOf(slotOf(key), ANY_KEY)
        return (
          <g key={index}>
            <SlotRect look={look} {...squareIn(cell, 0.08)} rx={0.16} {...THIN} />
            <Label {...plus(cell, { x: 0.5, y: 0.5 })} size={0.42} width={0.7} isOnArt={look !== undefined} isBold>
              {key}
            </Label>
          </g>
        )
      })}
    </Drawing>
  )
}

export const sequencePaper: PaperViews<Board, Pressed, Press> = {
  catalogue,
  task: () => message('sequence.paper.task'),
  Figure,
  width: (board) => 11 * keyColumns(board) + 5,
  lines: () => 1,
  answer: ({ solution }) => [lineOf(solution.map(String))],
}
