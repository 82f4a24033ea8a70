import type { ReactNode } from 'react'
import type { PictureProps } from '@/kinds/view-contract'
import { Drawing } from '@/ui/grid/Drawing'
import type { Board } from '../board'
import { layoutOf } from '../layout'
import { type State, start } from '../rules'
import { Rack } from './Rack'

export function Picture({ board, state = start(board), showsAnswer }: PictureProps<Board, State>): ReactNode {
  return (
    <Drawing area={layoutOf(board)}>
      <Rack board={board} state={state} showsHidden={showsAnswer} />
    </Drawing>
  )
}
