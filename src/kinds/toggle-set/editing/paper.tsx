import type { ReactNode } from 'react'
import type { Adjustment, Setting } from '@/core/devices/positions'
import { ORIGIN } from '@/core/grid'
import { translatedIn } from '@/core/languages/text'
import type { Value } from '@/core/messages/message'
import { list, message } from '@/core/messages/message'
import type { PaperViews, PictureProps } from '@/kinds/view-contract'
import { useBoardText } from '@/ui/board-text'
import { Drawing } from '@/ui/grid/Drawing'
import { grown, placedAt, squareIn } from '@/ui/grid/svg'
import { ANSWER_INK, Label, THICK, THIN } from '@/ui/paper/marks'
import { useLooks } from '@/ui/skin/looks'
import { SlotImage } from '@/ui/skin/SlotImage'
import type { Board } from '../board'
import { answerPositions, switchNames } from '../board'
import { slotsOf } from '../slots'
import { catalogue } from './paper-messages'

/** In rows. */
const COLUMN = 4.6
const MOST_ROWS = 8

const columnsOf = ({ toggles }: Board): number => Math.max(1, Math.ceil(toggles.length / MOST_ROWS))

function Figure({ board, state }: PictureProps<Board, Setting>): ReactNode {
  const [translated, lookOf] = [useBoardText(), useLooks()]
  const rows = Math.max(1, Math.ceil(board.toggles.length / columnsOf(board)))
  const area = { width: COLUMN * columnsOf(board), height: rows }
  return (
    <Drawing area={area} margin={0.3}>
      <rect {...grown(area, 0.2)} rx={0.35} {...THICK} strokeWidth={0.04} />
      {[...switchNames(board).entries()].map(([at, name]) => {
        const look = lookOf(...slotsOf(board.toggles[at] ?? '', 'off'))
        return (
          <g key={at} transform={placedAt({ x: Math.floor(at / rows) * COLUMN, y: at % rows })}>
            <rect {...squareIn(ORIGIN, 0.18)} rx={0.1} {...THIN} strokeWidth={0.04} />
            {state?.positions[at] === 1 && (
              <path d="M.3 .5l.17 .2l.35 -.5" {...THICK} strokeWidth={0.11} stroke={ANSWER_INK} />
            )}
            <Label x={COLUMN / 2 + (look?.url ? 0 : 0.4)} y={0.5} size={0.48} width={COLUMN - (look?.url ? 2 : 1.2)}>
              {translated('switch', name)}
            </Label>
            <SlotImage look={look} {...squareIn({ x: COLUMN - 1, y: 0 }, 0.08)} />
          </g>
        )
      })}
    </Drawing>
  )
}

export const toggleSetPaper: PaperViews<Board, Setting, Adjustment> = {
  catalogue,
  task: () => message('toggleSet.paper.task'),
  Figure,
  width: (board) => 8.5 * (COLUMN * columnsOf(board) + 0.6),
  answer(board, { texts }): Value[] {
    const isOn = answerPositions(board)
    const names = switchNames(board).flatMap((name, at) => (isOn[at] ? translatedIn(texts, 'switch', name) : []))
    return [
      names.length > 0
        ? message('toggleSet.paper.on', { names: list('commas', names) })
        : message('toggleSet.paper.none'),
    ]
  },
}
