import { clsx } from 'clsx'
import { Check, ChevronLeft, ChevronRight, EyeOff, Pause, Play, TrendingUp } from 'lucide-react'
import { type ReactNode, useDeferredValue, useEffect } from 'react'
import { isMoveLimitTooLow, isTimeLimitTooLow } from '@/core/checks/level'
import type { Severity } from '@/core/checks/problem'
import { countsMoves } from '@/core/play/stars'
import { type Level, MAX_BUDGET } from '@/core/project/schema'
import {
  describeCount,
  describeProof,
  isAmbiguous,
  isPartlyProven,
  isSettled,
  leastMoves,
  type Proof,
  whyUnplayable,
} from '@/core/proof'
import { plural } from '@/core/text/words'
import { CommandButton } from '@/editor/commands/CommandButton'
import { openBoard, usePreparedLevel } from '@/editor/document/board-session'
import { scheduler } from '@/editor/solving/solver'
import { keyOf, type SolverState, useSolverState } from '@/editor/solving/solver-state'
import { MechanicsLine } from '@/editor/widgets/MechanicsLine'
import { SeverityIcon } from '@/editor/widgets/Verdict'
import { Button, Link } from '@/ui/Button'
import ui from '@/ui/widgets.module.css'
import { useLevelsView } from '../state'
import { aimFor, solutionStates, watchNextMove } from './actions'
import { BotPanel } from './BotPanel'
import { GuessOdds } from './GuessOdds'
import { SolutionStrip } from './SolutionStrip'
import styles from './solver.module.css'

const WATCH_MILLISECONDS = 520

export function SolverPane({ level }: { readonly level: Level }): ReactNode {
  const result = useSolverState(level)
  const isWatching = useLevelsView((view) => view.isWatching)
  useEffect(() => {
    const timer = isWatching ? setInterval(watchNextMove, WATCH_MILLISECONDS) : undefined
    return () => clearInterval(timer)
  }, [isWatching])
  const opened = openBoard(level)
  const hasSolution =
    result.proof?.type === 'solved' && result.proof.moves > 0 && !isAmbiguous(opened?.kind, result.proof)
  // The strip is the slow part to draw, so the verdict does not wait for it.
  const isStripDue = useDeferredValue(result.proof) === result.proof
  const isPrepared = usePreparedLevel(level).prepared !== undefined
  const states = hasSolution && isStripDue && isPrepared ? solutionStates(level, result.proof) : []
  // With no solution the advice needs the space. The bots stay while solving, so that the layout does not jump.
  const isPlayable =
    opened?.kind.bots && (hasSolution || (!result.proof && opened.kind.check(opened.board).length === 0))
  const bots = isPlayable ? opened.kind.bots : undefined
  // Its line is kept while the solver works, so that the strip does not jump.
  const hasMechanics = isPrepared && (opened?.kind.mechanics?.named(opened.board).length ?? 0) > 0
  return (
    <section className={clsx(ui.headed, styles.solver)} aria-label="Solver">
      <header className={ui.row}>
        <div className={clsx(ui.buttonRow, styles.facts)} role="status">
          {result.proof && <Facts level={level} result={result} proof={result.proof} />}
        </div>
        {aimFor(level) === 'harder' && <CommandButton id="make-harder" variant="quiet" icon={TrendingUp} label="" />}
        <CommandButton id="step-back" variant="quiet" icon={ChevronLeft} label="" />
        <CommandButton id="step-on" variant="quiet" icon={ChevronRight} label="" />
        <CommandButton
          id="watch"
          className={styles.watch}
          icon={isWatching ? Pause : Play}
          label={isWatching ? 'Pause' : 'Watch'}
        />
        <CommandButton id="solver" variant="quiet" icon={EyeOff} label="" name="Hide the solver" />
        {hasMechanics && (
          <div className={styles.mechanics}>
            <MechanicsLine level={level} />
          </div>
        )}
      </header>
      <div className={styles.body} data-has-bots={!!bots}>
        {opened && (
          <SolutionStrip
            {...opened}
            states={states}
            moves={result.proof?.type === 'solved' ? result.proof.solution : []}
          />
        )}
        {!hasSolution && <Advice key={keyOf(level)} level={level} result={result} />}
        {bots && <BotPanel level={level} bots={bots} />}
      </div>
    </section>
  )
}

