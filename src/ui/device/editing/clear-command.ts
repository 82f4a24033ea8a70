import { Eraser, type LucideIcon } from 'lucide-react'
import type { Change } from '@/core/devices/change'

const LABEL = 'Clear the answer'

interface ClearCommand<Board> {
  readonly id: string
  readonly label: string
  readonly icon: LucideIcon
  applies(session: { readonly board: Board }): boolean
  run(session: { readonly board: Board; edit(change: Change<Board>): void }): void
}

/** Empties the lists of a board that hold its answer. */
export function clearCommand<Board>(...lists: readonly (keyof Board)[]): ClearCommand<Board> {
  const filled = (board: Board): (keyof Board)[] =>
    lists.filter((list) => Array.isArray(board[list]) && board[list].length > 0)
  return {
    id: 'clear',
    label: LABEL,
    icon: Eraser,
    applies: ({ board }) => filled(board).length > 0,
    run({ board, edit }): void {
      edit({ label: LABEL, board: { ...board, ...Object.fromEntries(filled(board).map((list) => [list, []])) } })
    },
  }
}
