import type { Pressed } from '@/core/devices/presses'
import { lengthOf, rhythmOf } from '@/core/devices/rhythm'
import { plural } from '@/core/text/words'
import type { EditViews } from '@/kinds/view-contract'
import { clearCommand } from '@/ui/device/editing/clear-command'
import type { Board } from '../board'
import { Editor } from './Editor'
import { Settings } from './Settings'

export const timingEditViews: EditViews<Board, Pressed> = {
  group: 'Escape room',
  zooms: false,
  editHint: 'Tap to record · Drag a beat or nudge it with the arrows · Double-click the timeline to add one',
  tools: [],
  commands: [clearCommand('beats')],
  summary: ({ beats, tolerance }) =>
    `${plural(beats.length, 'beat')} · ${lengthOf(rhythmOf(beats, tolerance)) / 1000} s`,
  Editor,
  Settings,
}
