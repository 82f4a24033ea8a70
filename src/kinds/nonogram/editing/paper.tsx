import type { ReactNode } from 'react'
import { message } from '@/core/messages/message'
import type { PaperViews, PictureProps } from '@/kinds/view-contract'
import { Drawing } from '@/ui/grid/Drawing'
import { rulingPath } from '@/ui/grid/svg'
import { ANSWER_INK, Label, THICK, THIN } from '@/ui/paper/marks'
import { SlotPath } from '@/ui/skin/SlotShapes'
import { useLook } from '@/ui/skin/use-look'
import type { Board } from '../board'
import { type Clue, cluesOf, sizeOf } from '../board'
import type { Move, State } from '../rules'
import { KEYS } from '../slots'
import { filledPath } from '../view/paths'
import { catalogue } from './paper-messages'

/** In cells, from one number of a clue to the next. */
const PITCH = 0.8
const CELL_MILLIMETRES = 7

const shown = (clue: Clue): Clue => (clue.length > 0 ? clue : [0])
const roomFor = (clues: readonly Clue[]): number => PITCH * Math.max(1, ...clues.map(({ length }) => length)) + 0.1

/** The cells stay white whatever the skin, so that pencil shows on them. */
function Figure({ board, state }: PictureProps<Board, State>): ReactNode {
  const [{ rows, columns }, size] = [cluesOf(board), sizeOf(board)]
  const [left, top] = state ? [0, 0] : [roomFor(rows), roomFor(columns)]
  const filled = useLook(KEYS.filled)
  const numbers = (clues: readonly Clue[], axis: 'row' | 'column'): ReactNode =>
    [...clues.map(shown).entries()].map(([line, clue]) =>
      [...clue.entries()].map(([at, run]) => {
        const [along, back] = [line + 0.5, (at - clue.length + 0.5) * PITCH - 0.1]
        return (
          <Label
            key={`${line} ${at}`}
            {...(axis === 'row' ? { x: back, y: along } : { x: along, y: back })}
            size={0.56}
          >
            {run}
          </Label>
        )
      }),
    )
  const guides = [...rows.map((_, y) => `M${-left} ${y + 1}H0`), ...columns.map((_, x) => `M${x + 1} ${-top}V0`)]
  return (
    <Drawing area={{ x: -left, y: -top, width: size.width + left, height: size.height + top }} margin={0.06}>
      {state && <SlotPath look={filled} fill={ANSWER_INK} d={filledPath(state)} />}
      <path d={guides.join('')} {...THIN} opacity={0.4} />
      <path d={rulingPath(size, 1)} {...THIN} />
      <path d={`M0 0h${size.width}v${size.height}H0z${rulingPath(size, 5)}`} {...THICK} />
      {!state && numbers(rows, 'row')}
      {!state && numbers(columns, 'column')}
    </Drawing>
  )
}

export const nonogramPaper: PaperViews<Board, State, Move> = {
  catalogue,
  task: () => message('nonogram.paper.task'),
  Figure,
  width: (board) => CELL_MILLIMETRES * (sizeOf(board).width + roomFor(cluesOf(board).rows)),
  answer: () => [],
}
