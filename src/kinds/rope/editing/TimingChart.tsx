import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import ui from '@/ui/widgets.module.css'
import { secondsOf } from '../physics/film'
import { describeAct, describeWindow, isOpen } from '../plan'
import { describeMove } from '../rules'
import { LEAST_WINDOW, type Timed, WINDOW_REACH, widthOf } from '../solver/windows'
import styles from './timing.module.css'

interface ChartProps {
  readonly plan: readonly Timed[]
  onPoint(index: number | undefined): void
}

function describeSpan(act: Timed): string {
  const end = act.to - act.tick >= WINDOW_REACH ? ' or later' : ''
  const width = isOpen(act) ? '' : `, a window of ${describeWindow(act)}`
  return `${describeAct(act)}: it wins from ${secondsOf(act.from)} s to ${secondsOf(act.to)} s${end}${width}.`
}

/** A bar for each action, on one scale: how early and how late it may come, about the moment that the solver chose. */
export function TimingChart({ plan, onPoint }: ChartProps): ReactNode {
  return (
    <div className={styles.chart}>
      <p className={clsx(ui.muted, ui.clip, styles.caption)}>
        The window in which each action wins. Point at one to see its moment.
      </p>
      {[...plan.entries()].map(([index, act]) => (
        <button
          key={index}
          type="button"
          className={styles.row}
          title={describeSpan(act)}
          onPointerEnter={() => onPoint(index)}
          onPointerLeave={() => onPoint(undefined)}
          onFocus={() => onPoint(index)}
          onBlur={() => onPoint(undefined)}
        >
          <span className={ui.clip}>{describeMove(act)}</span>
          <svg
            className={styles.bar}
            data-is-fluke={widthOf(act) < LEAST_WINDOW}
            viewBox={`${-WINDOW_REACH} 0 ${2 * WINDOW_REACH + 1} 12`}
            preserveAspectRatio="none"
            aria-hidden
          >
            <rect className={styles.axis} x={-WINDOW_REACH} y={5} width={2 * WINDOW_REACH + 1} height={2} />
            <rect x={act.from - act.tick} y={2} width={widthOf(act)} height={8} />
            <rect className={styles.tick} width={1} height={12} />
          </svg>
          <strong>{describeWindow(act)}</strong>
        </button>
      ))}
    </div>
  )
}
