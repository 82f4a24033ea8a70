import { clsx } from 'clsx'
import { Eye, GraduationCap, Minus, Plus } from 'lucide-react'
import { type ReactNode, useEffect } from 'react'
import { damageOf } from '@/core/project/damaged'
import type { Level } from '@/core/project/schema'
import { whyUnplayable } from '@/core/proof'
import { CommandButton } from '@/editor/commands/CommandButton'
import { CommandContextMenu } from '@/editor/commands/menus'
import { type OpenBoard, readingOf, useSession } from '@/editor/document/board-session'
import { restoreFocus } from '@/editor/document/focus'
import { usePreferences } from '@/editor/document/preferences'
import { useSolverState } from '@/editor/solving/solver-state'
import { ImageField } from '@/editor/widgets/images/ImageField'
import { LevelParts } from '@/editor/widgets/LevelParts'
import { Empty } from '@/ui/Empty'
import { isInPopup, isTextInput, isWithin } from '@/ui/shortcuts'
import { useCamera } from '@/ui/stage/camera'
import toolbar from '@/ui/toolbar.module.css'
import ui from '@/ui/widgets.module.css'
import { solutionStates } from '../solver/actions'
import { showSolutionStep, useLevelsView } from '../state'
import { DamagedLevel } from './DamagedLevel'
import styles from './level.module.css'

export function LevelWorkspace({ level }: { readonly level: Level }): ReactNode {
  const open = useSession()
  const { proof, idleParts = [] } = useSolverState(level)
  const showSolver = usePreferences((preferences) => preferences.showSolver)
  const step = useLevelsView((view) => view.solutionStep)
  // The board of a kind that had to be loaded appears after the focus was sent to it.
  useEffect(restoreFocus, [])
  const damage = damageOf(level)
  if (damage) return <DamagedLevel level={level} reason={damage.reason} />
  if (!open) {
    const advice = `${whyUnplayable(level, readingOf(level))} The level is saved just as it is.`
    return <Empty title="This board cannot be shown" advice={advice} />
  }
  const { views, session } = open
  const states = step === undefined ? [] : solutionStates(level, proof)
  const turning = views.commands.filter((command) => command.shortcut).map(({ id }) => `board-${id}`)
  return (
    <div className={ui.headed}>
      <div>
        <Toolbar {...open} />
        <LevelParts part="LevelNotice" level={level} />
      </div>
      <CommandContextMenu
        groups={[
          ['cut', 'copy', 'paste', 'duplicate'],
          turning,
          ['note-cell'],
          ['board-as-png', 'board-as-svg'],
          ['select-all', 'delete'],
        ]}
      >
        <div className={styles.board}>
          <views.Editor
            key={level.id}
            session={session}
            ImageField={ImageField}
            preview={states[step ?? 0]}
            idleParts={showSolver ? idleParts : []}
            insight={showSolver ? proof?.insight : undefined}
            faults={proof?.type === 'invalid' ? proof.faults : []}
          />
          <LevelParts part="BoardOverlay" level={level} />
          {step !== undefined && <PreviewCover step={step} moves={states.length - 1} />}
        </div>
      </CommandContextMenu>
    </div>
  )
}

function Toolbar({ views, board }: OpenBoard): ReactNode {
  const showSolver = usePreferences((preferences) => preferences.showSolver)
  const isFitted = useCamera(({ zoom, pan }) => zoom === 1 && pan.x === 0 && pan.y === 0)
  const percent = useCamera(({ zoom }) => Math.round(zoom * 100))
  return (
    <div className={toolbar.toolbar} role="toolbar" aria-label="Tools">
      {views.tools.map(({ id, label, icon }) => (
        <CommandButton
          key={id}
          id={`tool-${id}`}
          variant="quiet"
          className={toolbar.tool}
          icon={icon}
          label={label}
          isToggle
        />
      ))}
      {views.tools.length > 0 && <span className={toolbar.divider} />}
      {views.commands.map(
        ({ id, icon }) =>
          icon && <CommandButton key={id} id={`board-${id}`} variant="quiet" className={toolbar.action} icon={icon} />,
      )}
      <CommandButton id="tutorial" variant="quiet" className={toolbar.action} icon={GraduationCap} label="Tutorial" />
      <span className={ui.spacer} />
      <span className={clsx(ui.muted, toolbar.summary)}>{views.summary(board)}</span>
      {views.zooms && (
        <>
          <CommandButton id="zoom-out" variant="quiet" icon={Minus} label="" />
          <CommandButton id="zoom-fit" variant="quiet" label={isFitted ? 'Fit' : `${percent}%`} />
          <CommandButton id="zoom-in" variant="quiet" icon={Plus} label="" />
        </>
      )}
      {!showSolver && <CommandButton id="solver" variant="quiet" icon={Eye} label="" />}
    </div>
  )
}

/** While the board shows a move of the solution, a click or an editing key returns to the start and edits nothing. */
function PreviewCover({ step, moves }: { readonly step: number; readonly moves: number }): ReactNode {
  useEffect(() => {
    const leave = (event: KeyboardEvent): void => {
      const edits = isWithin(event.target, '[role=application]') && /^(Enter|Arrow)/.test(event.key)
      if (!edits && (event.key !== 'Escape' || isTextInput(event.target) || isInPopup(event.target))) return
      event.stopPropagation()
      showSolutionStep(undefined)
    }
    window.addEventListener('keydown', leave, true)
    return () => window.removeEventListener('keydown', leave, true)
  }, [])
  return (
    <button type="button" className={styles.previewCover} onClick={() => showSolutionStep(undefined)}>
      <span>
        <strong>
          Move {step} of {moves}
        </strong>
        Click or press Esc to edit
      </span>
    </button>
  )
}
