import { ArrowLeftToLine, ArrowRightToLine, Dices, Eraser, Gem, Square } from 'lucide-react'
import { sizeOfRows } from '@/core/grid'
import { resizeCommands } from '@/kinds/view-commands'
import type { BoardCommand, EditViews } from '@/kinds/view-contract'
import { selectedPieces } from '../../shared/polyomino/editing/piece-list'
import { type Board, MAX_SIDE } from '../board'
import type { State } from '../rules'
import {
  CLASSICS,
  dealAgain,
  eraseBoard,
  keepDeal,
  list,
  reorder,
  resizeBoard,
  type Session,
  selectionActions,
  startClassic,
} from './actions'
import { Editor } from './Editor'
import { Settings } from './Settings'

const hasSelection = (session: Session): boolean => selectedPieces(session).length > 0
const isDealt = ({ board }: Session): boolean => board.deal !== undefined

/** A board that pieces fall into loses its top row, so the command cannot speak of the last. */
const resizing = resizeCommands<Board>(({ rows }) => sizeOfRows(rows), MAX_SIDE, resizeBoard).map((command) =>
  command.id === 'remove-row' ? { ...command, label: 'Remove a row' } : command,
)

const classics = Object.entries(CLASSICS).map(
  ([id, classic]): BoardCommand<Board> => ({
    id: `classic-${id}`,
    label: `Start afresh with the ${classic.label.toLowerCase()}`,
    run: (session) => startClassic(session, classic),
  }),
)

export const lineClearEditViews: EditViews<Board, State> = {
  group: 'Match and clear',
  zooms: true,
  tools: [
    {
      id: 'fill',
      label: 'Fill',
      icon: Square,
      shortcut: 'B',
      hint: 'Drag to fill cells · Start on a filled cell to erase · Shift fills a rectangle',
    },
    { id: 'gem', label: 'Gem', icon: Gem, shortcut: 'G', hint: 'Drag to add gems, which go when their line clears' },
    {
      id: 'erase',
      label: 'Erase',
      icon: Eraser,
      shortcut: 'E',
      hint: 'Drag to empty cells · Shift empties a rectangle',
    },
  ],
  commands: [
    ...list.posing,
    {
      id: 'earlier',
      label: 'Move earlier',
      icon: ArrowLeftToLine,
      shortcut: '[',
      applies: hasSelection,
      run: (session) => reorder(session, -1),
    },
    {
      id: 'later',
      label: 'Move later',
      icon: ArrowRightToLine,
      shortcut: ']',
      applies: hasSelection,
      run: (session) => reorder(session, 1),
    },
    list.newPiece,
    { id: 'deal-again', label: 'Deal again', icon: Dices, shortcut: 'Shift+D', applies: isDealt, run: dealAgain },
    { id: 'keep-deal', label: 'Edit this deal as a queue', applies: isDealt, run: keepDeal },
    { id: 'erase-board', label: 'Erase the board', run: eraseBoard },
    ...classics,
    ...resizing,
  ],
  selection: selectionActions,
  sizeOf: ({ rows }) => sizeOfRows(rows),
  summary: ({ rows }) => `${sizeOfRows(rows).width} × ${rows.length}`,
  Editor,
  Settings,
}
