import type { ReactNode } from 'react'
import { measuredDifficulty } from '@/core/difficulty/curve'
import { MAX_DIFFICULTY } from '@/core/difficulty/scale'
import type { Level } from '@/core/project/schema'
import { useSolverState } from '@/editor/solving/solver-state'
import { levelField } from '@/editor/widgets/config-form'
import { setKeepsPlace } from '@/editor/widgets/levels/pinning'
import { NumberField, Section, SwitchField, sharedValue } from '@/ui/fields/Field'

export function DifficultySettings({ levels }: { readonly levels: readonly Level[] }): ReactNode {
  const measured = measuredDifficulty(useSolverState(levels.length === 1 ? levels[0] : undefined).proof)
  return (
    <Section title="Difficulty">
      <NumberField
        label="Override"
        zero={measured === undefined ? 'Measured' : `Measured (${measured})`}
        max={MAX_DIFFICULTY}
        unit={`of ${MAX_DIFFICULTY}`}
        {...levelField(levels, 'difficultyOverride', 'the difficulty')}
      />
      <SwitchField
        label="Pinned"
        value={sharedValue(levels, (level) => level.keepsPlace)}
        note="Keeps its place"
        onCommit={(value) => setKeepsPlace(levels, value)}
      />
    </Section>
  )
}
