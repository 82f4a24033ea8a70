import { clsx } from 'clsx'
import { ArrowDown, ArrowUp, Check, Plus, Trash2, Wand2 } from 'lucide-react'
import { type KeyboardEvent, type PointerEvent, type ReactNode, useMemo, useRef } from 'react'
import type { Problem } from '@/core/checks/problem'
import { inEnglish } from '@/core/messages/phrasebook'
import { stepStates } from '@/core/play/tutorial'
import type { Level, TutorialStep } from '@/core/project/schema'
import { CommandButton } from '@/editor/commands/CommandButton'
import { type OpenBoard, openBoard } from '@/editor/document/board-session'
import { currentPlace } from '@/editor/document/document'
import { useProblems } from '@/editor/solving/problems'
import { useSolverState } from '@/editor/solving/solver-state'
import { ProblemNotes } from '@/editor/widgets/ProblemNotes'
import { SeverityIcon } from '@/editor/widgets/Verdict'
import { Spotlight } from '@/player/Tutorial'
import { Button } from '@/ui/Button'
import { ChoiceField, ProseField, Section } from '@/ui/fields/Field'
import { IconButton } from '@/ui/IconButton'
import { isWithin, onDeleteKey } from '@/ui/shortcuts'
import toolbar from '@/ui/toolbar.module.css'
import ui from '@/ui/widgets.module.css'
import { useLevelsView } from '../state'
import { addStep, changeSteps, pointStep, showMove, solutionMove, toggleTutorial, updateStep } from './actions'
import styles from './tutorial.module.css'

const CLICK_PIXELS = 5

function closeOnEscape(event: KeyboardEvent): void {
  // The board takes Escape first, to let go of a piece.
  if (event.key === 'Escape' && !event.isDefaultPrevented() && !isWithin(event.target, 'textarea, select'))
    toggleTutorial()
}

function isAboutStep({ code, subject }: Problem, id: string): boolean {
  return code === 'tutorial-target' && subject === id
}

function spotlight(index: number, target: string): void {
  pointStep("Set a tutorial step's spotlight", index, { target, move: undefined })
}

function deleteStep(index: number): void {
  changeSteps('Delete a tutorial step', (steps) => steps.splice(index, 1))
}

export function TutorialEditor({ level }: { readonly level: Level }): ReactNode {
  const { tutorial } = level
  const index = useLevelsView((view) => Math.max(0, Math.min(view.tutorialStep ?? 0, tutorial.length - 1)))
  const opened = openBoard(level)
  const { kind, board } = opened ?? {}
  // With no step yet, the board shows the start.
  const states = useMemo(
    () => (kind ? [...stepStates(kind, board, tutorial), kind.start(board, 'tutorial')] : []),
    [kind, board, tutorial],
  )
  const problems = useProblems().at({ level })
  if (!opened) return null
  const step = tutorial[index]
  return (
    <div className={ui.headed} role="none" onKeyDown={closeOnEscape}>
      <div className={toolbar.toolbar}>
        <strong className={styles.title}>Tutorial</strong>
        <span className={clsx(ui.muted, ui.clip, ui.spacer)}>
          Click a part to spotlight it, or make the move that the hand should show.
        </span>
        <CommandButton id="tutorial" variant="primary" icon={Check} label="Done" />
      </div>
      <div className={styles.tutorial}>
        <Stage opened={opened} state={states[index]} index={index} step={step} />
        <div className={styles.steps}>
          <ol aria-label="Tutorial steps">
            {tutorial.map(({ id, text }, at) => (
              <li key={id}>
                <button
                  type="button"
                  className={ui.item}
                  aria-current={at === index && 'step'}
                  onClick={() => useLevelsView.setState({ tutorialStep: at })}
                  onKeyDown={onDeleteKey(() => deleteStep(at))}
                >
                  <span className={ui.muted}>{at + 1}</span> <span className={ui.clip}>{text || 'No text yet'}</span>
                  {problems.some((problem) => isAboutStep(problem, id)) && (
                    <SeverityIcon severity="warning" label="out of date" />
                  )}
                </button>
              </li>
            ))}
          </ol>
          <Button onClick={addStep}>
            <Plus /> Add a step
          </Button>
          {step && (
            <StepForm key={step.id} opened={opened} level={level} state={states[index]} index={index} step={step} />
          )}
        </div>
      </div>
    </div>
  )
}

