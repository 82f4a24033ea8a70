import { Flag } from 'lucide-react'
import { FLIP, MIRROR, ROTATE, resizeCommands } from '@/kinds/view-commands'
import type { EditViews } from '@/kinds/view-contract'
import { drawTool, eraseTool, selectTool, WALL_TOOL } from '../../shared/sliding/editing/tools'
import { MAX_SIDE } from '../../shared/sliding/rows'
import type { Board } from '../board'
import { layoutOf } from '../layout'
import { place } from '../operations'
import type { State } from '../rules'
import { commit, resizeBoard, selectedParts, selectionActions, turn } from './actions'
import { Editor } from './Editor'
import { Pins } from './Pins'
import { Settings } from './Settings'

export const blocksEditViews: EditViews<Board, State> = {
  group: 'Slide and sort',
  zooms: true,
  tools: [
    selectTool('piece'),
    drawTool('piece'),
    WALL_TOOL,
    {
      id: 'goal',
      label: 'Goal',
      icon: Flag,
      shortcut: 'G',
      hint: 'Drag from a piece to where it must go · Click a cell to move the goal',
    },
    eraseTool('pieces and walls'),
  ],
  commands: [
    { ...ROTATE, run: (session) => turn(session, 'rotate') },
    { ...MIRROR, run: (session) => turn(session, 'mirror') },
    { ...FLIP, run: (session) => turn(session, 'flip') },
    {
      id: 'make-goal',
      label: 'Make this the goal piece',
      shortcut: 'Shift+G',
      applies(session): boolean {
        const [piece, ...others] = selectedParts(session)
        return piece !== undefined && others.length === 0 && piece.motion !== 'wall' && !piece.isGoal
      },
      run(session): void {
        const parts = selectedParts(session)
        const goals = parts.map((piece) => ({ ...piece, isGoal: true }))
        commit(session, 'Set goal piece', place(layoutOf(session.board), goals, parts))
      },
    },
    ...resizeCommands(layoutOf, MAX_SIDE, resizeBoard),
  ],
  selection: selectionActions,
  sizeOf: layoutOf,
  summary: (board) => `${layoutOf(board).width} × ${layoutOf(board).height}`,
  Editor,
  Pins,
  Settings,
}
