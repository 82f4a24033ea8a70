import { Dices, Eraser, Grid2x2, MousePointer2, Scissors } from 'lucide-react'
import { sizeOfRows } from '@/core/grid'
import { resizeCommands } from '@/kinds/view-commands'
import type { EditViews } from '@/kinds/view-contract'

import { type Board, MAX_SIDE } from '../board'
import type { State } from '../rules'
import { cutBoard, list, resizeBoard, selectionActions } from './actions'
import { Editor } from './Editor'
import { Settings } from './Settings'

export const fitEditViews: EditViews<Board, State> = {
  group: 'Logic',
  zooms: true,
  tools: [
    {
      id: 'select',
      label: 'Select',
      icon: MousePointer2,
      shortcut: 'V',
      hint: 'Click a piece to reshape, rotate or delete it · Shift-click selects more',
    },
    {
      id: 'board',
      label: 'Board',
      icon: Grid2x2,
      shortcut: 'B',
      hint: 'Start on a cell to make holes · Start on a hole to add cells',
    },
    {
      id: 'cut',
      label: 'Cut',
      icon: Scissors,
      shortcut: 'C',
      hint: 'Drag over the board to cut a piece · Start on a piece to grow it · Shift always cuts a new one',
    },
    {
      id: 'erase',
      label: 'Erase',
      icon: Eraser,
      shortcut: 'E',
      hint: 'Drag to take cells from the pieces that were cut',
    },
  ],
  commands: [
    {
      id: 'cut-at-random',
      label: 'Cut at random',
      icon: Dices,
      shortcut: 'Shift+C',
      run: (session) => cutBoard(session),
    },
    ...list.posing,
    list.newPiece,
    ...resizeCommands(({ rows }) => sizeOfRows(rows), MAX_SIDE, resizeBoard),
  ],
  selection: selectionActions,
  sizeOf: ({ rows }) => sizeOfRows(rows),
  summary: ({ rows }) => `${sizeOfRows(rows).width} × ${rows.length}`,
  Editor,
  Settings,
}
