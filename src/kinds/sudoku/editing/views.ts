import { Eraser, Eye, TextCursor, WandSparkles } from 'lucide-react'
import { type Cell, ORIGIN, type Size, type Turn, turnCell } from '@/core/grid'
import { plural } from '@/core/text/words'
import { movingCells } from '@/kinds/view-commands'
import type { BoardCommand, EditViews } from '@/kinds/view-contract'
import { type Board, filledCells, givensOf } from '../board'
import type { State } from '../rules'
import { hasSquareBoxes, TURNS, turned } from '../transform'
import { clear, commit, makeUnique, removeRedundant, selectionActions } from './actions'
import { Editor } from './Editor'
import { Settings } from './Settings'

const sizeOf = ({ rows }: Board): Size => ({ width: rows.length, height: rows.length })

function turning(id: Turn, label: string, shortcut: string): BoardCommand<Board> {
  return {
    id,
    label,
    shortcut,
    run(session): void {
      const givens = givensOf(session.board)
      const rotation = hasSquareBoxes(givens) ? 'quarter' : 'half'
      const once = (cell: Cell): Cell => turnCell(cell, { ...ORIGIN, ...sizeOf(session.board) }, id)
      const moveCell = (cell: Cell): Cell => (id === 'rotate' && rotation === 'half' ? once(once(cell)) : once(cell))
      commit(movingCells(session, moveCell), label, turned(givens, TURNS[id === 'rotate' ? rotation : id]))
      session.select([])
    },
  }
}

export const sudokuEditViews: EditViews<Board, State> = {
  group: 'Logic',
  zooms: true,
  tools: [
    {
      id: 'type',
      label: 'Type',
      icon: TextCursor,
      shortcut: 'V',
      hint: 'Click a cell and type its digit · Delete erases · Drag to select · Faint digits follow from the givens',
    },
    {
      id: 'reveal',
      label: 'Reveal',
      icon: Eye,
      shortcut: 'G',
      hint: 'Click or drag over empty cells to give them their digit from a solution',
    },
    { id: 'erase', label: 'Erase', icon: Eraser, shortcut: 'E', hint: 'Click or drag over givens to erase them' },
  ],
  commands: [
    { id: 'make-unique', label: 'Make it unique', icon: WandSparkles, shortcut: 'U', run: makeUnique },
    { id: 'remove-redundant', label: 'Remove redundant givens', shortcut: 'Shift+U', run: removeRedundant },
    turning('rotate', 'Rotate', 'R'),
    turning('mirror', 'Mirror', 'M'),
    turning('flip', 'Mirror top to bottom', 'Shift+M'),
    { id: 'clear', label: 'Clear the board', applies: ({ board }) => givensOf(board).some(Boolean), run: clear },
  ],
  selection: selectionActions,
  sizeOf,
  summary: (board) =>
    `${board.rows.length} × ${board.rows.length} · ${plural(filledCells(givensOf(board)).length, 'given')}`,
  Editor,
  Settings,
}
