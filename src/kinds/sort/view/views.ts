import { message } from '@/core/messages/message'
import type { PlayViews } from '@/kinds/view-contract'
import type { Board } from '../board'
import type { Move, State } from '../rules'
import { Picture } from './Picture'
import { Play } from './Play'
import './tokens.css'

export const sortPlayViews: PlayViews<Board, State, Move> = {
  playHint: ({ style }) => message(style === 'ball' ? 'sort.howToMove' : 'sort.howToPour'),
  Picture,
  Play,
}
