import type { ReactNode } from 'react'
import { namesInOrder } from '@/core/numbering/gaps'
import type { Pack } from '@/core/project/schema'
import { plural } from '@/core/text/words'
import { CommandButton } from '@/editor/commands/CommandButton'
import { useProject } from '@/editor/document/document'
import { closeGaps, setKeepsNames } from '@/editor/widgets/levels/numbering'
import { Button } from '@/ui/Button'
import { Section, SwitchField, sharedValue } from '@/ui/fields/Field'

export function NamingSettings({ packs }: { readonly packs: readonly Pack[] }): ReactNode {
  const follows = sharedValue(packs, ({ keepsNames }) => !keepsNames)
  const outOfOrder = namesInOrder(useProject(), packs).size
  return (
    <Section title="Level names">
      <SwitchField
        label="Renumber"
        value={follows}
        note={follows ? 'As levels move' : 'Never'}
        onCommit={(value) => setKeepsNames(packs, !value)}
      />
      {outOfOrder > 0 && <Button onClick={() => closeGaps(packs)}>Renumber {plural(outOfOrder, 'level')} now</Button>}
      <CommandButton id="rename-many" />
    </Section>
  )
}
