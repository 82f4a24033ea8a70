import type { Size } from '@/core/grid'
import { memoize } from '@/core/memo'
import { FLIP, MIRROR, ROTATE, resizeCommands } from '@/kinds/view-commands'
import type { EditViews } from '@/kinds/view-contract'
import { type Board, lettersOf } from '../board'
import { MAX_SIDE } from '../language/limits'
import type { State } from '../play'
import { resizeBoard, selectionActions, stepBrush, turn } from './actions'
import { Editor } from './Editor'
import { GeneratorForm } from './GeneratorForm'
import { Pins, pinsFor } from './PinBoard'
import { Settings } from './Settings'
import { starter } from './starter'
import { tools } from './tools'

const sizeOf = memoize(
  ({ rows }: Board): Size => ({ width: Math.max(...rows.map((row) => lettersOf(row).length)), height: rows.length }),
)

export const gridEditViews: EditViews<Board, State> = {
  group: 'Your game',
  zooms: true,
  variants: { type: 'ruleSets', blank: starter },
  tools,
  commands: [
    { ...ROTATE, run: (session) => turn(session, 'rotate') },
    { ...MIRROR, run: (session) => turn(session, 'mirror') },
    { ...FLIP, run: (session) => turn(session, 'flip') },
    {
      id: 'previous-object',
      label: 'Paint the previous object',
      shortcut: '[',
      run: (session) => stepBrush(session, -1),
    },
    { id: 'next-object', label: 'Paint the next object', shortcut: ']', run: (session) => stepBrush(session, 1) },
    ...resizeCommands(sizeOf, MAX_SIDE, resizeBoard),
  ],
  selection: selectionActions,
  sizeOf,
  summary: (board) => `${sizeOf(board).width} × ${sizeOf(board).height}`,
  Editor,
  Pins,
  pinsFor,
  GeneratorForm,
  Settings,
}