interface StepProps {
  readonly opened: OpenBoard
  readonly state: unknown
  readonly index: number
  readonly step?: TutorialStep
}

/** Shows the board as in play. A move is recorded as the step's gesture instead of being played. */
function Stage({ opened, state, index, step }: StepProps): ReactNode {
  const press = useRef<{ x: number; y: number; part?: string; level?: Level }>(undefined)
  const onPointerDown = ({ target, clientX: x, clientY: y }: PointerEvent): void => {
    const part = target instanceof Element ? target.closest<HTMLElement>('[data-part]')?.dataset.part : undefined
    press.current = { x, y, part, level: currentPlace()?.level }
  }
  const onPointerUp = ({ clientX, clientY }: PointerEvent): void => {
    const { x = 0, y = 0, part, level } = press.current ?? {}
    if (part === undefined || Math.hypot(clientX - x, clientY - y) > CLICK_PIXELS) return
    // On a device a click is itself a move, which may come just after this.
    setTimeout(() => currentPlace()?.level === level && spotlight(index, part))
  }
  return (
    <div className={styles.stage} onPointerDownCapture={onPointerDown} onPointerUpCapture={onPointerUp}>
      <div className={styles.board}>
        <opened.views.Play
          board={opened.board}
          resources={opened.kind.resources ?? {}}
          state={state}
          isOver={false}
          showsProgress
          now={() => 0}
          onMove={(move) => showMove(opened, state, index, move)}
        />
        {step && <Spotlight level={opened} state={state} step={step} />}
      </div>
    </div>
  )
}

function StepForm({ opened, level, state, index, step }: Required<StepProps> & { readonly level: Level }): ReactNode {
  useSolverState(level)
  const { kind, board } = opened
  const parts = new Map([
    ['', 'Nothing'],
    ...kind.parts(board).map(({ id, name }): [string, string] => [id, inEnglish(name, kind)]),
  ])
  if (!parts.has(step.target)) parts.set(step.target, 'Something that is gone')
  const hands: Record<string, string> = { none: 'None', tap: 'Taps it' }
  if (step.move !== undefined) hands.move = 'Shows a move'
  const fromSolution = solutionMove(opened, level, index)
  const shift = (by: number): void => {
    changeSteps('Reorder the tutorial', (steps) => steps.splice(index + by, 0, ...steps.splice(index, 1)))
    useLevelsView.setState({ tutorialStep: index + by })
  }
  return (
    <Section title={`Step ${index + 1}`}>
      <ProblemNotes place={{ level }} shows={(problem) => isAboutStep(problem, step.id)} />
      <ProseField
        label="Text"
        value={step.text}
        onCommit={(text) => updateStep("Change a tutorial step's text", index, { text })}
      />
      <ChoiceField
        label="Spotlight"
        value={step.target}
        choices={parts}
        onCommit={(target) => spotlight(index, target)}
      />
      <ChoiceField<string>
        label="Hand"
        value={step.move !== undefined ? 'move' : step.tap ? 'tap' : 'none'}
        choices={hands}
        onCommit={(hand) => pointStep("Set a tutorial step's gesture", index, { tap: hand === 'tap', move: undefined })}
      />
      <Button
        className={styles.take}
        disabled={fromSolution === undefined}
        onClick={() => showMove(opened, state, index, fromSolution)}
      >
        <Wand2 /> Take it from the solution
      </Button>
      {fromSolution === undefined && (
        <p className={ui.note}>The solution has no move from here: it is over, or earlier steps go another way.</p>
      )}
      <div className={ui.buttonRow}>
        <IconButton icon={ArrowUp} label="Move the step up" disabled={index === 0} onClick={() => shift(-1)} />
        <IconButton
          icon={ArrowDown}
          label="Move the step down"
          disabled={index === level.tutorial.length - 1}
          onClick={() => shift(1)}
        />
        <IconButton icon={Trash2} label="Delete the step" onClick={() => deleteStep(index)} />
      </div>
    </Section>
  )
}
