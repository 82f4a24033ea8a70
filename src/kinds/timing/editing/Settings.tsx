import type { ReactNode } from 'react'
import type { BoardSession } from '@/kinds/view-contract'
import { ToleranceField } from '@/ui/device/editing/ToleranceField'
import { Section } from '@/ui/fields/Field'
import type { Board } from '../board'

export function Settings({ session: { board, edit } }: { readonly session: BoardSession<Board> }): ReactNode {
  return (
    <Section title="Rhythm pad">
      <ToleranceField
        value={board.tolerance}
        onCommit={(tolerance) => edit({ label: 'Change the tolerance', board: { ...board, tolerance } })}
      />
    </Section>
  )
}
