import { message } from '@/core/messages/message'
import type { PlayViews } from '@/kinds/view-contract'
import type { Board } from '../board'
import type { Move, State } from '../rules'
import { Picture } from './Picture'
import { Play } from './Play'
import '../../shared/polyomino/view/tokens.css'

export const lineClearPlayViews: PlayViews<Board, State, Move> = {
  isFramed: true,
  playHint: ({ mode }) => message(mode === 'drop' ? 'lineClear.howToDrop' : 'lineClear.howToPlace'),
  Picture,
  Play,
}
