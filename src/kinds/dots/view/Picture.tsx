import type { ReactNode } from 'react'
import type { PictureProps } from '@/kinds/view-contract'
import { useLooks } from '@/ui/skin/looks'
import type { Board } from '../../shared/matching/board'
import { gemKey } from '../../shared/matching/slots'
import type { State } from '../../shared/matching/state'
import { cellsWhere, Sketch } from '../../shared/matching/view/Sketch'
import { GEM_COLOURS, middleOf } from '../../shared/matching/view/shapes'
import { openingOf } from '../solver/deal'
import { dotPath, Signs } from './Dot'

export function Picture({ board, state = openingOf(board) }: PictureProps<Board, State>): ReactNode {
  const lookOf = useLooks()
  return (
    <Sketch id="dots" board={board} state={state} shapeOf={(_, middle) => dotPath(middle)}>
      {GEM_COLOURS.map((colour) => {
        const look = lookOf(gemKey('dots', colour))
        const middles = cellsWhere(board, state.gems, (each) => each === colour).map(middleOf)
        return !look?.url && <Signs key={colour} colour={colour} middles={middles} look={look} />
      })}
    </Sketch>
  )
}
