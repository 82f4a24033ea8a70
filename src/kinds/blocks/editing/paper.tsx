import type { ReactNode } from 'react'
import { ORIGIN, plus } from '@/core/grid'
import { message } from '@/core/messages/message'
import type { PaperViews, PictureProps } from '@/kinds/view-contract'
import { Drawing } from '@/ui/grid/Drawing'
import { grown, placedAt, rulingPath } from '@/ui/grid/svg'
import { Label, THICK, THIN } from '@/ui/paper/marks'
import { lineOf } from '@/ui/paper/moves'
import { useLook } from '@/ui/skin/use-look'
import { writtenDrag } from '../../shared/sliding/editing/notation'
import { shapeOf } from '../../shared/sliding/layout'
import { cornerOf } from '../../shared/sliding/moving'
import { FloorArt } from '../../shared/sliding/view/FloorArt'
import { bodyPath } from '../../shared/sliding/view/paths'
import type { Board } from '../board'
import { goalOf, layoutOf } from '../layout'
import { gesture } from '../pointing'
import type { Move, State } from '../rules'
import { KEYS } from '../slots'
import { PartShape } from '../view/PartShape'
import { catalogue } from './paper-messages'

function Figure({ board, state = {} }: PictureProps<Board, State>): ReactNode {
  const layout = layoutOf(board)
  const goal = goalOf(layout)
  const [floor, frame] = [useLook(KEYS.floor), useLook(KEYS.frame)]
  return (
    <Drawing area={layout} margin={0.15}>
      <rect {...grown(layout, 0.06)} rx={0.15} {...THICK} style={{ fill: floor?.colour, stroke: frame?.colour }} />
      <FloorArt layout={layout} look={floor} />
      <path d={rulingPath(layout, 1)} {...THIN} opacity={0.5} />
      {layout.parts.map((part) => (
        <g key={part.id} transform={placedAt(cornerOf(state, part))}>
          <PartShape part={part} layout={layout} />
        </g>
      ))}
      {goal && layout.target && (
        <g transform={placedAt(layout.target)}>
          <path d={bodyPath(goal)} {...THICK} stroke="var(--chalk)" strokeWidth={0.09} />
          <path d={bodyPath(goal)} {...THICK} strokeWidth={0.05} strokeDasharray=".12 .12" />
        </g>
      )}
      {layout.parts
        .filter(({ motion }) => motion !== 'wall')
        .map((part) => (
          <Label
            key={part.id}
            {...plus(plus(cornerOf(state, part), shapeOf(part).cells[0] ?? ORIGIN), { x: 0.3, y: 0.31 })}
            size={0.32}
            isBold
            isOnArt
          >
            {part.id}
          </Label>
        ))}
    </Drawing>
  )
}

export const blocksPaper: PaperViews<Board, State, Move> = {
  catalogue,
  task: (board) => message('blocks.paper.task', { piece: goalOf(layoutOf(board))?.id ?? '?' }),
  Figure,
  width: (board) => 11 * layoutOf(board).width,
  lines: () => 3,
  answer: (board, { moves, states }) => [
    lineOf(moves.map((move, at) => writtenDrag(gesture(board, states[at] ?? {}, move)))),
  ],
}
