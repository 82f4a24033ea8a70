import type { ReactNode } from 'react'
import { DEFAULT_TOLERANCE } from '@/core/devices/rhythm'
import type { BoardSession } from '@/kinds/view-contract'
import { ToleranceField } from '@/ui/device/editing/ToleranceField'
import { NumberField, Section, SwitchField } from '@/ui/fields/Field'
import { type Board, MAX_SIDE, patternRhythm } from '../board'
import { resizeGrid, setTimed } from '../edits'

export function Settings({ session: { board, edit } }: { readonly session: BoardSession<Board> }): ReactNode {
  const isTimed = patternRhythm(board) !== undefined
  return (
    <Section title="Light grid">
      <NumberField
        label="Columns"
        value={board.width}
        min={1}
        max={MAX_SIDE}
        onCommit={(width) => edit(resizeGrid(board, { width }))}
      />
      <NumberField
        label="Rows"
        value={board.height}
        min={1}
        max={MAX_SIDE}
        onCommit={(height) => edit(resizeGrid(board, { height }))}
      />
      <SwitchField
        label="In time"
        value={isTimed}
        note={isTimed ? 'Order and rhythm' : 'Only the order counts'}
        onCommit={(value) => edit(setTimed(board, value))}
      />
      {isTimed && (
        <ToleranceField
          value={board.tolerance ?? DEFAULT_TOLERANCE}
          onCommit={(tolerance) => edit({ label: 'Change the tolerance', board: { ...board, tolerance } })}
        />
      )}
    </Section>
  )
}
