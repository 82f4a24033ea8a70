import { BrickWall, Eraser, Flag, LayoutDashboard, MousePointer2, Pencil } from 'lucide-react'
import { FLIP, MIRROR, ROTATE, resizeCommands } from '@/kinds/view-commands'
import type { EditViews } from '@/kinds/view-contract'
import { type Board, MAX_SIDE } from '../board'
import { layoutOf } from '../layout'
import { place } from '../operations'
import type { State } from '../rules'
import { commit, resizeBoard, selectedParts, selectionActions, turn } from './actions'
import { Editor } from './Editor'
import { Pins } from './Pins'
import { Settings } from './Settings'

export const blocksEditViews: EditViews<Board, State> = {
  icon: LayoutDashboard,
  group: 'Slide and sort',
  zooms: true,
  tools: [
    {
      id: 'select',
      label: 'Select',
      icon: MousePointer2,
      shortcut: 'V',
      hint: 'Drag a piece to move it · Alt-drag copies · Shift-click selects more · R rotates',
    },
    {
      id: 'draw',
      label: 'Draw',
      icon: Pencil,
      shortcut: 'D',
      hint: 'Drag over empty cells to draw a piece · Start on a piece to grow it',
    },
    {
      id: 'wall',
      label: 'Wall',
      icon: BrickWall,
      shortcut: 'W',
      hint: 'Drag to paint walls · Start on a wall to rub walls out',
    },
    {
      id: 'goal',
      label: 'Goal',
      icon: Flag,
      shortcut: 'G',
      hint: 'Drag from a piece to where it must go · Click a cell to move the goal',
    },
    {
      id: 'erase',
      label: 'Erase',
      icon: Eraser,
      shortcut: 'E',
      hint: 'Drag over pieces and walls to erase them · Shift erases single cells',
    },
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
