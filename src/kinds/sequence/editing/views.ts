import type { Pressed } from '@/core/devices/presses'
import { plural } from '@/core/text/words'
import type { EditViews } from '@/kinds/view-contract'
import { clearCommand } from '@/ui/device/editing/clear-command'
import type { Board } from '../board'
import { Editor } from './Editor'
import { Settings } from './Settings'

export const sequenceEditViews: EditViews<Board, Pressed> = {
  group: 'Escape room',
  zooms: false,
  editHint: 'Press keys or type digits to set the code · Backspace removes the last press',
  tools: [],
  commands: [clearCommand('solution')],
  summary: ({ inputs, solution }) => `${plural(inputs.length, 'key')} · ${plural(solution.length, 'press', 'presses')}`,
  Editor,
  Settings,
}
