import type { ReactNode } from 'react'
import type { PlayableLevel } from '@/core/play/game-state'
import { gestureOf } from '@/core/play/tutorial'
import type { TutorialStep } from '@/core/project/schema'
import { Pointer } from './Pointer'

interface SpotlightProps {
  readonly level: Pick<PlayableLevel, 'kind' | 'board'>
  readonly state: unknown
  readonly step: TutorialStep
}

export function Spotlight({ level: { kind, board }, state, step }: SpotlightProps): ReactNode {
  const gesture = gestureOf(kind, board, state, step)
  return <Pointer look="spotlight" part={gesture?.part ?? step.target} gesture={gesture} />
}

interface SpeechProps {
  readonly steps: readonly TutorialStep[]
  readonly step: TutorialStep
  onDismiss(isWhole: boolean): void
}

export function Speech({ steps, step, onDismiss }: SpeechProps): ReactNode {
  const number = steps.indexOf(step) + 1
  const isLast = number === steps.length
  return (
    // A click leaves the focus on the board, so that its keys go on working.
    <section className="speech" aria-label="Tutorial" onMouseDownCapture={(event) => event.preventDefault()}>
      <p aria-live="polite">{step.text || 'Follow the hand.'}</p>
      <div className="button-row">
        <span className="muted spacer">{steps.length > 1 && `${number} of ${steps.length}`}</span>
        <button type="button" className="button quiet large" onClick={() => onDismiss(true)}>
          Skip
        </button>
        {step.move === undefined && (
          <button type="button" className="button primary large" onClick={() => onDismiss(false)}>
            {isLast ? 'Got it' : 'Next'}
          </button>
        )}
      </div>
    </section>
  )
}
