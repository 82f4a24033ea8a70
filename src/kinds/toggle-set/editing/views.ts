import { Plus } from 'lucide-react'
import type { Setting } from '@/core/devices/positions'
import { plural } from '@/core/text/words'
import type { EditViews } from '@/kinds/view-contract'
import { clearCommand } from '@/ui/device/editing/clear-command'
import { type Board, MAX_TOGGLES } from '../board'
import { addSwitch } from '../edits'
import { Editor } from './Editor'
import { Settings } from './Settings'

export const toggleSetEditViews: EditViews<Board, Setting> = {
  group: 'Escape room',
  zooms: false,
  editHint: 'Click a switch to flip it, or use the arrow keys and Space · Name the switches in the settings',
  tools: [],
  commands: [
    {
      id: 'add-switch',
      label: 'Add a switch',
      icon: Plus,
      applies: ({ board }) => board.toggles.length < MAX_TOGGLES,
      run: ({ board, edit }) => edit(addSwitch(board)),
    },
    clearCommand('solution'),
  ],
  summary: ({ toggles }) => plural(toggles.length, 'switch', 'switches'),
  Editor,
  Settings,
}
