import { useVirtualizer } from '@tanstack/react-virtual'
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react'
import { compact } from '@/core/group'
import type { OpenBoard } from '@/editor/document/board-session'
import { useSize } from '@/ui/use-size'
import { showSolutionStep, useLevelsView } from '../state'
import { stepSolution } from './actions'
import styles from './solver.module.css'

/** Below each picture: its number, and the scroll bar. */
const CAPTION_HEIGHT = 24
/** Room for a move's words. */
const WORDED_WIDTH = 112
const KEY_STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
  Escape: Number.NEGATIVE_INFINITY,
}

export function SolutionStrip({
  kind,
  views,
  board,
  states,
  moves,
}: OpenBoard & { readonly states: readonly unknown[]; readonly moves: readonly unknown[] }): ReactNode {
  const step = useLevelsView((view) => view.solutionStep ?? 0)
  const scroller = useRef<HTMLDivElement>(null)
  const frameWidth = Math.max(kind.describeMove ? WORDED_WIDTH : 40, useSize(scroller).height - CAPTION_HEIGHT + 10)
  const virtualizer = useVirtualizer({
    horizontal: true,
    count: states.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => frameWidth,
    overscan: 2,
    scrollPaddingEnd: frameWidth,
    scrollPaddingStart: frameWidth,
  })
  // biome-ignore lint/correctness/useExhaustiveDependencies: the sizes come from the frame width
  useEffect(() => {
    virtualizer.measure()
  }, [frameWidth, virtualizer])
  useEffect(() => {
    virtualizer.scrollToIndex(step)
  }, [step, virtualizer])

  const captionOf = (count: number): string =>
    compact([String(count), kind.describeMove?.(moves[count - 1], board, moves.slice(0, count - 1))]).join(' · ')
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = KEY_STEPS[event.key]
    if (by === undefined) return
    stepSolution(by)
    event.preventDefault()
  }
  return (
    <div
      ref={scroller}
      className={styles.strip}
      role="listbox"
      aria-label="Solution"
      aria-orientation="horizontal"
      aria-activedescendant={`frame-${step}`}
      tabIndex={0}
      inert={states.length === 0}
      onKeyDown={onKeyDown}
      onWheel={(event) => event.currentTarget.scrollBy(event.deltaY, 0)}
    >
      <div style={{ width: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start, size }) => (
          // biome-ignore lint/a11y/useFocusableInteractive: the strip keeps the focus, and names its active frame
          <div
            key={index}
            id={`frame-${index}`}
            className={styles.frame}
            role="option"
            aria-selected={index === step}
            style={{ left: start, width: size }}
            onPointerDown={() => showSolutionStep(index)}
          >
            <views.Picture board={board} state={states[index]} resources={kind.resources} />
            <span>{index === 0 ? 'Start' : captionOf(index)}</span>
          </div>
        ))}
      </div>
    </div>
  )
}
