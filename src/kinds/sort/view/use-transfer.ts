import { useEffect, useEffectEvent, useState } from 'react'
import type { PlayProps } from '@/kinds/view-contract'
import { prefersReducedMotion } from '@/ui/motion'
import { useInterruption } from '@/ui/use-interruption'
import { useMoveAnimation } from '@/ui/use-move-animation'
import type { Board } from '../board'
import type { Move, State } from '../rules'
import { millisecondsFor, type Scene, type Transfer, transferring } from './scenes'

interface Transfers {
  readonly scene?: Scene
  /** The position that the next move starts from. */
  readonly position: State
  make(transfer: Transfer): void
  /** A quick player need not wait for the last move. */
  skip(): void
}

export function useTransfer(props: PlayProps<Board, State, Move>): Transfers {
  const { board, state, onMove } = props
  const { show, setShow, end } = useMoveAnimation<Transfer>(props)
  const [time, setTime] = useState(0)
  const finish = useEffectEvent(end)
  useInterruption(show !== undefined, end)
  useEffect(() => {
    if (!show) return undefined
    const began = performance.now()
    let frame = requestAnimationFrame(function tick(): void {
      const share = (performance.now() - began) / millisecondsFor(board, show)
      if (share >= 1) finish()
      else {
        setTime(share)
        frame = requestAnimationFrame(tick)
      }
    })
    return () => cancelAnimationFrame(frame)
  }, [board, show])
  return {
    scene: show && transferring(board, show, time),
    position: show?.after ?? state,
    make(transfer): void {
      const isAnimated = !prefersReducedMotion()
      setTime(0)
      if (isAnimated) setShow(transfer)
      onMove({ from: transfer.from, to: transfer.to }, isAnimated)
    },
    skip: () => show && end(),
  }
}
