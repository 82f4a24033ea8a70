import type { PlayProps } from '@/kinds/view-contract'
import { prefersReducedMotion } from '@/ui/motion'
import { useInterruption } from '@/ui/use-interruption'
import { useMoveAnimation, useTimeout } from '@/ui/use-move-animation'
import type { Board } from '../board'
import type { State } from '../state'
import type { Scene } from './scenes'

interface Scenes<Move> {
  readonly scene?: Scene
  /** Differs from one scene to the next. */
  readonly take: number
  /** Plays the scenes, unless the player wants no motion, and makes the move if there is one. */
  show(scenes: readonly Scene[], move?: Move): void
}

export function useScenes<Move>(props: PlayProps<Board, State, Move>): Scenes<Move> {
  const { show: remaining = [], setShow, end } = useMoveAnimation<readonly Scene[]>(props)
  const [scene, ...later] = remaining
  useTimeout(scene, scene?.milliseconds ?? 0, () => (later.length > 0 ? setShow(later) : end()))
  useInterruption(scene !== undefined, end)
  return {
    scene,
    take: remaining.length,
    show(scenes, move): void {
      const isAnimated = !prefersReducedMotion()
      if (isAnimated) setShow(scenes)
      if (move) props.onMove(move, isAnimated)
    },
  }
}
