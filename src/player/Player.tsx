import { RotateCcw, Undo2 } from 'lucide-react'
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react'
import { advance, hasFailed, type RunAction, type RunRules, secondsPlayed, startRun } from '@/core/play/run'
import { type Pars, starsFor } from '@/core/play/stars'
import type { PlayViews } from '@/kinds/view-contract'
import { StarRow } from '@/ui/StarRow'
import { isWithin, matchesAny } from '@/ui/shortcuts'
import { formatClock, usePlayClock } from './clock'
import { Failure, Win, type WinActions } from './Endings'
import './player.css'

interface PlayerProps extends WinActions {
  readonly title: string
  readonly subtitle: string
  readonly rules: RunRules
  readonly pars: Pars
  readonly views: PlayViews
  newSeed(): string
}

/** One run of one level. It holds its own state and never changes the level. */
export function Player({ title, subtitle, rules, pars, views, newSeed, ...actions }: PlayerProps): ReactNode {
  const clock = usePlayClock()
  const [run, setRun] = useState(() => startRun(rules, newSeed(), 0))
  const act = (action: RunAction): void => {
    const event = { ...action, at: clock.now() }
    setRun((current) => advance(rules, current, event))
  }

  // The rules decide when the wait after a failure is over.
  const offerRetry = useEffectEvent((_time: number) => hasFailed(run) && act({ type: 'retry', seed: newSeed() }))
  useEffect(() => {
    offerRetry(clock.time)
  }, [clock.time])

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.defaultPrevented || isWithin(event.target, '.popup')) return
    if (matchesAny(event, 'U', 'CmdOrCtrl+Z', 'Backspace')) act({ type: 'undo' })
    else if (matchesAny(event, 'R')) run.phase === 'won' ? actions.onReplay() : act({ type: 'restart' })
    else if (matchesAny(event, 'Escape')) actions.onLeave()
    else return
    event.preventDefault()
  })
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event)
    // On the document: after the board has had the key, and before the editor's shortcuts on the window.
    document.addEventListener('keydown', listener)
    return () => document.removeEventListener('keydown', listener)
  }, [])

  const seconds = secondsPlayed(run, clock.time)
  const isPlaying = run.phase === 'playing'
  // Winning takes at least one more move, so the stars shown are those that can still be had.
  const stars = hasFailed(run) ? 0 : starsFor(pars, isPlaying ? run.moves + 1 : run.moves, seconds)
  return (
    <div className="player">
      <header className="player-head">
        <div className="player-title">
          <h1 className="clip">{title}</h1>
          <p className="clip muted">{subtitle}</p>
        </div>
        <StarRow earned={stars} />
        <div className="player-figures">
          <Figure name="Moves" value={String(run.moves)} limit={rules.maxMoves} />
          {pars.moves > 0 && <Figure name="Par" value={String(pars.moves)} />}
          <Figure name="Time" value={formatClock(seconds)} />
          {pars.seconds > 0 && <Figure name="Par time" value={formatClock(pars.seconds)} />}
        </div>
      </header>
      <div className="player-board">
        <views.Play
          key={run.attempt}
          showsProgress
          now={clock.now}
          board={rules.board}
          state={run.state}
          isOver={!isPlaying}
          onMove={(move) => act({ type: 'move', move })}
        />
        {run.phase === 'won' && <Win stars={stars} moves={run.moves} seconds={seconds} pars={pars} {...actions} />}
        {hasFailed(run) && <Failure run={run} maxMoves={rules.maxMoves} time={clock.time} />}
      </div>
      <footer className="player-foot">
        {/* A click leaves the focus on the board, so that its keys go on working. */}
        <div className="button-row" onMouseDownCapture={(event) => event.preventDefault()}>
          <button
            type="button"
            className="button large"
            disabled={!isPlaying || run.undoable.length === 0}
            onClick={() => act({ type: 'undo' })}
          >
            <Undo2 /> Undo <kbd>U</kbd>
          </button>
          <button
            type="button"
            className="button large"
            disabled={!isPlaying || run.moves === 0}
            onClick={() => act({ type: 'restart' })}
          >
            <RotateCcw /> Restart <kbd>R</kbd>
          </button>
        </div>
        <p className="note">{views.playHint}</p>
      </footer>
    </div>
  )
}

function Figure({
  name,
  value,
  limit = 0,
}: {
  readonly name: string
  readonly value: string
  readonly limit?: number
}): ReactNode {
  return (
    <dl className="figure" data-figure={name}>
      <dt>{name}</dt>
      <dd>
        {value}
        {limit > 0 && <span className="muted"> / {limit}</span>}
      </dd>
    </dl>
  )
}
