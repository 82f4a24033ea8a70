import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import { ORIGIN, sameCell } from '@/core/grid'
import type { PlayProps } from '@/kinds/view-contract'
import { BoardSurface } from '@/ui/grid/BoardSurface'
import { Drawing } from '@/ui/grid/Drawing'
import { useTranslator } from '@/ui/translator'
import { cornerOf } from '../../shared/sliding/moving'
import { Halo } from '../../shared/sliding/view/Halo'
import { SlidingPart } from '../../shared/sliding/view/SlidingPart'
import { useHand } from '../../shared/sliding/view/use-hand'
import type { Board } from '../board'
import { goalOf, layoutOf } from '../layout'
import type { Move, State } from '../rules'
import styles from './blocks.module.css'
import { describePart } from './describe'
import { PartShape } from './PartShape'
import { exitOf, Tray } from './Tray'

export function Play({ board, state, isOver, onMove }: PlayProps<Board, State, Move>): ReactNode {
  const t = useTranslator()
  const layout = layoutOf(board)
  const { chosen, grip, usesKeys, svg, handlers } = useHand({
    layout,
    state,
    isOver,
    first: goalOf(layout),
    endsAt: ({ piece, corner }, _pull, byKey) =>
      byKey && piece === goalOf(layout) && sameCell(corner, layout.target ?? ORIGIN),
    onDrop({ piece, corner }): void {
      if (!sameCell(corner, cornerOf(state, piece))) onMove({ piece: piece.id, to: corner })
    },
  })

  const place = chosen && describePart(chosen, grip?.corner ?? cornerOf(state, chosen))
  return (
    <BoardSurface
      className={styles.play}
      takesFocus={!isOver}
      spoken={usesKeys && place && (grip ? t('blocks.holding', { piece: place }) : t.format(place))}
      {...handlers}
    >
      <Drawing ref={svg} area={layout} margin={0.6}>
        <Tray layout={layout} />
        {layout.parts.map((part) => {
          const heldAt = grip?.piece === part ? grip.drawnAt : undefined
          return (
            <SlidingPart key={part.id} layout={layout} state={state} part={part} heldAt={heldAt}>
              <g className={clsx(part.motion !== 'wall' && styles.piece, heldAt && styles.lifted)}>
                <PartShape part={part} layout={layout} exit={exitOf(layout)} />
                {usesKeys && !isOver && part === chosen && <Halo part={part} />}
              </g>
            </SlidingPart>
          )
        })}
      </Drawing>
    </BoardSurface>
  )
}
