import { DoorOpen, PaintBucket } from 'lucide-react'
import { FLIP, MIRROR, ROTATE, resizeCommands } from '@/kinds/view-commands'
import type { BoardCommand, EditViews } from '@/kinds/view-contract'
import { drawTool, eraseTool, selectTool, WALL_TOOL } from '../../shared/sliding/editing/tools'
import { MAX_SIDE } from '../../shared/sliding/rows'
import type { Board } from '../board'
import { layoutOf, withTraits } from '../layout'
import type { State } from '../rules'
import { changeBlocks, resizeBoard, selectedBlocks, selectionActions, turn } from './actions'
import { Editor } from './Editor'
import { Settings } from './Settings'

/** Gives the selected blocks the trait, or takes it away if they all have it. */
function toggling(
  trait: 'ice' | 'lock' | 'key',
  label: string,
  shortcut: string,
  value: number | true,
): BoardCommand<Board> {
  return {
    id: `toggle-${trait}`,
    label,
    shortcut,
    applies: (session) => selectedBlocks(session).length > 0,
    run(session): void {
      const hasIt = selectedBlocks(session).every(({ traits }) => traits?.[trait])
      changeBlocks(session, `${hasIt ? 'Remove' : 'Add'} ${trait}`, (block) =>
        withTraits(block, { [trait]: hasIt ? undefined : block.traits?.[trait] || value }),
      )
    },
  }
}

export const jamEditViews: EditViews<Board, State> = {
  group: 'Slide and sort',
  zooms: true,
  tools: [
    selectTool('block'),
    drawTool('block'),
    {
      id: 'gate',
      label: 'Gate',
      icon: DoorOpen,
      shortcut: 'G',
      hint: 'Drag along the rim to draw a gate in the chosen colour · Start on a gate of that colour to rub it out',
    },
    {
      id: 'paint',
      label: 'Paint',
      icon: PaintBucket,
      shortcut: 'B',
      hint: 'Drag over blocks and gates to give them the chosen colour · Shift wraps a block in a new layer',
    },
    WALL_TOOL,
    eraseTool('blocks, gates and walls'),
  ],
  commands: [
    { ...ROTATE, run: (session) => turn(session, 'rotate') },
    { ...MIRROR, run: (session) => turn(session, 'mirror') },
    { ...FLIP, run: (session) => turn(session, 'flip') },
    toggling('ice', 'Add or remove ice', 'I', 2),
    toggling('key', 'Add or remove a key', 'K', true),
    toggling('lock', 'Add or remove a lock', 'L', 1),
    ...resizeCommands(layoutOf, MAX_SIDE, resizeBoard),
  ],
  selection: selectionActions,
  sizeOf: layoutOf,
  summary: (board) => `${layoutOf(board).width} × ${layoutOf(board).height}`,
  Editor,
  Settings,
}
