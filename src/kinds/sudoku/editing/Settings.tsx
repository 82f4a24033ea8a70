import type { ReactNode } from 'react'
import { ChoiceField, Section } from '@/ui/fields/Field'
import { SIZES } from '../board'
import { resize, type Session } from './actions'

const CHOICES = new Map(SIZES.map((size) => [String(size), `${size} × ${size}`]))

export function Settings({ session }: { readonly session: Session }): ReactNode {
  return (
    <Section title="Board">
      <ChoiceField
        label="Size"
        value={String(session.board.rows.length)}
        choices={CHOICES}
        onCommit={(size) => resize(session, Number(size))}
      />
    </Section>
  )
}
