import type { ReactNode } from 'react'
import type { BoardSession } from '@/kinds/view-contract'
import { ChoiceField, NumberField, Section } from '@/ui/fields/Field'
import { type Board, type Goal, MAX_SIDE, MIN_SIDE } from '../board'
import { resize } from './actions'

const GOAL_NAMES: Readonly<Record<Goal, string>> = { 'blank-last': 'Gap last', 'blank-first': 'Gap first' }

export function Settings({ session }: { readonly session: BoardSession<Board> }): ReactNode {
  const { board, edit } = session
  const range = { min: MIN_SIDE, max: MAX_SIDE }
  return (
    <Section title="Number tiles">
      <NumberField label="Columns" value={board.width} {...range} onCommit={(width) => resize(session, { width })} />
      <NumberField label="Rows" value={board.height} {...range} onCommit={(height) => resize(session, { height })} />
      <ChoiceField
        label="Goal"
        value={board.goal}
        choices={GOAL_NAMES}
        onCommit={(goal) => edit({ label: 'Change the goal', board: { ...board, goal } })}
      />
    </Section>
  )
}
