import { ArrowDownToLine } from 'lucide-react'
import { plural } from '@/core/text/words'
import { MIRROR } from '@/kinds/view-commands'
import type { EditViews } from '@/kinds/view-contract'
import { mirrored } from '../../shared/physics/arranging'
import { type Board, isTarget } from '../board'
import type { State } from '../rules'
import { actions, letSettle } from './actions'
import { Editor } from './Editor'
import { Settings } from './Settings'

export const launchEditViews: EditViews<Board, State> = {
  group: 'Physics',
  zooms: true,
  editHint:
    'Drag pieces from the shelf · Alt-drag copies · Enter selects the next · Arrows move it, and resize with Shift',
  tools: [],
  commands: [
    ...actions.turnCommands(),
    { ...MIRROR, ...actions.reshaping('Mirror', mirrored) },
    { id: 'settle', label: 'Let it settle', icon: ArrowDownToLine, shortcut: 'L', run: letSettle },
  ],
  selection: actions.selection,
  summary: ({ pieces, shots }) => `${plural(pieces.filter(isTarget).length, 'target')}, ${plural(shots, 'shot')}`,
  Editor,
  Settings,
}
