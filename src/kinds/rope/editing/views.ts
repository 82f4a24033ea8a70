import { compact } from '@/core/group'
import { plural } from '@/core/text/words'
import { MIRROR } from '@/kinds/view-commands'
import type { EditViews } from '@/kinds/view-contract'
import { type Board, withRole } from '../board'
import type { State } from '../rules'
import { actions, mirror } from './actions'
import { Editor } from './Editor'
import { Settings } from './Settings'

export const ropeEditViews: EditViews<Board, State> = {
  group: 'Physics',
  zooms: true,
  editHint:
    'Drag pieces from the shelf · Enter selects the next · Arrows move it · Shift+arrows lengthen a rope or resize',
  tools: [],
  commands: [...actions.turnCommands(), { ...MIRROR, run: mirror }],
  selection: actions.selection,
  summary(board): string {
    const pickups = withRole(board, 'pickup').length
    return compact([plural(withRole(board, 'rope').length, 'rope'), pickups > 0 && plural(pickups, 'pick-up')]).join(
      ', ',
    )
  },
  Editor,
  Settings,
}
