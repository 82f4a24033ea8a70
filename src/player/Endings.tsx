import { clsx } from 'clsx'
import { ArrowRight, KeyRound, Lock } from 'lucide-react'
import type { ReactNode } from 'react'
import { list, type Message, message } from '@/core/messages/message'
import type { Find } from '@/core/play/finds'
import type { PlayableLevel } from '@/core/play/game-state'
import { dueAt, type Run, scoreOf } from '@/core/play/run'
import { readMadeFlag } from '@/core/story/made-flags'
import { Button, type ButtonProps } from '@/ui/Button'
import { Gauge } from '@/ui/Gauge'
import { StarRow } from '@/ui/StarRow'
import { useTranslator } from '@/ui/translator'
import ui from '@/ui/widgets.module.css'
import { formatClock } from './clock'
import styles from './endings.module.css'
import { Finds } from './Finds'
import { failureDetail, failureTitle, lockReason } from './failure'

/** The actions offered when a level ends. */
export interface NextActions {
  /** Absent on the last level. */
  readonly onNext?: () => void
  readonly leaveLabel: string
  /** Asks what the tester thought, once the level is over. */
  readonly feedback?: ReactNode
  onLeave(): void
}

/** A held key, which may have made the last move, does not press it. */
function Primary(button: ButtonProps): ReactNode {
  return (
    <Button
      variant="primary"
      size="large"
      autoFocus
      onKeyDown={(event) => event.repeat && event.preventDefault()}
      {...button}
    />
  )
}

function NextButton({ leaveLabel, onNext, onLeave }: NextActions): ReactNode {
  const t = useTranslator()
  return (
    <Primary onClick={onNext ?? onLeave}>
      {onNext ? t('ending.next') : leaveLabel} <ArrowRight data-mirrors />
    </Primary>
  )
}

interface CardProps extends Pick<NextActions, 'feedback'> {
  readonly label: string
  readonly buttons: ReactNode
  readonly children: ReactNode
}

function Card({ label, feedback, buttons, children }: CardProps): ReactNode {
  const t = useTranslator()
  return (
    <div className={styles.ending} dir={t.direction}>
      <div className={styles.card} role="dialog" aria-label={label}>
        {children}
        {feedback}
        <div className={clsx(ui.buttonRow, styles.buttons)}>{buttons}</div>
      </div>
    </div>
  )
}

interface EndedRun {
  readonly level: PlayableLevel
  readonly run: Run
  readonly time: number
}

interface Rewarded {
  /** The items and clues that this ending revealed. */
  readonly finds: readonly Find[]
}

interface WinProps extends EndedRun, Rewarded, NextActions {
  readonly stars: number
  readonly showsMoves: boolean
  readonly reward?: ReactNode
  onReplay(): void
}

function adviceOn({ pars, kind }: PlayableLevel): Message {
  const par = list('or', [
    pars.moves > 0 && message('ending.parMoves', { count: pars.moves }),
    pars.seconds > 0 && message('ending.parSeconds', { count: pars.seconds }),
  ])
  if (par.items.length === 0) return message('ending.noPar')
  return message(kind.movesReveal ? 'ending.aimMissed' : 'ending.aim', { par })
}

export function Win({ level, run, time, stars, showsMoves, reward, finds, onReplay, ...next }: WinProps): ReactNode {
  const t = useTranslator()
  const { moves, seconds } = scoreOf(run, time)
  const attempts = run.spent.seconds + run.spent.moves > 0 ? run.attempt : 1
  const score = { time: formatClock(seconds, t.language), attempts }
  const buttons = (
    <>
      <Button size="large" onClick={onReplay}>
        {t('ending.again')}
      </Button>
      <NextButton {...next} />
    </>
  )
  return (
    <Card label={t('ending.won')} feedback={next.feedback} buttons={buttons}>
      {reward && <div className={styles.reward}>{reward}</div>}
      <StarRow className={styles.stars} earned={stars} />
      <h2>{t(stars === 3 ? 'ending.perfect' : 'ending.solved')}</h2>
      <p>{showsMoves ? t('ending.movesAndTime', { ...score, moves }) : t('ending.time', score)}</p>
      {stars < 3 && <p className={ui.muted}>{t.format(adviceOn(level))}</p>}
      <Finds title="ending.found" finds={finds} />
    </Card>
  )
}

function Reply({ level: { kind, board, texts }, run }: Omit<EndedRun, 'time'>): ReactNode {
  const reply = run.failures.at(-1)?.cause === 'lost' && kind.device?.reply?.(board, run.state, texts)
  return reply && <p dir="auto">{reply}</p>
}

export function Resetting({ level, run, time }: EndedRun): ReactNode {
  const t = useTranslator()
  const cause = run.failures.at(-1)?.cause
  const wait = ((dueAt(level, run) ?? time) - time) / 1000
  return (
    <div className={styles.ending} dir={t.direction}>
      <div className={styles.card} role="alert">
        <h2>{t.format(failureTitle(level, cause))}</h2>
        <Reply level={level} run={run} />
        <p>{t.format(failureDetail(level, cause))}</p>
        <p className={ui.muted} aria-live="off">
          {t('ending.resetting', { seconds: Math.max(1, Math.ceil(wait)) })}
        </p>
        <Gauge share={wait / level.stakes.resetDelay} />
      </div>
    </div>
  )
}

export function Locked({ level, run, finds, ...next }: Omit<EndedRun, 'time'> & Rewarded & NextActions): ReactNode {
  const t = useTranslator()
  const cause = run.failures.at(-1)?.cause
  return (
    <Card label={t('ending.locked')} feedback={next.feedback} buttons={<NextButton {...next} />}>
      <Lock className={clsx(styles.icon, ui.error)} />
      <h2>{t('ending.lockedForGood')}</h2>
      <Reply level={level} run={run} />
      <p>{t.format(lockReason(level.stakes, failureTitle(level, cause)))}</p>
      <p className={ui.muted}>{t.format(failureDetail(level, cause))}</p>
      <Finds title="ending.found" finds={finds} />
    </Card>
  )
}

interface BarredProps extends NextActions {
  readonly flag: string
  readonly lacks: readonly Find[]
  onSetFlag?(flag: string): void
}

export function Barred({ flag, lacks, onSetFlag, ...next }: BarredProps): ReactNode {
  const t = useTranslator()
  // Only the editor offers these, so they are in English.
  const waysPast = onSetFlag && (
    <>
      {next.onNext && (
        <Button size="large" onClick={next.onNext}>
          Skip it
        </Button>
      )}
      <Primary onClick={() => onSetFlag(flag)}>Set the flag and play</Primary>
    </>
  )
  return (
    <Card label={t('ending.barred')} buttons={waysPast ?? <NextButton {...next} />}>
      <KeyRound className={clsx(styles.icon, ui.warning)} />
      <h2>{t('ending.notOpen')}</h2>
      {lacks.length === 0 && <p>{readMadeFlag(flag) ? t('ending.comeBack') : t('ending.needsFlag', { flag })}</p>}
      <Finds title="ending.lacks" finds={lacks} />
    </Card>
  )
}
