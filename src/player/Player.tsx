import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import { NO_SKIN } from '@/core/art/skin'
import { cluesTo, type Find, itemsLacked, revealedBy } from '@/core/play/finds'
import { areStarsFinal, dueStep, missingFlag, type PlayableLevel, rulesInForce } from '@/core/play/game-state'
import { type Run, scoreOf } from '@/core/play/run'
import { countsMoves, starsFor } from '@/core/play/stars'
import type { PlayViews } from '@/kinds/view-contract'
import { BoardTextContext } from '@/ui/board-text'
import { StarRow } from '@/ui/StarRow'
import { isWithin } from '@/ui/shortcuts'
import { SkinContext } from '@/ui/skin/looks'
import { useTranslator } from '@/ui/translator'
import ui from '@/ui/widgets.module.css'
import type { HintPool } from '@/workers/hints'
import { Clue } from './Clue'
import { Controls, type PlayActions, usePlayKeys } from './Controls'
import { formatClock } from './clock'
import { Barred, Locked, type NextActions, Resetting, Win } from './Endings'
import { Pointer } from './Pointer'
import styles from './player.module.css'
import { StakesBar } from './StakesBar'
import { Speech, Spotlight } from './Tutorial'
import type { LiveGame } from './use-game'
import { useHelp } from './use-help'
import { useShownGame } from './use-shown-game'

/** A pause in milliseconds, so that the device can show its result and an extra press does not hit a button. */
const DEVICE_PAUSE = 500

interface PlayerProps extends NextActions {
  readonly live: LiveGame
  readonly level: PlayableLevel
  readonly subtitle: string
  readonly views: PlayViews
  readonly pool: HintPool
  /** Shown before the title. */
  readonly back?: ReactNode
  /** Shown in the stakes bar. */
  readonly status?: ReactNode
  /** For a tester, who may step past a required flag. */
  onSetFlag?(flag: string): void
}

/** Shows the game's current level. It never changes the level. Its kind must be prepared. */
export function Player(props: PlayerProps): ReactNode {
  return (
    <SkinContext value={props.level.skin ?? NO_SKIN}>
      <PlayScreen {...props} />
    </SkinContext>
  )
}

