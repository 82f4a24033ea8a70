import type { ReactNode } from 'react'
import type { PictureProps } from '@/kinds/view-contract'
import { Drawing } from '@/ui/grid/Drawing'
import { SlotRect } from '@/ui/skin/SlotShapes'
import { useLook } from '@/ui/skin/use-look'
import { METRE } from '../../shared/physics/body'
import field from '../../shared/physics/view/field.module.css'
import type { Board } from '../board'
import { type State, start } from '../rules'
import { KEYS } from '../slots'
import { Things, Trail } from './Things'

type Props = PictureProps<Board, State> & { readonly hasNumbers?: boolean }

export function Picture({ board, state = start(board), hasNumbers }: Props): ReactNode {
  const [width, height] = [board.width / METRE, board.height / METRE]
  const frame = { x: 0, y: -height, width, height }
  return (
    <Drawing area={frame}>
      {/* The inner one clips what has swung out of the field. */}
      <svg {...frame} viewBox={`0 ${-height} ${width} ${height}`} aria-hidden>
        <SlotRect look={useLook(KEYS.sky)} fit="cover" className={field.sky} {...frame} rx={width / 12} />
        <Trail dots={state.trail} />
        <Things board={board} moment={state} hasNumbers={hasNumbers} />
      </svg>
    </Drawing>
  )
}
