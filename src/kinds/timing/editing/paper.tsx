import type { ReactNode } from 'react'
import type { Press, Pressed } from '@/core/devices/presses'
import { rhythmOf } from '@/core/devices/rhythm'
import type { Value } from '@/core/messages/message'
import { list, message } from '@/core/messages/message'
import type { PaperViews, PictureProps } from '@/kinds/view-contract'
import { Drawing } from '@/ui/grid/Drawing'
import { ANSWER_INK, THICK } from '@/ui/paper/marks'
import type { Board } from '../board'
import { catalogue } from './paper-messages'

const LINE = 10

/** The line has no scale, since its length would tell of the rhythm. */
function Figure({ board, state }: PictureProps<Board, Pressed>): ReactNode {
  const { offsets } = rhythmOf(board.beats, board.tolerance)
  const last = offsets.at(-1) || 1
  return (
    <Drawing area={{ y: -0.6, width: LINE, height: 1.2 }} margin={0.4}>
      <path d={`M0 -.4v.8M0 0H${LINE}m-.25 -.2l.25 .2l-.25 .2`} {...THICK} strokeWidth={0.04} />
      {state &&
        [...offsets.entries()].map(([beat, offset]) => (
          <circle key={beat} cx={((LINE - 0.7) * offset) / last} r={0.22} fill={ANSWER_INK} />
        ))}
    </Drawing>
  )
}

export const timingPaper: PaperViews<Board, Pressed, Press> = {
  catalogue,
  task: () => message('timing.paper.task'),
  Figure,
  width: () => 150,
  answer({ beats, tolerance }): Value[] {
    const seconds = rhythmOf(beats, tolerance).offsets.map((offset) => offset / 1000)
    return [message('timing.paper.beats', { times: list('clauses', seconds), tolerance })]
  },
}
