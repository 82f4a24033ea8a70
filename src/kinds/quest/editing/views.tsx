import type { EditViews } from '@/kinds/view-contract'
import ui from '@/ui/widgets.module.css'
import type { Board, State } from '../kind'
import { Card } from '../view/views'

export const questEditViews: EditViews<Board, State> = {
  group: 'Escape room',
  zooms: false,
  editHint: 'Its name, links, flags and estimate can be edited here',
  tools: [],
  commands: [],
  summary: () => 'Quest app puzzle',
  Editor: ({ session }) => (
    <Card board={session.board}>
      <p className={ui.muted}>
        This is one of the quest app's own puzzles. Its data is kept as it came, and goes back out with the quest.
      </p>
    </Card>
  ),
  Settings: () => null,
}
