import type { EditViews } from '@/kinds/view-contract'
import type { Board } from '../board'
import { describe } from '../kind'
import type { State } from '../rules'
import { Editor } from './Editor'
import { Settings } from './Settings'

export const riddleEditViews: EditViews<Board, State> = {
  group: 'Escape room',
  zooms: false,
  editHint: 'Enter keeps what you typed · Shift+Enter breaks a line of the question',
  startsWithTyping: true,
  tools: [],
  commands: [],
  summary: describe,
  Editor,
  Settings,
}
