import { message } from '@/core/messages/message'
import type { PlayViews } from '@/kinds/view-contract'
import type { Board } from '../board'
import type { Move, State } from '../rules'
import { Picture } from './Picture'
import { Play } from './Play'
import './tokens.css'

export const jamPlayViews: PlayViews<Board, State, Move> = {
  isFramed: true,
  playHint: message('jam.howToPlay'),
  Picture,
  Play,
}