function PlayScreen(props: PlayerProps): ReactNode {
  const { live, level: stored, subtitle, views, pool, back, status, onSetFlag, ...nextActions } = props
  const t = useTranslator()
  const { act, now } = live
  const { game, isAnimating, onMove, onAnimationEnd } = useShownGame(live, stored.id)
  const level = rulesInForce(game, stored)
  const visit = game.visits.get(level.id)
  const run = visit?.run
  const time = game.clocks.get(level.id) ?? 0
  const missing = missingFlag(game, level)
  const isPlaying = run?.phase === 'playing'
  const isResultDue = !level.kind.device || time - (run?.endedAt ?? 0) >= DEVICE_PAUSE
  const ending = isResultDue ? run?.phase : undefined
  const replay = (): void => act({ type: 'replay' })
  const help = useHelp(live, pool, level, isAnimating ? undefined : run)
  const lesson = dueStep(game, level)
  // A device that shows its answer waits until the player has finished reading.
  const isWaiting = level.kind.device !== undefined && lesson !== undefined && lesson.move === undefined
  const actions: PlayActions = {
    hint: help.ask,
    undo: () => act({ type: 'undo' }),
    restart: run?.phase === 'won' ? replay : () => act({ type: 'restart' }),
    leave: lesson ? () => act({ type: 'dismiss', isWhole: true }) : nextActions.onLeave,
  }
  usePlayKeys(actions)
  const { moves, seconds } = run ? scoreOf(run, time) : { moves: 0, seconds: 0 }
  const finalStars = visit && areStarsFinal(level, visit) ? visit.stars : undefined
  const stars = finalStars ?? (run ? starsInReach(level, run, time) : 0)
  const { resources = {} } = level.kind
  // A level that cannot be started yet gives nothing away.
  const [clue, hints] = [(run && level.clue) || '', level.hints?.slice(0, run?.hintsRead ?? 0) ?? []]
  const found = run ? cluesTo(live.rules, game, level) : []
  const findsOf = (flag: string): Find[] => (visit?.isReplay ? [] : revealedBy(live.rules, game, level, flag))
  const showsMoves = countsMoves(level.kind) || level.maxMoves > 0 || level.pars.moves > 0
  return (
    <div
      className={styles.player}
      data-player
      data-has-clue={clue !== '' || hints.length + found.length > 0}
      onPointerDownCapture={help.markActive}
      onKeyDownCapture={help.markActive}
    >
      <header className={styles.head}>
        <div className={ui.row}>
          {back}
          <div className={styles.title}>
            <h1 className={ui.clip} dir="auto">
              {level.name}
            </h1>
            <p className={clsx(ui.clip, ui.muted)}>{subtitle}</p>
          </div>
        </div>
        <StarRow className={styles.stars} earned={stars} />
        <div className={styles.figures}>
          {showsMoves && (level.stakes.showProgress || !level.kind.device) && (
            <Figure
              name={t('play.moves')}
              value={moves}
              limit={level.maxMoves && level.maxMoves + (run?.spent.moves ?? 0)}
            />
          )}
          {level.pars.moves > 0 && <Figure name={t('play.par')} value={level.pars.moves} />}
          <Figure name={t('play.time')} value={formatClock(seconds, t.language)} />
          {level.pars.seconds > 0 && (
            <Figure name={t('play.parTime')} value={formatClock(level.pars.seconds, t.language)} />
          )}
        </div>
      </header>
      <StakesBar level={level} run={run} time={time}>
        {status}
      </StakesBar>
      {(level.clue || level.hints || found.length > 0) && <Clue clue={clue} found={found} hints={hints} />}
      <div
        ref={withoutFlings}
        className={styles.board}
        dir="ltr"
        data-play-board
        data-framed={views.isFramed ?? level.kind.device !== undefined}
      >
        <BoardTextContext value={level.texts}>
          {run ? (
            <views.Play
              key={`${run.seed} ${run.attempt}`}
              board={level.board}
              resources={resources}
              state={run.state}
              lastFailed={run.lastFailed}
              isOver={!isPlaying || isWaiting}
              showsProgress={level.stakes.showProgress}
              cue={lesson ? { move: lesson.move } : help.cue}
              now={now}
              onMove={onMove}
              onAnimationEnd={onAnimationEnd}
            />
          ) : (
            <div className={styles.preview}>
              <views.Picture board={level.board} resources={resources} />
            </div>
          )}
        </BoardTextContext>
        {run && lesson && <Spotlight level={level} state={run.state} step={lesson} />}
        {help.pointing?.gesture?.related?.map((part) => (
          <Pointer key={part} part={part} look="glow" />
        ))}
        {help.pointing && <Pointer {...help.pointing} look={help.pointing.gesture ? 'ring' : 'glow'} />}
        {missing && (
          <Barred flag={missing} lacks={itemsLacked(live.rules, game, level)} onSetFlag={onSetFlag} {...nextActions} />
        )}
        {run && ending === 'won' && (
          <Win
            stars={stars}
            level={level}
            run={run}
            time={time}
            showsMoves={showsMoves}
            reward={views.hasReward && <views.Picture board={level.board} state={run.state} resources={resources} />}
            finds={findsOf(level.stakes.onSolveFlag)}
            onReplay={replay}
            {...nextActions}
          />
        )}
        {run && ending === 'resetting' && <Resetting level={level} run={run} time={time} />}
        {run && ending === 'locked' && (
          <Locked finds={findsOf(level.stakes.onFailFlag)} level={level} run={run} {...nextActions} />
        )}
      </div>
      {lesson ? (
        <Speech steps={level.tutorial} step={lesson} onDismiss={(isWhole) => act({ type: 'dismiss', isWhole })} />
      ) : (
        <Controls
          run={run}
          help={help}
          hasHints={level.hints !== undefined || (live.rules.freeHints > 0 && !level.kind.isExternal)}
          level={level}
          actions={actions}
          howToPlay={
            typeof views.playHint === 'function' ? views.playHint(level.board, resources, level.skin) : views.playHint
          }
        />
      )}
    </div>
  )
}

/** Prevents the browser's fling after a quick drag, which would swallow the next tap. */
function withoutFlings(board: HTMLElement | null): () => void {
  const consume = (event: TouchEvent): void => {
    const isDrag = isWithin(event.target, '[data-part]') && !isWithin(event.target, 'button:not([data-swiped])')
    if (isDrag && event.cancelable) event.preventDefault()
  }
  board?.addEventListener('touchmove', consume, { passive: false })
  return () => board?.removeEventListener('touchmove', consume)
}

/** Winning takes at least one more move, so the stars shown are those that can still be had. */
function starsInReach({ pars }: PlayableLevel, run: Run, time: number): number {
  const { phase } = run
  const { moves, seconds } = scoreOf(run, time)
  if (phase === 'playing') return starsFor(pars, moves + 1, seconds)
  return phase === 'won' ? starsFor(pars, moves, seconds) : 0
}

interface FigureProps {
  readonly name: string
  readonly value: string | number
  readonly limit?: number
}

function Figure({ name, value, limit = 0 }: FigureProps): ReactNode {
  const t = useTranslator()
  return (
    <dl className={styles.figure} data-figure={name}>
      <dt className={ui.caption}>{name}</dt>
      <dd>
        {t.format(value)}
        {limit > 0 && <span className={ui.muted}> / {t.format(limit)}</span>}
      </dd>
    </dl>
  )
}
