import { CircleDot } from 'lucide-react'
import type { EditViews } from '@/kinds/view-contract'
import type { Board } from '../../shared/matching/board'
import { Editor } from '../../shared/matching/editing/Editor'
import { Settings } from '../../shared/matching/editing/Settings'
import { commonEditViews } from '../../shared/matching/editing/views'
import type { State } from '../../shared/matching/state'
import { game } from '../game'
import { catalogue } from '../messages'
import { cast } from '../view/cast'

export const dotsEditViews: EditViews<Board, State> = {
  ...commonEditViews(game, CircleDot),
  Editor: (props) => <Editor cast={cast} catalogue={catalogue} {...props} />,
  Settings: (props) => <Settings game={game} {...props} />,
}
