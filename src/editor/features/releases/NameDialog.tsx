import { type FormEvent, type ReactNode, useId, useState } from 'react'
import { countSeverity } from '@/core/checks/problem'
import { compact } from '@/core/group'
import { allLevels } from '@/core/project/lookup'
import { isReleaseProblem } from '@/core/releases/checks'
import { faultOfName, NOTHING_TO_RELEASE, renameRelease } from '@/core/releases/edits'
import { latestIn, type Release } from '@/core/releases/store'
import { ships } from '@/core/releases/version'
import { plural } from '@/core/text/words'
import { edit, useProject } from '@/editor/document/document'
import { dialogState } from '@/editor/document/stores'
import { useProblems } from '@/editor/solving/problems'
import { Input } from '@/ui/fields/controls'
import { FieldRow } from '@/ui/fields/Field'
import { DialogFooter, Modal } from '@/ui/Modal'
import ui from '@/ui/widgets.module.css'
import { makeRelease } from './actions'
import styles from './releases.module.css'

interface Naming {
  /** Without it, the name is for a new release. */
  readonly renamed?: Release
}

export const nameDialog = dialogState<Naming>()

export function NameDialog({ renamed }: Naming): ReactNode {
  const project = useProject()
  const [typed, setTyped] = useState(renamed?.name ?? '')
  const id = useId()
  const fault = faultOfName(project, typed, renamed)
  const error = typed.trim() ? fault : undefined
  const isReady = !fault && (renamed !== undefined || allLevels(project).some(ships))
  const submit = (event: FormEvent): void => {
    event.preventDefault()
    if (!isReady) return
    nameDialog.close()
    if (renamed) edit(`Rename the release "${renamed.name}"`, renameRelease(renamed, typed))
    else void makeRelease(typed.trim())
  }
  const latest = latestIn(project.releases)
  return (
    <Modal title={renamed ? 'Rename the release' : 'Mark as a release'} onClose={nameDialog.close}>
      <form className={styles.form} onSubmit={submit}>
        <FieldRow id={id} label="Name" error={error}>
          <Input
            id={id}
            label="Name"
            placeholder={latest ? `The last was ${latest.name}` : 'Such as 1.0'}
            value={typed}
            aria-invalid={error !== undefined}
            onChange={setTyped}
          />
        </FieldRow>
        {!renamed && <Contents />}
        <DialogFooter verb={renamed ? 'Rename' : 'Release'} isReady={isReady} onCancel={nameDialog.close} />
      </form>
    </Modal>
  )
}

function Contents(): ReactNode {
  const levels = allLevels(useProject())
  const problems = useProblems(({ all }) => all)
  const [count, drafts] = [levels.filter(ships).length, levels.filter(({ draft }) => draft).length]
  if (count === 0) return <p className={ui.error}>{NOTHING_TO_RELEASE}</p>
  const changes = problems.filter(isReleaseProblem).length
  const errors = countSeverity(problems, 'error') - changes
  const warnings = compact([
    errors > 0 && `The project has ${plural(errors, 'error')}.`,
    changes > 0 && `Releasing accepts ${plural(changes, 'change')} that the checks say would affect players.`,
  ])
  return (
    <>
      <p className={ui.muted}>
        This records {plural(count, 'level')} as players get them{drafts > 0 && `, without ${plural(drafts, 'draft')}`}.
        From then on you can see what has changed, and the checks report any change that affects players' stars.
      </p>
      {warnings.length > 0 && <p className={ui.warning}>{warnings.join(' ')}</p>}
    </>
  )
}
