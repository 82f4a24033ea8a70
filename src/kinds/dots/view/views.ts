import { message } from '@/core/messages/message'
import type { PlayViews } from '@/kinds/view-contract'
import type { Board } from '../../shared/matching/board'
import type { State } from '../../shared/matching/state'
import type { Move } from '../line'
import { Picture } from './Picture'
import { Play } from './Play'

export const dotsPlayViews: PlayViews<Board, State, Move> = {
  isFramed: true,
  playHint: message('dots.howToPlay'),
  Picture,
  Play,
}
