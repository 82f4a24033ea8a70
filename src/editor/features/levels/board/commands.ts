import type { Command, PlacedCommands } from '@/editor/commands/command'
import { currentSession } from '@/editor/document/board-session'
import { focusArea } from '@/editor/document/focus'
import type { BoardCommand } from '@/kinds/view-contract'
import { fitCamera, zoomCamera } from '@/ui/stage/camera'
import { MAKE_UNIQUE, makeUnique } from '../solver/make-unique'
import { isDrawing, showSolutionStep, useLevelsView } from '../state'

/** A kind that is quick about it has a command of its own with this id. */
const makingUnique: BoardCommand<unknown> = {
  id: 'make-unique',
  label: MAKE_UNIQUE,
  shortcut: 'U',
  run: () => void makeUnique(),
}

/** The open level's kind supplies these. */
export function kindCommands(): PlacedCommands {
  const open = currentSession()
  if (!open) return {}
  const { kind, views, session } = open
  const enabled = isDrawing()
  const { solutionStep } = useLevelsView.getState()
  const onBoard = (action: () => void) => (): void => {
    showSolutionStep(undefined)
    action()
    focusArea('workspace')
  }
  return {
    tools: views.tools.map(
      ({ id, label, shortcut }): Command => ({
        id: `tool-${id}`,
        label: `${label} tool`,
        shortcuts: [shortcut],
        enabled,
        checked: id === session.tool,
        run: onBoard(() => session.chooseTool(id)),
      }),
    ),
    board: [...(kind.makeUnique ? [makingUnique] : []), ...views.commands].map(
      (command): Command => ({
        id: `board-${command.id}`,
        label: command.label,
        shortcuts: command.shortcut ? [command.shortcut] : [],
        enabled: enabled && solutionStep === undefined && (command.applies?.(session) ?? true),
        run: onBoard(() => command.run(session)),
      }),
    ),
  }
}

const ZOOM_STEP = 1.25

export function zoomCommands(): PlacedCommands {
  const enabled = isDrawing() && (currentSession()?.views.zooms ?? false)
  const zooming = { enabled, repeats: true }
  return {
    zoom: [
      { id: 'zoom-in', label: 'Zoom in', shortcuts: ['CmdOrCtrl+='], ...zooming, run: () => zoomCamera(ZOOM_STEP) },
      {
        id: 'zoom-out',
        label: 'Zoom out',
        shortcuts: ['CmdOrCtrl+-'],
        ...zooming,
        run: () => zoomCamera(1 / ZOOM_STEP),
      },
      { id: 'zoom-fit', label: 'Fit the board', shortcuts: ['CmdOrCtrl+0'], enabled, run: fitCamera },
    ],
  }
}
