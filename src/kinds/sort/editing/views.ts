import { ArrowLeftRight, Dices, Eraser, EyeOff, Lock, MousePointer2, Paintbrush } from 'lucide-react'
import { plural } from '@/core/text/words'
import type { BoardCommand, EditViews } from '@/kinds/view-contract'
import { type Board, countHidden, stockOf } from '../board'
import { hiddenBelowTop } from '../deal'
import { isEmpty, withTubes } from '../edits'
import type { State } from '../rules'
import { ADDITIONS, change, selectionActions, shuffle } from './actions'
import { Editor } from './Editor'
import { Settings } from './Settings'

function onEveryTube(id: string, label: string, alter: (layers: string) => string, loss?: string): BoardCommand<Board> {
  return {
    id,
    label,
    applies: ({ board }) => !isEmpty(board),
    run(session): void {
      const next = withTubes(session.board, (tube) => ({ ...tube, layers: alter(tube.layers) }))
      change(session, label, next, { loss })
    },
  }
}

export const sortEditViews: EditViews<Board, State> = {
  group: 'Slide and sort',
  zooms: true,
  tools: [
    {
      id: 'paint',
      label: 'Paint',
      icon: Paintbrush,
      shortcut: 'B',
      hint: 'Click or drag in a tube · Digits, comma and full stop pick the colour · Shift erases',
    },
    {
      id: 'swap',
      label: 'Swap',
      icon: ArrowLeftRight,
      shortcut: 'S',
      hint: 'Drag a colour onto another or to a free place · Or pick each with a click or Enter',
    },
    {
      id: 'select',
      label: 'Select',
      icon: MousePointer2,
      shortcut: 'V',
      hint: 'Click a tube to set its size and lock · Shift adds · Drag it, or use Shift and the arrow keys, to move it',
    },
    {
      id: 'hide',
      label: 'Hide',
      icon: EyeOff,
      shortcut: 'H',
      hint: 'Click or drag to hide colours until they are uncovered · Again to show them',
    },
    {
      id: 'lock',
      label: 'Lock',
      icon: Lock,
      shortcut: 'L',
      hint: 'Click a tube to lock or unlock it · Its settings say what opens it',
    },
    { id: 'erase', label: 'Erase', icon: Eraser, shortcut: 'E', hint: 'Click or drag to take colours out' },
  ],
  commands: [
    { id: 'shuffle', label: 'Shuffle', icon: Dices, shortcut: 'R', run: shuffle },
    ...ADDITIONS,
    { ...onEveryTube('hide-all', 'Hide all but the tops', hiddenBelowTop), shortcut: 'Shift+H' },
    {
      ...onEveryTube('show-all', 'Show all hidden colours', (layers) => layers.toUpperCase()),
      applies: ({ board }) => countHidden(board) > 0,
    },
    onEveryTube('clear', 'Empty the tubes', () => '', 'Emptied the tubes'),
  ],
  selection: selectionActions,
  summary: (board) => `${plural(stockOf(board).size, 'colour')}, ${plural(board.tubes.length, 'tube')}`,
  Editor,
  Settings,
}
