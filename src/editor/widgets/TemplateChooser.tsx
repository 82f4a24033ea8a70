import { clsx } from 'clsx'
import { type KeyboardEvent, type ReactNode, useEffect, useMemo, useState } from 'react'
import { allLevels } from '@/core/project/lookup'
import type { ProjectTemplate } from '@/core/project/template'
import { bindKinds } from '@/core/resources/bind'
import { kinds } from '@/kinds/rules'
import { loadTemplates } from '@/kinds/templates'
import { kindViews } from '@/kinds/views'
import { Button } from '@/ui/Button'
import { Modal } from '@/ui/Modal'
import ui from '@/ui/widgets.module.css'
import { reportingFaults } from '../document/dialogs'
import styles from './template-chooser.module.css'

interface TemplateChooserProps {
  readonly title: string
  readonly advice: string
  /** Shown beside Cancel, such as settings that apply to whichever is chosen. */
  readonly children?: ReactNode
  onChoose(template: ProjectTemplate): void
  onClose(): void
}

const COLUMNS = 3
const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -COLUMNS, ArrowDown: COLUMNS }

function moveFocus({ key, currentTarget }: KeyboardEvent<HTMLButtonElement>): void {
  const tiles = [...(currentTarget.parentElement?.querySelectorAll('button') ?? [])]
  tiles[tiles.indexOf(currentTarget) + (STEPS[key] ?? 0)]?.focus()
}

function Cover({ template }: { readonly template: ProjectTemplate }): ReactNode {
  const project = useMemo(() => template.create(() => template.id), [template])
  const level = allLevels(project)[template.cover]
  const views = level && kindViews.get(level.kind)
  return views && <views.Picture board={level.board} resources={bindKinds(project, kinds).get(level.kind)?.resources} />
}

let loaded: readonly ProjectTemplate[] = []

/** A dialog in which the first tile has the focus. */
export function TemplateChooser(props: TemplateChooserProps): ReactNode {
  const { title, advice, children, onChoose, onClose } = props
  const [templates, setTemplates] = useState(loaded)
  useEffect(() => {
    void reportingFaults('The templates could not be loaded', async () => {
      loaded = await loadTemplates()
      setTemplates(loaded)
    })
  }, [])
  return (
    <Modal title={title} className={styles.dialog} onClose={onClose}>
      <p className={ui.muted}>{advice}</p>
      <div className={styles.tiles}>
        {templates.map((template, index) => (
          <button
            key={template.id}
            type="button"
            className={clsx(ui.tile, styles.tile)}
            // biome-ignore lint/a11y/noAutofocus: a template's tile may arrive after its dialog has opened
            autoFocus={index === 0}
            data-default={index === 0 || undefined}
            onClick={() => {
              onClose()
              onChoose(template)
            }}
            onKeyDown={moveFocus}
          >
            <span className={styles.picture}>
              <Cover template={template} />
            </span>
            <strong>{template.name}</strong>
            <span className={ui.note}>{template.about}</span>
          </button>
        ))}
      </div>
      <footer className={ui.row}>
        <div className={ui.spacer}>{children}</div>
        <Button onClick={onClose}>Cancel</Button>
      </footer>
    </Modal>
  )
}
