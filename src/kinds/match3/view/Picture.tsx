import type { ReactNode } from 'react'
import type { PictureProps } from '@/kinds/view-contract'
import { squaresPath } from '@/ui/grid/svg'
import { SlotPath } from '@/ui/skin/SlotShapes'
import { useLook } from '@/ui/skin/use-look'
import type { Board } from '../../shared/matching/board'
import type { State } from '../../shared/matching/state'
import { cellsWhere, Sketch } from '../../shared/matching/view/Sketch'
import { gemPath } from '../../shared/matching/view/shapes'
import { KEYS } from '../slots'
import { openingOf } from '../solver/deal'
import { LINES, RAINBOW } from '../state'
import styles from './specials.module.css'

export function Picture({ board, state = openingOf(board) }: PictureProps<Board, State>): ReactNode {
  const rainbows = cellsWhere(board, state.gems, (gem) => gem === RAINBOW)
  const specials = cellsWhere(board, state.gems, (gem) => gem & (LINES | RAINBOW))
  const look = useLook(KEYS.rainbow)
  return (
    <Sketch id="match3" board={board} state={state} shapeOf={gemPath}>
      <SlotPath look={look} fit="contain" className={styles.orb} d={squaresPath(rainbows, 0.14)} />
      <path fill="var(--chalk)" d={squaresPath(specials, 0.36)} />
    </Sketch>
  )
}
