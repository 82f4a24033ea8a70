import { Dices, type LucideIcon } from 'lucide-react'
import type { EditViews } from '@/kinds/view-contract'
import { type Board, sizeOf } from '../board'
import { cleared, countPainted, symmetric } from '../edits'
import type { Game } from '../game'
import type { State } from '../state'
import { repaint, reroll, selectionActions } from './actions'
import { toolsFor } from './tools'

export function commonEditViews(game: Game, icon: LucideIcon): Omit<EditViews<Board, State>, 'Editor' | 'Settings'> {
  return {
    group: 'Match and clear',
    zooms: true,
    tools: toolsFor(game.noun, icon),
    commands: [
      { id: 'reroll', label: 'Reroll', icon: Dices, shortcut: 'R', run: reroll },
      {
        id: 'symmetric',
        label: 'Mirror the left half',
        shortcut: 'M',
        run: (session) => repaint(session, 'Mirror the left half', symmetric(session.board)),
      },
      {
        id: 'clear',
        label: 'Clear the board',
        applies: ({ board }) => countPainted(board) > 0,
        run: (session) => repaint(session, 'Clear the board', cleared(session.board), 'Cleared the board'),
      },
    ],
    selection: selectionActions(game),
    sizeOf,
    summary: (board) => `${sizeOf(board).width} × ${sizeOf(board).height}`,
  }
}
