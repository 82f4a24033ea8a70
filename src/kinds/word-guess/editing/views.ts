import { Dices } from 'lucide-react'
import { plural } from '@/core/text/words'
import type { BoardCommand, EditViews } from '@/kinds/view-contract'
import { type Board, lengthOf, MAX_LETTERS, MIN_LETTERS, widthOf } from '../board'
import { countGuesses, type State } from '../rules'
import { pickAtRandom, selectionActions } from './actions'
import { Editor } from './Editor'
import { Settings } from './Settings'

function resizing(id: 'shorter' | 'longer', shortcut: string, by: number, limit: number): BoardCommand<Board> {
  return {
    id,
    label: `Pick a ${id} answer`,
    shortcut,
    applies: ({ board }) => widthOf(board) !== limit,
    run: (session) => pickAtRandom(session, widthOf(session.board) + by),
  }
}

export const wordGuessEditViews: EditViews<Board, State> = {
  group: 'Words',
  zooms: false,
  startsWithTyping: true,
  editHint: 'Type the answer and press Enter · Up and Down choose an offered word · R picks one at random',
  tools: [],
  commands: [
    {
      id: 'random',
      label: 'Pick a random answer',
      icon: Dices,
      shortcut: 'R',
      run: (session) => pickAtRandom(session),
    },
    resizing('shorter', 'S', -1, MIN_LETTERS),
    resizing('longer', 'L', 1, MAX_LETTERS),
  ],
  selection: selectionActions,
  summary: (board) =>
    `${plural(lengthOf(board), 'letter')} · ${countGuesses(board.guesses)}${board.hard ? ' · hard mode' : ''}`,
  Editor,
  Settings,
}
