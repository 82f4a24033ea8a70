import { CaretsToAxisDashedVertical, RotateCw } from 'lucide-react'
import type { Cell, Size } from '@/core/grid'
import type { BoardCommand, BoardSession } from './view-contract'

// Commands that have the same name and key in every kind that offers them.

export const ROTATE = { id: 'rotate', label: 'Rotate', shortcut: 'R', icon: RotateCw }
export const MIRROR = { id: 'mirror', label: 'Mirror', shortcut: 'M', icon: CaretsToAxisDashedVertical }
export const FLIP = { id: 'flip', label: 'Mirror top to bottom', shortcut: 'Shift+M' }

/** The session for an edit that moves every cell, such as a turn of the whole board. */
export function movingCells<Board>(session: BoardSession<Board>, moveCell: (cell: Cell) => Cell): BoardSession<Board> {
  return { ...session, edit: (change) => session.edit({ ...change, moveCell }) }
}

export function resizeCommands<Board>(
  sizeOf: (board: Board) => Size,
  maxSide: number,
  resize: (session: BoardSession<Board>, size: Size) => void,
): BoardCommand<Board>[] {
  const resizing = (id: string, label: string, side: keyof Size, by: number): BoardCommand<Board> => ({
    id,
    label,
    applies: ({ board }) => sizeOf(board)[side] + by >= 1 && sizeOf(board)[side] + by <= maxSide,
    run(session): void {
      const { width, height } = sizeOf(session.board)
      resize(session, { width, height, [side]: sizeOf(session.board)[side] + by })
    },
  })
  return [
    resizing('add-column', 'Add a column', 'width', 1),
    resizing('add-row', 'Add a row', 'height', 1),
    resizing('remove-column', 'Remove the last column', 'width', -1),
    resizing('remove-row', 'Remove the last row', 'height', -1),
  ]
}
