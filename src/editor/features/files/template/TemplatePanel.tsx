import { clsx } from 'clsx'
import { FileCode } from 'lucide-react'
import { type ReactNode, useEffect, useMemo, useState } from 'react'
import type { Kinds } from '@/core/kind'
import { messageOf } from '@/core/text/input-error'
import { fileName } from '@/core/text/words'
import { choose, reportingFaults } from '@/editor/document/dialogs'
import { proofOf } from '@/editor/solving/solver-state'
import { gameOf } from '@/formats/export/game'
import { EXAMPLES, type Example } from '@/formats/template/examples'
import { files } from '@/host/client'
import { Button } from '@/ui/Button'
import { DialogFooter } from '@/ui/Modal'
import ui from '@/ui/widgets.module.css'
import { FolderExport } from '../export/FolderExport'
import { Notes } from '../export/Notes'
import { orFault, useProven } from '../export/use-proven'
import { exportDialog } from '../state'
import {
  chooseTemplate,
  dropDraft,
  type OpenTemplate,
  openRemembered,
  placeOf,
  readAgain,
  saveTemplate,
  startFrom,
  textOf,
  useTemplate,
} from './open-template'
import styles from './template.module.css'
import { useRendered } from './use-rendered'
import { Workbench } from './Workbench'

const POLL_MILLISECONDS = 1000

const save = async (): Promise<boolean> => (await reportingFaults('The template was not saved', saveTemplate)) ?? false
const chooseFile = (): Promise<void> => reportingFaults('That template cannot be used', chooseTemplate)
const start = (example: Example): Promise<void> =>
  reportingFaults('The template was not saved', () => startFrom(example))

async function chooseExample(): Promise<void> {
  const example = await choose({
    title: 'Start from an example',
    message: 'You then choose where to save your copy.',
    options: EXAMPLES.map((value) => ({ value, label: value.label, sample: value.about })),
  })
  if (example) await start(example)
}

export function TemplatePanel({ prepared }: { readonly prepared: Kinds }): ReactNode {
  const template = useTemplate()
  const [opening, setOpening] = useState<{ readonly fault?: string }>()
  useEffect(() => {
    openRemembered().then(
      () => setOpening({}),
      (error) => setOpening({ fault: messageOf(error) }),
    )
  }, [])
  if (!opening) return null
  if (template) return <Chosen key={template.path} template={template} prepared={prepared} />
  return (
    <>
      <Notes tone="error" notes={opening.fault ? [opening.fault] : []} />
      <h3 className={ui.caption}>Start from an example</h3>
      <div className={styles.examples}>
        {EXAMPLES.map((example) => (
          <button key={example.id} type="button" className={ui.tile} onClick={() => start(example)}>
            <strong>{example.label}</strong>
            <span className={ui.note}>{example.about}</span>
          </button>
        ))}
      </div>
      <div className={ui.row}>
        <span className={ui.muted}>Or use one that you have:</span>
        <Button onClick={chooseFile}>Choose template…</Button>
      </div>
      <DialogFooter verb="Export…" isReady={false} onCancel={exportDialog.close} />
    </>
  )
}

function useOutsideEdits(path: string): void {
  useEffect(() => {
    let last: string | undefined
    const timer = setInterval(async () => {
      const stamp = await files.stampFile({ path }).catch(() => last)
      if (stamp !== last) await readAgain(path)
      last = stamp
    }, POLL_MILLISECONDS)
    return () => clearInterval(timer)
  }, [path])
}

function Chosen({ template, prepared }: { readonly template: OpenTemplate; readonly prepared: Kinds }): ReactNode {
  const { path, saved, draft, fault } = template
  useOutsideEdits(path)
  const proven = useProven('json', prepared)
  const { project, isProven } = proven
  const outcome = useMemo(
    () => (isProven ? orFault(() => gameOf(project, proofOf, prepared)) : undefined),
    [isProven, project, prepared],
  )
  const shipped = typeof outcome === 'object' ? outcome : undefined
  const { bundle, mistake, isCurrent } = useRendered(path, textOf(template), shipped)
  const isOvertaken = draft && draft.revision !== saved.revision
  return (
    <>
      <div className={ui.row} data-wide>
        <FileCode />
        <strong className={ui.clip} title={path}>
          {fileName(path)}
        </strong>
        <span className={clsx(ui.clip, ui.spacer, ui.muted)}>{draft && '· not saved'}</span>
        {draft && <Button onClick={dropDraft}>Revert</Button>}
        <Button disabled={!draft} onClick={save}>
          Save template
        </Button>
        <Button onClick={chooseFile}>Choose template…</Button>
        <Button onClick={chooseExample}>Examples…</Button>
      </div>
      <Notes tone="error" notes={fault ? [fault] : []} />
      <Notes
        tone="warning"
        notes={
          isOvertaken
            ? ['Something else has changed the file. Save to keep your text, or revert to take the new one.']
            : []
        }
      />
      <Workbench game={shipped?.game} bundle={bundle} mistake={mistake} onSave={save} />
      <FolderExport
        place={placeOf(path)}
        proven={proven}
        outcome={typeof outcome === 'string' ? outcome : mistake ? undefined : bundle}
        isPending={shipped && !isCurrent}
        isHeld={fault !== undefined && !draft}
        beforeExport={save}
      />
    </>
  )
}
