import { useEffect, useRef, useState } from 'react'
import type { PlayProps } from '@/kinds/view-contract'
import { prefersReducedMotion } from '@/ui/motion'
import type { Board } from '../board'
import { apply } from '../rules'
import type { Beat, Move, State } from '../state'
import { type Scene, scenesOf } from './scenes'

interface Show {
  /** A show belongs to the position that it began in, so an undo or a restart ends it. */
  readonly state: State
  readonly scenes: readonly Scene[]
  readonly index: number
  /** Absent for a swap that was refused. */
  readonly move?: Move
}

interface Scenes {
  readonly scene?: Scene
  /** Differs from one scene to the next. */
  readonly take: number
  /** Animates a swap, and then makes it if it is legal. Returns what to tell a player who cannot see that. */
  swap(move: Move, share: number): string
}

export function useScenes({ board, state, isOver, onMove }: PlayProps<Board, State, Move>): Scenes {
  const [lastShow, setShow] = useState<Show>()
  const show = lastShow?.state === state && !isOver ? lastShow : undefined
  if (lastShow && !show) setShow(undefined)
  // The play clock renders this often, which must not start a scene's time again.
  const latestOnMove = useRef(onMove)
  latestOnMove.current = onMove
  useEffect(() => {
    if (!show) return undefined
    const timer = setTimeout(() => {
      const isLast = show.index === show.scenes.length - 1
      setShow(isLast ? undefined : { ...show, index: show.index + 1 })
      if (isLast && show.move) latestOnMove.current(show.move)
    }, show.scenes[show.index]?.milliseconds)
    return () => clearTimeout(timer)
  }, [show])
  return {
    scene: show?.scenes[show.index],
    take: show ? show.index + 1 : 0,
    swap(move, share): string {
      const beats: Beat[] = []
      const step = apply(board, state, move, beats)
      const legal = 'state' in step ? move : undefined
      if (!prefersReducedMotion())
        setShow({ state, scenes: scenesOf(board, state, move, share, beats), index: 0, move: legal })
      else if (legal) onMove(legal)
      if ('rejected' in step) return step.rejected
      return beats.at(-1)?.type === 'shuffle' ? 'Matched, and the board was reshuffled.' : 'Matched.'
    },
  }
}
