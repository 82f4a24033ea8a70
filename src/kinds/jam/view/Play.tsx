import { clsx } from 'clsx'
import { type ReactNode, useState } from 'react'
import { sameCell } from '@/core/grid'
import { list, message } from '@/core/messages/message'
import type { PlayProps } from '@/kinds/view-contract'
import { BoardSurface } from '@/ui/grid/BoardSurface'
import { Drawing } from '@/ui/grid/Drawing'
import { prefersReducedMotion } from '@/ui/motion'
import { useTranslator } from '@/ui/translator'
import { useInterruption } from '@/ui/use-interruption'
import { useMoveAnimation, useTimeout } from '@/ui/use-move-animation'
import { piecesOf } from '../../shared/sliding/layout'
import { cornerOf } from '../../shared/sliding/moving'
import { Halo } from '../../shared/sliding/view/Halo'
import { along } from '../../shared/sliding/view/steering'
import { useHand } from '../../shared/sliding/view/use-hand'
import type { Board } from '../board'
import { layoutOf, outwards } from '../layout'
import { apply, exitFrom, type Move, type State, status, whyHeld } from '../rules'
import { describeBlock } from './describe'
import styles from './jam.module.css'
import { MovingBlock } from './MovingBlock'
import { RIM, Tray } from './Tray'

/** How far a block must be pushed into its gate to leave before it is let go, in cells. */
const PUSH = 0.3
const LEAVING_MILLISECONDS = 480
const SHAKE_MILLISECONDS = 320

export function Play(props: PlayProps<Board, State, Move>): ReactNode {
  const { board, isOver, onMove } = props
  const t = useTranslator()
  const layout = layoutOf(board)
  // Only the last block is waited for, so that the win card does not hide it.
  const { show: ending, setShow, end } = useMoveAnimation<State>(props)
  useTimeout(ending, LEAVING_MILLISECONDS, end)
  useInterruption(ending !== undefined, end)
  const [refused, setRefused] = useState<{ readonly id: string }>()
  useTimeout(refused, SHAKE_MILLISECONDS, () => setRefused(undefined))
  const state = ending ?? props.state

  const { chosen, grip, usesKeys, svg, handlers } = useHand({
    layout,
    state,
    isOver: isOver || ending !== undefined,
    mayLift(block): boolean {
      const isHeld = whyHeld(layout, state, block) !== undefined
      if (isHeld) setRefused({ id: block.id })
      return !isHeld
    },
    endsAt({ piece, corner }, pull): boolean {
      const exit = exitFrom(layout, state, piece, corner)
      return exit !== undefined && along(pull, outwards(exit.gate.side)) > PUSH
    },
    onDrop({ piece, corner }, isPushedOut): void {
      if (!isPushedOut && sameCell(corner, cornerOf(state, piece))) return
      const move = { block: piece.id, to: corner }
      const step = apply(board, state, move)
      const isAnimated = 'state' in step && status(board, step.state) === 'won' && !prefersReducedMotion()
      if (isAnimated) setShow(step.state)
      onMove(move, isAnimated)
    },
  })

  const blocks = piecesOf(layout)
  const count = blocks.filter(({ id }) => !state[id]?.isGone).length
  const block = chosen && describeBlock(layout, state, chosen, grip?.corner)
  const spoken =
    block && grip ? message('jam.holding', { block }) : list('sentences', [block, message('jam.left', { count })])
  return (
    <BoardSurface
      className={styles.play}
      takesFocus={!isOver}
      aria-busy={ending !== undefined}
      spoken={usesKeys && t.format(spoken)}
      {...handlers}
    >
      <Drawing ref={svg} area={layout} margin={RIM + 0.35}>
        <Tray layout={layout} />
        {blocks.map((each) => {
          const heldAt = grip?.piece === each ? grip.drawnAt : undefined
          const className = clsx(styles.block, heldAt && styles.lifted, refused?.id === each.id && styles.refused)
          return (
            <MovingBlock key={each.id} layout={layout} state={state} block={each} heldAt={heldAt} className={className}>
              {(heldAt || (usesKeys && !isOver && each === chosen)) && <Halo part={each} />}
            </MovingBlock>
          )
        })}
      </Drawing>
    </BoardSurface>
  )
}
