import { message } from '@/core/messages/message'
import type { PlayViews } from '@/kinds/view-contract'
import type { Board, Move } from '../board'
import type { State } from '../rules'
import { Picture } from './Picture'
import { Play } from './Play'
import './tokens.css'

export const ropePlayViews: PlayViews<Board, State, Move> = {
  isFramed: true,
  playHint: message('rope.howToPlay'),
  Picture,
  Play,
}
