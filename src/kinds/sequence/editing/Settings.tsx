import type { ReactNode } from 'react'
import type { BoardSession } from '@/kinds/view-contract'
import { PresetField } from '@/ui/device/editing/PresetField'
import { Section, TextField } from '@/ui/fields/Field'
import type { Board } from '../board'
import { setKeys } from '../edits'
import { formatKeys, parseKeys } from '../key-list'

const LAYOUTS = {
  'Four keys': [1, 2, 3, 4],
  'Six keys': [1, 2, 3, 4, 5, 6],
  'Nine keys': [1, 2, 3, 4, 5, 6, 7, 8, 9],
  Telephone: [1, 2, 3, 4, 5, 6, 7, 8, 9, 0],
  Calculator: [7, 8, 9, 4, 5, 6, 1, 2, 3, 0],
}

export function Settings({ session }: { readonly session: BoardSession<Board> }): ReactNode {
  const { board } = session
  const commit = (keys: readonly number[]): void => session.edit(setKeys(board, keys))
  return (
    <Section title="Keypad">
      <PresetField label="Layout" presets={LAYOUTS} items={board.inputs} onCommit={commit} />
      <TextField
        label="Keys"
        text={formatKeys(board.inputs)}
        placeholder="1-9, 0"
        parse={parseKeys}
        onCommit={commit}
      />
    </Section>
  )
}
