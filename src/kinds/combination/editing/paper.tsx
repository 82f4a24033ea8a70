import type { ReactNode } from 'react'
import type { Adjustment, Setting } from '@/core/devices/positions'
import { translatedIn } from '@/core/languages/text'
import type { Value } from '@/core/messages/message'
import { message } from '@/core/messages/message'
import type { PaperViews, PictureProps } from '@/kinds/view-contract'
import { useBoardText } from '@/ui/board-text'
import { Drawing } from '@/ui/grid/Drawing'
import { placedAt } from '@/ui/grid/svg'
import { ANSWER_INK, Label, THICK } from '@/ui/paper/marks'
import { useLooks } from '@/ui/skin/looks'
import { SlotRect } from '@/ui/skin/SlotShapes'
import type { Board } from '../board'
import { answerPositions } from '../board'
import { slotOf } from '../slots'
import { symbolOf } from '../view/symbols'
import { catalogue } from './paper-messages'

/** In rows. */
const COLUMN = 3.2
const SPACE = 0.3
/** A dial with more values goes on in another column. */
const MOST_ROWS = 26

function layoutOf({ dials }: Board): { rows: number; span: number; width: number } {
  const longest = Math.max(1, ...dials.map(({ values }) => values.length))
  const columns = Math.ceil(longest / MOST_ROWS)
  const span = columns * COLUMN + SPACE
  return { rows: Math.ceil(longest / columns), span, width: Math.max(1, dials.length) * span - SPACE }
}

function Figure({ board, state }: PictureProps<Board, Setting>): ReactNode {
  const [translated, lookOf] = [useBoardText(), useLooks()]
  const { rows, span, width } = layoutOf(board)
  return (
    <Drawing area={{ width, height: rows }} margin={0.2}>
      {[...board.dials.entries()].map(([dial, { values }]) => (
        <g key={dial} transform={placedAt({ x: dial * span, y: 0 })}>
          <rect y={-0.12} width={span - SPACE} height={rows + 0.24} rx={0.35} {...THICK} strokeWidth={0.04} />
          {[...values.entries()].map(([at, value]) => {
            const [look, Engraving] = [lookOf(slotOf(value)), symbolOf(value)]
            const inset = look || Engraving ? 0.8 : 0
            return (
              <g key={at} transform={placedAt({ x: Math.floor(at / rows) * COLUMN, y: at % rows })}>
                {look && <SlotRect look={look} fit="contain" x={0.25} y={0.12} width={0.76} height={0.76} rx={0.1} />}
                {!look && Engraving && (
                  <svg x={0.3} y={0.2} width={0.6} height={0.6} viewBox="0 0 24 24" color="var(--ink)" aria-hidden>
                    <Engraving style={{ width: 24, height: 24 }} />
                  </svg>
                )}
                <Label x={(COLUMN + inset) / 2} y={0.5} size={0.48} width={COLUMN - inset - 0.4}>
                  {translated('value', value)}
                </Label>
                {state?.positions[dial] === at && (
                  <rect
                    x={0.12}
                    y={0.04}
                    width={COLUMN - 0.24}
                    height={0.92}
                    rx={0.46}
                    {...THICK}
                    stroke={ANSWER_INK}
                  />
                )}
              </g>
            )
          })}
        </g>
      ))}
    </Drawing>
  )
}

export const combinationPaper: PaperViews<Board, Setting, Adjustment> = {
  catalogue,
  task: () => message('combination.paper.task'),
  Figure,
  width: (board) => 8 * layoutOf(board).width,
  answer(board, { texts }): Value[] {
    const values = answerPositions(board).map((at, dial) => board.dials[dial]?.values[at] ?? '')
    return [values.map((value) => translatedIn(texts, 'value', value)).join(' · ')]
  },
}
