import { Minus, Plus } from 'lucide-react'
import type { Setting } from '@/core/devices/positions'
import { plural } from '@/core/text/words'
import type { EditViews } from '@/kinds/view-contract'
import { clearCommand } from '@/ui/device/editing/clear-command'
import { type Board, MAX_DIALS } from '../board'
import { addDial, removeDial } from '../edits'
import { chosenDial } from './chosen'
import { Editor } from './Editor'
import { Settings } from './Settings'

export const combinationEditViews: EditViews<Board, Setting> = {
  group: 'Escape room',
  zooms: false,
  editHint: 'Drag a dial, scroll over it or use the arrow keys · Name its values in the settings',
  tools: [],
  commands: [
    {
      id: 'add-dial',
      label: 'Add a dial',
      icon: Plus,
      applies: ({ board }) => board.dials.length < MAX_DIALS,
      run: ({ board, edit }) => edit({ ...addDial(board), selection: [String(board.dials.length)] }),
    },
    {
      id: 'remove-dial',
      label: 'Remove the dial',
      icon: Minus,
      applies: ({ board }) => board.dials.length > 1,
      run: (session) => session.edit(removeDial(session.board, chosenDial(session))),
    },
    clearCommand('solution'),
  ],
  summary: ({ dials }) => plural(dials.length, 'dial'),
  Editor,
  Settings,
}