/** The solver knows only the board, so its solution may not fit the level's limits. */
function limitBreached(
  level: Level,
  proof: Extract<Proof, { type: 'solved' }>,
): { readonly severity: Severity; readonly words: string } | undefined {
  if (isTimeLimitTooLow(level, proof.leastSeconds)) return { severity: 'error', words: 'over the time limit' }
  if (!isMoveLimitTooLow(level, leastMoves(proof))) return undefined
  return { severity: proof.optimal ? 'error' : 'warning', words: `over the limit of ${plural(level.maxMoves, 'move')}` }
}

interface ResultProps {
  readonly level: Level
  readonly result: SolverState
}

function Facts({ level, result, proof }: ResultProps & { readonly proof: Proof }): ReactNode {
  const { count, idleParts = [], isAnalysed, isStopped } = result
  const kind = openBoard(level)?.kind
  const isGood = proof.type === 'solved' && proof.moves > 0 && !isAmbiguous(kind, proof)
  const breach = isGood ? limitBreached(level, proof) : undefined
  const severity = breach?.severity ?? (proof.type === 'unknown' || proof.type === 'unknown-kind' ? 'warning' : 'error')
  const isAnalysing = isSettled(proof) && !isAnalysed && !isStopped
  return (
    <>
      <strong className={clsx(ui.row, styles.verdict, isGood && !breach ? ui.good : ui[severity])}>
        {isGood && !breach ? <Check /> : <SeverityIcon severity={severity} />}
        {describeProof(proof)}
      </strong>
      {breach && <span className={ui[severity]}>{breach.words}</span>}
      {isGood && <GuessOdds level={level} />}
      {isGood && countsMoves(kind) && !kind?.movesReveal && (
        <span className={ui.muted}>{proof.optimal ? 'proven shortest' : 'not proven shortest'}</span>
      )}
      {isGood && isPartlyProven(kind, proof) && !result.isProvisional && (
        <CommandButton id="try-harder" label="Try harder" />
      )}
      {proof.type === 'unsolvable' && <span className={ui.muted}>proven</span>}
      {proof.insight?.facts?.map((fact) => (
        <span key={fact} className={ui.muted}>
          {fact}
        </span>
      ))}
      {count && (count.of === 'states' || count.total > 1) && <span className={ui.muted}>{describeCount(count)}</span>}
      {idleParts.length > 0 && (
        <span
          className={ui.warning}
          title="Each could be removed, on its own, without changing the verdict. They are marked on the board."
        >
          {plural(idleParts.length, kind?.partNoun ?? 'piece')} {idleParts.length === 1 ? 'makes' : 'make'} no
          difference
        </span>
      )}
      {isAnalysing && (
        <span key={keyOf(level)} className={clsx(ui.muted, ui.ifSlow)}>
          counting… <Link onClick={() => scheduler.setStopped(level, true)}>Stop</Link>
        </span>
      )}
    </>
  )
}

/** What stands in for the strip while there is no solution to show. */
function Advice({ level, result: { proof, isStopped } }: ResultProps): ReactNode {
  if (!proof) {
    return (
      <div className={clsx(ui.row, styles.advice, !isStopped && ui.ifSlow)}>
        {isStopped ? <p>The search was stopped.</p> : <progress aria-label="Solving" />}
        {!isStopped && <p>Solving…</p>}
        <Button onClick={() => scheduler.setStopped(level, !isStopped)}>{isStopped ? 'Solve again' : 'Stop'}</Button>
      </div>
    )
  }
  const canGoOn = level.budget < MAX_BUDGET
  const kind = openBoard(level)?.kind
  const needsUnique = isAmbiguous(kind, proof) || (proof.type === 'unknown' && kind?.makeUnique !== undefined)
  const advice = {
    solved: 'Move the goal or its piece, so that the player has something to do.',
    unsolvable: 'No series of moves reaches the goal. Remove or move something that is in the way.',
    unknown: `It reached its limit of ${plural(level.budget, 'position')} without an answer either way. ${canGoOn ? '' : 'That is the highest limit. Less free space makes a board easier to settle.'}`,
    external: whyUnplayable(level, proof),
    invalid: whyUnplayable(level, proof),
    'unknown-kind': whyUnplayable(level, proof),
  }
  return (
    <div className={clsx(ui.row, styles.advice)}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: in a low pane it scrolls, which keys must be able to do */}
      <p tabIndex={0}>{proof.insight?.explanation ?? advice[proof.type]}</p>
      {aimFor(level) === 'solvable' && <CommandButton id="make-solvable" variant="primary" />}
      {needsUnique && (
        <CommandButton id="board-make-unique" variant={proof.type === 'solved' ? 'primary' : undefined} />
      )}
      {proof.type === 'unknown' && canGoOn && <CommandButton id="try-harder" variant="primary" label="Try harder" />}
    </div>
  )
}
