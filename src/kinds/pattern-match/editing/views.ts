import type { Pressed } from '@/core/devices/presses'
import { plural } from '@/core/text/words'
import type { EditViews } from '@/kinds/view-contract'
import { clearCommand } from '@/ui/device/editing/clear-command'
import type { Board } from '../board'
import { Editor } from './Editor'
import { Settings } from './Settings'

export const patternMatchEditViews: EditViews<Board, Pressed> = {
  group: 'Escape room',
  zooms: false,
  editHint: 'Press the lights in order, or use the arrow keys and Space · Backspace removes the last step',
  tools: [],
  commands: [clearCommand('pattern', 'timings', 'formerTimings')],
  sizeOf: (board) => board,
  summary: ({ width, height, pattern }) => `${width} × ${height} · ${plural(pattern.length, 'step')}`,
  Editor,
  Settings,
}
