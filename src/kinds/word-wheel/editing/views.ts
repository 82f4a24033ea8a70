import { WandSparkles } from 'lucide-react'
import { formatNumber } from '@/core/text/words'
import type { EditViews } from '@/kinds/view-contract'
import { type Board, puzzleOf } from '../board'
import type { State } from '../rules'
import { chooseAfresh } from './actions'
import { Editor } from './Editor'
import { ROLES } from './roles'
import { Settings } from './Settings'
import { selectionActions } from './selection'

export const wordWheelEditViews: EditViews<Board, State> = {
  group: 'Words',
  zooms: false,
  startsWithTyping: true,
  tools: Object.values(ROLES),
  commands: [{ id: 'suggest-words', label: 'Suggest words', icon: WandSparkles, shortcut: 'U', run: chooseAfresh }],
  selection: selectionActions,
  summary(board): string {
    const { required, bonus } = puzzleOf(board)
    return `${formatNumber(required.length)} required · ${formatNumber(bonus.length)} bonus`
  },
  Editor,
  Settings,
}
