import { Contrast, RotateCw } from 'lucide-react'
import { boundsOf, type Cell, cellsOf, minus, type Turn, turning } from '@/core/grid'
import { movingCells } from '@/kinds/view-commands'
import type { BoardCommand, EditViews } from '@/kinds/view-contract'
import { type Board, sizeOf } from '../board'
import { flippedVertically, inverted, mirrored, rotated, trimmed } from '../edits'
import { blankRows, FILLED, markAt, type Rows } from '../rows'
import type { State } from '../rules'
import { redraw, replacePicture, selectionActions } from './actions'
import { Editor } from './Editor'
import { Settings } from './Settings'
import { tools } from './tools'

function redrawing(
  id: string,
  label: string,
  change: (picture: Rows) => Rows,
  moves?: (board: Board) => (cell: Cell) => Cell,
): BoardCommand<Board> {
  return {
    id,
    label,
    applies: ({ board }) => !board.clues,
    run: (session) => redraw(moves ? movingCells(session, moves(session.board)) : session, label, change),
  }
}

const turningPicture = (how: Turn, label: string, change: (picture: Rows) => Rows): BoardCommand<Board> =>
  redrawing(how, label, change, (board) => turning(sizeOf(board), how))

function trimming(board: Board): (cell: Cell) => Cell {
  const filled = cellsOf(sizeOf(board)).filter((cell) => markAt(board.picture ?? [], cell) === FILLED)
  return (cell) => (filled.length > 0 ? minus(cell, boundsOf(filled)) : cell)
}

export const nonogramEditViews: EditViews<Board, State> = {
  group: 'Logic',
  zooms: true,
  tools,
  commands: [
    { ...turningPicture('rotate', 'Rotate', rotated), icon: RotateCw, shortcut: 'R' },
    { ...redrawing('invert', 'Invert', inverted), icon: Contrast, shortcut: 'I' },
    { ...turningPicture('mirror', 'Mirror', mirrored), shortcut: 'M' },
    { ...turningPicture('flip', 'Mirror top to bottom', flippedVertically), shortcut: 'Shift+M' },
    redrawing('trim', 'Trim the empty edges', trimmed, trimming),
    {
      id: 'clear',
      label: 'Clear the picture',
      run: (session) => replacePicture(session, 'Clear the picture', blankRows(sizeOf(session.board))),
    },
  ],
  selection: selectionActions,
  sizeOf,
  summary: (board) => `${sizeOf(board).width} × ${sizeOf(board).height}`,
  Editor,
  Settings,
}
