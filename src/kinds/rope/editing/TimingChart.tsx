import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import ui from '@/ui/widgets.module.css'
import { secondsOf } from '../physics/film'
import { describeLeeway, describeWindow, isOpen } from '../plan'
import { describeAction } from '../rules'
import { LEAST_WINDOW, type Timed, tightestOf, WINDOW_REACH, widthOf } from '../solver/windows'
import styles from './timing.module.css'

interface ChartProps {
  readonly plan: readonly Timed[]
  readonly pointed?: Timed
  onPoint(index: number | undefined): void
}

/** A bar for each action, on one scale: how early and how late it may come, about the moment that the solver chose. */
export function TimingChart({ plan, pointed, onPoint }: ChartProps): ReactNode {
  const isTightest = (act: Timed): boolean => plan.length > 1 && !isOpen(act) && widthOf(act) === tightestOf(plan)
  return (
    <div className={styles.chart}>
      <p className={clsx(!pointed && ui.muted, ui.clip, styles.caption)}>
        {pointed ? describeLeeway(pointed) : 'The window in which each action wins. Point at one to see its limits.'}
      </p>
      {[...plan.entries()].map(([index, act]) => (
        <button
          key={index}
          type="button"
          className={styles.row}
          title={describeLeeway(act)}
          data-is-tightest={isTightest(act)}
          onPointerEnter={() => onPoint(index)}
          onPointerLeave={() => onPoint(undefined)}
          onFocus={() => onPoint(index)}
          onBlur={() => onPoint(undefined)}
        >
          <span className={ui.clip}>
            {describeAction(act)}
            <span className={styles.moment}> at {secondsOf(act.tick)} s</span>
          </span>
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
          <span className={styles.width}>{describeWindow(act)}</span>
        </button>
      ))}
    </div>
  )
}
