import { ArrowLeftRight, Dices, ListOrdered, Move, Shuffle } from 'lucide-react'
import type { EditViews } from '@/kinds/view-contract'
import type { Board } from '../board'
import { isInOrder, type State } from '../rules'
import { fixParity, hasWrongParity, isWhole, putInOrder, scramble, selectionActions, stir } from './actions'
import { Editor } from './Editor'
import { Settings } from './Settings'

export const tilesEditViews: EditViews<Board, State> = {
  group: 'Slide and sort',
  zooms: true,
  tools: [
    {
      id: 'swap',
      label: 'Swap',
      icon: ArrowLeftRight,
      shortcut: 'V',
      hint: 'Drag a tile onto another to swap them · Or pick each with a click, or the arrow keys and Enter',
    },
    {
      id: 'slide',
      label: 'Slide',
      icon: Move,
      shortcut: 'D',
      hint: 'Click a tile in line with the gap, or use the arrow keys · Sliding keeps a board solvable',
    },
  ],
  commands: [
    { id: 'scramble', label: 'Scramble', icon: Dices, shortcut: 'R', run: scramble },
    {
      id: 'stir',
      label: 'Stir',
      icon: Shuffle,
      shortcut: 'Shift+R',
      applies: ({ board }) => isWhole(board),
      run: stir,
    },
    {
      id: 'order',
      label: 'Put in order',
      icon: ListOrdered,
      applies: ({ board }) => !isInOrder(board, board.tiles),
      run: putInOrder,
    },
    {
      id: 'fix-parity',
      label: 'Make solvable',
      shortcut: 'M',
      applies: ({ board }) => hasWrongParity(board),
      run: fixParity,
    },
  ],
  selection: selectionActions,
  sizeOf: (board) => board,
  summary: ({ width, height }) => `${width} × ${height}`,
  Editor,
  Settings,
}
