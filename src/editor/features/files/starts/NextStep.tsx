import { clsx } from 'clsx'
import { Lightbulb } from 'lucide-react'
import type { ReactNode } from 'react'
import { CommandButton } from '@/editor/commands/CommandButton'
import { useDocument } from '@/editor/document/document'
import { focusArea } from '@/editor/document/focus'
import { isPlaying, useView } from '@/editor/document/view'
import { Button } from '@/ui/Button'
import ui from '@/ui/widgets.module.css'
import { useOpening } from './begin'
import styles from './starts.module.css'

function dismiss(): void {
  useOpening.setState({ opening: undefined })
  focusArea('workspace')
}

/** What to try in a new project, over the workspace that it speaks of. */
export function NextStep(): ReactNode {
  const { opening } = useOpening()
  const workspace = useDocument((state) => state.workspace)
  const isTesting = useView(isPlaying)
  if (opening?.workspace !== workspace || isTesting) return null
  return (
    <section className={clsx(ui.row, styles.nextStep)} aria-label="What to try">
      <Lightbulb />
      <span className={ui.spacer}>{opening.advice}</span>
      {Object.entries(opening.commands).map(([id, label]) => (
        <CommandButton key={id} id={id} label={label} />
      ))}
      <Button variant="quiet" onClick={dismiss}>
        Dismiss
      </Button>
    </section>
  )
}
