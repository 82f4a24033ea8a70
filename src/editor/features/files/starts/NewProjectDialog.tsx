import { clsx } from 'clsx'
import { FilePlus2 } from 'lucide-react'
import type { KeyboardEvent, ReactNode } from 'react'
import { TemplateChooser } from '@/editor/widgets/TemplateChooser'
import { randomId } from '@/host/random-id'
import { Button } from '@/ui/Button'
import { Modal } from '@/ui/Modal'
import ui from '@/ui/widgets.module.css'
import { newProject } from '../open'
import { newProjectDialog } from '../state'
import { openNew, ownRulesDialog } from './begin'
import { OWN_RULES, STARTING_POINTS } from './catalogue'
import { StartTiles } from './StartTiles'
import styles from './starts.module.css'

/** The empty project is the last tile, in a row of its own. */
function moveFocus({ key, currentTarget }: KeyboardEvent<HTMLElement>): void {
  const tiles = [...currentTarget.querySelectorAll('button')]
  const [at, last] = [tiles.findIndex((tile) => tile.matches(':focus')), STARTING_POINTS.length]
  const next: Record<string, number> = {
    ArrowLeft: at - 1,
    ArrowRight: (at + 1) % tiles.length,
    ArrowUp: at === last ? 0 : at,
    ArrowDown: last,
  }
  tiles[next[key] ?? -1]?.focus()
}

export function NewProjectDialog(): ReactNode {
  const { close } = newProjectDialog
  return (
    <Modal title="New project" className={styles.dialog} onClose={close}>
      <p className={ui.muted}>Each starting point is a small finished game, and all of it is yours to change.</p>
      <fieldset className={styles.choices} aria-label="Starting points" onKeyDown={moveFocus}>
        <StartTiles onChoose={close} />
        <button
          type="button"
          className={clsx(ui.tile, ui.row, styles.empty)}
          data-default
          onClick={() => {
            close()
            void newProject()
          }}
        >
          <FilePlus2 />
          <strong>Empty project</strong>
          <span className={ui.note}>One board of sliding blocks. Add any kind of puzzle later.</span>
        </button>
      </fieldset>
      <footer>
        <Button onClick={close}>Cancel</Button>
      </footer>
    </Modal>
  )
}

export function OwnRulesDialog(): ReactNode {
  const goBack = (): void => {
    ownRulesDialog.close()
    newProjectDialog.open({})
  }
  return (
    <TemplateChooser
      title={OWN_RULES.name}
      advice="Choose the game that is nearest to your idea. Its rules, art and levels are yours to change."
      onChoose={(template) => openNew(template.create(randomId), OWN_RULES.opening)}
      onClose={ownRulesDialog.close}
    >
      <Button onClick={goBack}>Back</Button>
    </TemplateChooser>
  )
}
