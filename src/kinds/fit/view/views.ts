import { message } from '@/core/messages/message'
import type { PlayViews } from '@/kinds/view-contract'
import type { Board } from '../board'
import type { Move, State } from '../rules'
import { Picture } from './Picture'
import { Play } from './Play'
import '../../shared/polyomino/view/tokens.css'

export const fitPlayViews: PlayViews<Board, State, Move> = {
  isFramed: true,
  playHint: message('fit.howToPlay'),
  Picture,
  Play,
}
