import { useState } from 'react'
import type { PlayProps } from '@/kinds/view-contract'
import { prefersReducedMotion } from '@/ui/motion'
import { useInterruption } from '@/ui/use-interruption'
import { useMoveAnimation } from '@/ui/use-move-animation'
import { useSteps } from '../../shared/physics/view/use-steps'
import type { Aim } from '../aims'
import type { Board } from '../board'
import { filmShot } from '../physics/shot'
import type { Frame } from '../physics/simulate'
import type { State } from '../rules'

/** Frames for which the end is held, so that the last burst is seen. */
const LINGER = 18

export interface Showing {
  readonly frames: readonly Frame[]
  /** Runs a little past the last frame. */
  readonly step: number
}

interface Film {
  readonly showing?: Showing
  fire(aim: Aim): void
}

/** Makes a shot and shows it. */
export function useFilm(props: PlayProps<Board, State, Aim>): Film {
  const { show: frames, setShow, end } = useMoveAnimation<readonly Frame[]>(props)
  const [step, setStep] = useState(0)
  useSteps(frames, (reached) => (reached < (frames?.length ?? 0) + LINGER ? setStep(reached) : end()))
  useInterruption(frames !== undefined, end)
  return {
    showing: frames && { frames, step },
    fire(aim): void {
      setStep(0)
      const isAnimated = !prefersReducedMotion()
      props.onMove(aim, isAnimated)
      if (isAnimated) setShow(filmShot(props.board, props.state.poses, aim))
    },
  }
}
