import { ArrowRight } from 'lucide-react'
import { type ReactNode, useEffect, useRef } from 'react'
import { RESET_DELAY, type Run } from '@/core/play/run'
import type { Pars } from '@/core/play/stars'
import { plural } from '@/core/text/words'
import { StarRow } from '@/ui/StarRow'
import { formatClock } from './clock'

export interface WinActions {
  /** Absent on the last level. */
  readonly onNext?: () => void
  readonly leaveLabel: string
  onReplay(): void
  onLeave(): void
}

interface WinProps extends WinActions {
  readonly stars: number
  readonly moves: number
  readonly seconds: number
  readonly pars: Pars
}

export function Win({ stars, moves, seconds, pars, leaveLabel, onNext, onReplay, onLeave }: WinProps): ReactNode {
  const primary = useRef<HTMLButtonElement>(null)
  useEffect(() => {
    primary.current?.focus()
  }, [])
  const targets = [
    pars.moves > 0 && plural(pars.moves, 'move'),
    pars.seconds > 0 && plural(pars.seconds, 'second'),
  ].filter(Boolean)
  return (
    <div className="ending">
      <div className="ending-card" role="dialog" aria-label="Level solved">
        <StarRow earned={stars} />
        <h2>{stars === 3 ? 'Perfect!' : 'Solved!'}</h2>
        <p>
          {plural(moves, 'move')} in {formatClock(seconds)}
        </p>
        {stars < 3 && (
          <p className="muted">
            {targets.length > 0
              ? `Finish within ${targets.join(' or ')} for three stars.`
              : 'With no par, a level is worth one star.'}
          </p>
        )}
        <div className="button-row">
          <button type="button" className="button large" onClick={onReplay}>
            Play again
          </button>
          <button ref={primary} type="button" className="button large primary" onClick={onNext ?? onLeave}>
            {onNext ? 'Next level' : leaveLabel} <ArrowRight />
          </button>
        </div>
      </div>
    </div>
  )
}

export function Failure({
  run,
  maxMoves,
  time,
}: {
  readonly run: Run
  readonly maxMoves: number
  readonly time: number
}): ReactNode {
  const waited = Math.max(0, time - (run.endedAt ?? time)) / 1000
  return (
    <div className="ending">
      <div className="ending-card" role="alert">
        <h2>{run.phase === 'lost' ? 'Not this time' : 'Out of moves'}</h2>
        {run.phase === 'out-of-moves' && <p>This level allows {plural(maxMoves, 'move')}.</p>}
        <p className="muted">Starting again in {Math.max(1, Math.ceil(RESET_DELAY - waited))}…</p>
      </div>
    </div>
  )
}
