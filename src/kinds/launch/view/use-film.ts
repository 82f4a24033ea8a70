import { useEffect, useEffectEvent, useState } from 'react'
import { prefersReducedMotion } from '@/ui/motion'
import { useInterruption } from '@/ui/use-interruption'
import type { Aim } from '../aims'
import type { Board } from '../board'
import { STEPS_A_SECOND } from '../physics/flight'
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
  readonly aim: Aim
  readonly from: State
  readonly frames: readonly Frame[]
}

/** Shows a shot, and makes the move when it is over or cut short. A new state, or the end of play, drops it. */
export function useFilm(
  board: Board,
  state: State,
  isOver: boolean,
  onMove: (aim: Aim) => void,
): { readonly showing?: Showing; fire(aim: Aim): void } {
  const [started, setFilm] = useState<Film>()
  const [step, setStep] = useState(0)
  const film = started?.from === state && !isOver ? started : undefined
  if (started && !film) setFilm(undefined)
  const end = (): void => {
    setFilm(undefined)
    if (film) onMove(film.aim)
  }
  const finish = useEffectEvent(end)
  useEffect(() => {
    if (!film) return undefined
    let began: number | undefined
    let request = requestAnimationFrame(function advance(now): void {
      began ??= now
      const reached = Math.round(((now - began) * STEPS_A_SECOND) / 1000)
      setStep(reached)
      if (reached < film.frames.length + LINGER) request = requestAnimationFrame(advance)
      else finish()
    })
    return () => cancelAnimationFrame(request)
  }, [film])
  useInterruption(film !== undefined, end)
  return {
    showing: film && { frames: film.frames, step },
    fire(aim): void {
      setStep(0)
      if (prefersReducedMotion()) onMove(aim)
      else setFilm({ aim, from: state, frames: filmShot(board, state.poses, aim) })
    },
  }
}
