import type { ReactNode } from 'react'
import { linkedLevels, objectName, timelinePuzzles } from '@/core/distribution/objects'
import type { Level } from '@/core/project/schema'
import { listNames } from '@/core/text/words'
import { useProject } from '@/editor/document/document'
import { levelField } from '@/editor/widgets/config-form'
import { NumberField, Section } from '@/ui/fields/Field'
import ui from '@/ui/widgets.module.css'

export function DealSettings({ levels }: { readonly levels: readonly Level[] }): ReactNode {
  const project = useProject()
  if (project.objects.length === 0) return null
  const only = levels.length === 1 ? levels[0] : undefined
  const holding = (levelsAt: typeof linkedLevels): string =>
    listNames(
      project.objects.filter((object) => levelsAt(project, object).some(({ id }) => id === only?.id)).map(objectName),
    )
  const dealtAt = holding(linkedLevels)
  const playedAt = holding(timelinePuzzles)
  return (
    <Section title="Distribution">
      <NumberField
        label="Estimate"
        zero={only?.parTime ? `Par time (${only.parTime} s)` : 'None'}
        unit="s"
        allowsDecimals
        {...levelField(levels, 'estimate', 'the estimate')}
      />
      <p className={ui.note}>
        How long a player takes, for the simulator and the balanced deal. {dealtAt && `It is linked to ${dealtAt}. `}
        {playedAt && `Everyone plays it at ${playedAt}.`}
      </p>
    </Section>
  )
}
