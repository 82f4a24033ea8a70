import { ArrowDownToLine, RotateCcw, RotateCw, Target } from 'lucide-react'
import { plural } from '@/core/text/words'
import { MIRROR } from '@/kinds/view-commands'
import type { BoardCommand, EditViews } from '@/kinds/view-contract'
import { mirrored, TURN_STEP, turnedBy } from '../arranging'
import { type Board, isTarget, type Piece } from '../board'
import type { State } from '../rules'
import { commitRested, letSettle, selectedPieces, selectionActions } from './actions'
import { Editor } from './Editor'
import { Settings } from './Settings'

function reshaping(
  verb: string,
  change: (pieces: readonly Piece[]) => Piece[],
): Pick<BoardCommand<Board>, 'applies' | 'run'> {
  return {
    applies: (session) => selectedPieces(session).length > 0,
    run: (session) => commitRested(session, verb, change(selectedPieces(session))),
  }
}

export const launchEditViews: EditViews<Board, State> = {
  icon: Target,
  group: 'Physics',
  zooms: true,
  editHint:
    'Drag pieces from the shelf · Alt-drag copies · Enter selects the next · Arrows move it, and resize with Shift',
  tools: [],
  commands: [
    {
      id: 'turn-left',
      label: 'Turn left',
      icon: RotateCcw,
      shortcut: 'Shift+R',
      ...reshaping('Turn', (pieces) => turnedBy(pieces, TURN_STEP)),
    },
    {
      id: 'turn-right',
      label: 'Turn right',
      icon: RotateCw,
      shortcut: 'R',
      ...reshaping('Turn', (pieces) => turnedBy(pieces, -TURN_STEP)),
    },
    { ...MIRROR, ...reshaping('Mirror', mirrored) },
    { id: 'settle', label: 'Let it settle', icon: ArrowDownToLine, shortcut: 'L', run: letSettle },
  ],
  selection: selectionActions,
  summary: ({ pieces, shots }) => `${plural(pieces.filter(isTarget).length, 'target')}, ${plural(shots, 'shot')}`,
  Editor,
  Settings,
}
