import { useState } from 'react'
import type { PlayProps } from '@/kinds/view-contract'
import { prefersReducedMotion } from '@/ui/motion'
import { useInterruption } from '@/ui/use-interruption'
import { useTimeout } from '@/ui/use-move-animation'
import type { Board } from '../board'
import { lineCount } from '../cells'
import { apply, type Landing, landingOf, type Move, positionKey, type State, status } from '../rules'

/** In milliseconds. They cover the animations in the style sheet. A loss stays up long enough to be understood. */
const TIMES = { landing: 160, clearing: 640, losing: 1300 }

/** A move while it is animated. */
export interface Show {
  readonly before: State
  readonly after: State
  readonly landing: Landing
  readonly ending: ReturnType<typeof status>
}

/**
 * Makes moves and holds their animation. Only the last move of a game keeps the player waiting, so that no quick key
 * or touch is lost.
 */
export function useShow(props: PlayProps<Board, State, Move>): { show?: Show; play(move: Move): void } {
  const { board, state, onMove, onAnimationEnd } = props
  const [begun, setBegun] = useState<Show>()
  const holdsPlay = begun !== undefined && begun.ending !== 'playing'
  const isCurrent =
    begun && ((holdsPlay && state === begun.before) || positionKey(board, state) === positionKey(board, begun.after))
  if (begun && !isCurrent) setBegun(undefined)
  const show = isCurrent ? begun : undefined
  const end = (): void => {
    setBegun(undefined)
    if (holdsPlay) onAnimationEnd?.()
  }
  const usual = show && lineCount(show.landing.lines) > 0 ? TIMES.clearing : TIMES.landing
  useTimeout(show, show?.ending === 'lost' ? TIMES.losing : usual, end)
  useInterruption(holdsPlay, end)
  return {
    show,
    play(move): void {
      const [landing, step] = [landingOf(board, state, move), apply(board, state, move)]
      if ('rejected' in landing || 'rejected' in step) return
      const ending = status(board, step.state)
      const isShown = ending === 'lost' || !prefersReducedMotion()
      setBegun(isShown ? { before: state, after: step.state, landing, ending } : undefined)
      onMove(move, isShown && ending !== 'playing')
    },
  }
}
