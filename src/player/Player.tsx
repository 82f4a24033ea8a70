import { Lightbulb, RotateCcw, Undo2 } from 'lucide-react'
import { type ReactNode, useEffect, useEffectEvent } from 'react'
import { dueStep, missingFlag, type PlayableLevel, rulesInForce } from '@/core/play/game'
import { type Run, secondsPlayed } from '@/core/play/run'
import { countsMoves, starsFor } from '@/core/play/stars'
import type { PlayViews } from '@/kinds/view-contract'
import { StarRow } from '@/ui/StarRow'
import { isWithin, matchesAny } from '@/ui/shortcuts'
import { formatClock } from './clock'
import { Barred, Locked, type Onward, Resetting, Win } from './Endings'
import { Pointer } from './Pointer'
import { StakesBar } from './StakesBar'
import { Speech, Spotlight } from './Tutorial'
import type { LiveGame } from './use-game'
import { useHelp } from './use-help'
import type { StartHintWorker } from './use-hint'
import './player.css'

/** Milliseconds in which a device shows its own verdict, and in which one press too many hits no button. */
const DEVICE_PAUSE = 500

interface PlayerProps extends Onward {
  readonly live: LiveGame
  readonly level: PlayableLevel
  readonly subtitle: string
  readonly views: PlayViews
  readonly startHintWorker: StartHintWorker
  /** Stands before the title. */
  readonly back?: ReactNode
  /** Stands among the stakes. */
  readonly status?: ReactNode
  /** For a tester, who may step past a required flag. */
  onSetFlag?(flag: string): void
}

/** Shows the game's current level. It never changes the level. */
export function Player({
  live,
  level: stored,
  subtitle,
  views,
  startHintWorker,
  back,
  status,
  onSetFlag,
  ...onward
}: PlayerProps): ReactNode {
  const { game, act, now } = live
  const level = rulesInForce(game, stored)
  const run = game.visits.get(level.id)?.run
  const time = game.clocks.get(level.id) ?? 0
  const missing = missingFlag(game, level)
  const isPlaying = run?.phase === 'playing'
  const isResultDue = !level.kind.device || time - (run?.endedAt ?? 0) >= DEVICE_PAUSE
  const ending = isResultDue ? run?.phase : undefined
  const replay = (): void => act({ type: 'replay' })
  const help = useHelp(live, startHintWorker, level, run)
  const lesson = dueStep(game, level)
  const hinted = lesson ? undefined : help.shown?.hint
  const gesture = run && hinted?.type === 'move' ? level.kind.gesture(level.board, run.state, hinted.move) : undefined
  usePlayKeys({
    hint: help.ask,
    undo: () => act({ type: 'undo' }),
    restart: run?.phase === 'won' ? replay : () => act({ type: 'restart' }),
    leave: lesson ? () => act({ type: 'dismiss', isWhole: true }) : onward.onLeave,
  })
  const seconds = run ? secondsPlayed(run, time) : 0
  const stars = run ? starsInReach(level, run, seconds) : 0
  const showsMoves = countsMoves(level.kind) || level.maxMoves > 0 || level.pars.moves > 0
  return (
    <div className="player" onPointerDownCapture={help.stir} onKeyDownCapture={help.stir}>
      <header className="player-head">
        <div className="player-lead">
          {back}
          <div className="player-title">
            <h1 className="clip">{level.name}</h1>
            <p className="clip muted">{subtitle}</p>
          </div>
        </div>
        <StarRow earned={stars} />
        <div className="player-figures">
          {showsMoves && (level.stakes.showProgress || !level.kind.device) && (
            <Figure name="Moves" value={String(run?.moves ?? 0)} limit={level.maxMoves} />
          )}
          {level.pars.moves > 0 && <Figure name="Par" value={String(level.pars.moves)} />}
          <Figure name="Time" value={formatClock(seconds)} />
          {level.pars.seconds > 0 && <Figure name="Par time" value={formatClock(level.pars.seconds)} />}
        </div>
      </header>
      <StakesBar level={level} run={run} time={time}>
        {status}
      </StakesBar>
      <div ref={withoutFlings} className="player-board">
        {run ? (
          <views.Play
            key={`${run.seed} ${run.attempt}`}
            board={level.board}
            state={run.state}
            isOver={!isPlaying}
            showsProgress={level.stakes.showProgress}
            now={now}
            onMove={(move) => act({ type: 'move', move })}
          />
        ) : (
          <div className="player-preview">
            <views.Picture board={level.board} />
          </div>
        )}
        {run && lesson && <Spotlight level={level} state={run.state} step={lesson} />}
        {gesture && (
          <Pointer
            part={gesture.part}
            look={help.shown?.isSubtle ? 'glow' : 'ring'}
            gesture={help.shown?.isSubtle ? undefined : gesture}
          />
        )}
        {missing && <Barred flag={missing} onSetFlag={onSetFlag} {...onward} />}
        {run && ending === 'won' && (
          <Win
            stars={stars}
            seconds={seconds}
            moves={showsMoves ? run.moves : undefined}
            pars={level.pars}
            onReplay={replay}
            {...onward}
          />
        )}
        {run && ending === 'resetting' && <Resetting level={level} run={run} time={time} />}
        {run && ending === 'locked' && <Locked level={level} run={run} {...onward} />}
      </div>
      <footer className="player-foot">
        {help.words && (
          <p className="hint-words" role="status">
            {help.words}
          </p>
        )}
        {/* A click leaves the focus on the board, so that its keys go on working. */}
        <div className="button-row" onMouseDownCapture={(event) => event.preventDefault()}>
          <button
            type="button"
            className="button large"
            data-urged={hinted?.type === 'undo'}
            disabled={!isPlaying || run.undoable.length === 0}
            onClick={() => act({ type: 'undo' })}
          >
            <Undo2 /> Undo <kbd>U</kbd>
          </button>
          <button
            type="button"
            className="button large"
            data-urged={hinted?.type === 'restart'}
            disabled={!isPlaying || run.moves === 0}
            onClick={() => act({ type: 'restart' })}
          >
            <RotateCcw /> Restart <kbd>R</kbd>
          </button>
          {live.rules.freeHints > 0 && !level.kind.isExternal && (
            <button
              type="button"
              className="button large"
              aria-label={`Hint, ${help.left} left`}
              disabled={!isPlaying || help.left === 0}
              onClick={help.ask}
            >
              <Lightbulb /> Hint <span className="count">{help.left}</span> <kbd>H</kbd>
            </button>
          )}
        </div>
        <p className="note play-hint">{views.playHint}</p>
      </footer>
      {lesson && (
        <Speech steps={level.tutorial} step={lesson} onDismiss={(isWhole) => act({ type: 'dismiss', isWhole })} />
      )}
    </div>
  )
}

