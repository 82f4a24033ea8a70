import type { ReactNode } from 'react'
import { clamp } from '@/core/grid'
import { NumberField, Section } from '@/ui/fields/Field'
import { LEAST_LENGTH, LEAST_LETTERS, lengthOf, MOST_LETTERS } from '../board'
import { reshape, type Session } from './actions'

export function Settings({ session }: { readonly session: Session }): ReactNode {
  return (
    <Section title="Wheel">
      <NumberField
        label="Shortest word"
        value={session.board.minLength}
        min={LEAST_LENGTH}
        max={clamp(lengthOf(session.board.letters), LEAST_LETTERS, MOST_LETTERS)}
        unit="letters"
        onCommit={(minLength) => reshape(session, 'Change the shortest word', { minLength })}
      />
    </Section>
  )
}
