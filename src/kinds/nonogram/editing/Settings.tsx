import type { ReactNode } from 'react'
import { NumberField, Section, TextField } from '@/ui/fields/Field'
import { MAX_SIDE, sizeOf } from '../board'
import { resize, type Session } from './actions'

export function Settings({ session }: { readonly session: Session }): ReactNode {
  const { board, edit } = session
  const { width, height } = sizeOf(board)
  const credit = (key: 'by' | 'copyright', label: string): ReactNode => (
    <TextField
      label={label}
      text={board[key] ?? ''}
      parse={(typed) => ({ value: typed.trim() })}
      onCommit={(text) => {
        const { [key]: _old, ...rest } = board
        edit({ label: 'Change the credit', board: text ? { ...board, [key]: text } : rest })
      }}
    />
  )
  return (
    <Section title="Nonogram">
      <NumberField
        label="Columns"
        value={width}
        min={1}
        max={MAX_SIDE}
        onCommit={(value) => resize(session, { width: value })}
      />
      <NumberField
        label="Rows"
        value={height}
        min={1}
        max={MAX_SIDE}
        onCommit={(value) => resize(session, { height: value })}
      />
      {credit('by', 'Author')}
      {credit('copyright', 'Copyright')}
    </Section>
  )
}