/** After a quick drag, the browser would start an unseen fling, and take the next tap as stopping it. */
function withoutFlings(board: HTMLElement | null): () => void {
  const consume = (event: TouchEvent): void => {
    if (event.cancelable && isWithin(event.target, '[data-part]') && !isWithin(event.target, 'button'))
      event.preventDefault()
  }
  board?.addEventListener('touchmove', consume, { passive: false })
  return () => board?.removeEventListener('touchmove', consume)
}

/** Winning takes at least one more move, so the stars shown are those that can still be had. */
function starsInReach({ pars }: PlayableLevel, { phase, moves }: Run, seconds: number): number {
  if (phase === 'playing') return starsFor(pars, moves + 1, seconds)
  return phase === 'won' ? starsFor(pars, moves, seconds) : 0
}

function usePlayKeys({ undo, restart, hint, leave }: Record<'undo' | 'restart' | 'hint' | 'leave', () => void>): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.defaultPrevented || isWithin(event.target, '.popup')) return
    if (matchesAny(event, 'Escape')) leave()
    else if (isWithin(event.target, 'input, select, textarea')) return
    else if (matchesAny(event, 'U', 'CmdOrCtrl+Z', 'Backspace')) undo()
    else if (matchesAny(event, 'H')) hint()
    else if (matchesAny(event, 'R')) restart()
    else return
    event.preventDefault()
  })
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event)
    // On the document: after the board has had the key, and before the editor's shortcuts on the window.
    document.addEventListener('keydown', listener)
    return () => document.removeEventListener('keydown', listener)
  }, [])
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
