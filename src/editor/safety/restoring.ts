import { freeze } from 'immer'
import { applyDelta } from '@/core/project/delta'
import { readProject } from '@/core/project/file'
import { fileName } from '@/core/text/words'
import { files } from '@/host/client'
import type { Backup, WaitingRecovery } from '@/host/contract'
import { isOpenElsewhere, mayLeave } from '../files/save'
import { switchTo } from '../files/switch'
import { ask, reportingFaults } from '../state/dialogs'
import { edit, markUnsaved, useDocument } from '../state/document'
import { notify } from '../state/notices'
import { survivingSelection } from '../state/selection'
import { updateRecoveryCopy } from './recovery-copy'

export function describeTime(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' })
}

/** Opens the project as it was last saved, with the edits as one step. If the file has changed since, that is merged as ever. */
export async function restoreRecovery({ session, path }: WaitingRecovery): Promise<boolean> {
  const isRestored = await reportingFaults('The work could not be recovered', async () => {
    if (path && (await isOpenElsewhere(path))) return false
    const { base, delta, file, gameId } = await files.readRecovery({ session })
    const saved = readProject(base)
    const project = freeze(applyDelta(saved, delta), true)
    if (!(await mayLeave())) return false
    await switchTo(path ? `Open ${fileName(path)}` : 'New project', saved, file && { ...file, text: base })
    useDocument.setState({ gameId })
    edit('Recover unsaved edits', () => project, survivingSelection(project, useDocument.getState().selection))
    // The old copy goes only once there is a new one.
    if (await updateRecoveryCopy()) await files.clearRecovery({ session })
    notify('Recovered your unsaved edits')
    return true
  })
  return isRestored === true
}

export async function discardRecovery({ session }: WaitingRecovery): Promise<void> {
  await reportingFaults('The copy was not removed', () => files.clearRecovery({ session }))
}

/** Asks about each, until one is restored. */
export async function offerRecoveries(waiting: readonly WaitingRecovery[]): Promise<void> {
  for (const recovery of waiting) {
    const answer = await ask({
      title: `Restore your unsaved edits to ${recovery.name}?`,
      message: `The editor stopped before they were saved. The last was made on ${describeTime(recovery.time)}, in ${recovery.path ?? 'a project that has no file yet'}.`,
      answers: ['Discard', 'Later', 'Restore'],
    })
    if (answer === 'Discard') await discardRecovery(recovery)
    else if (answer !== 'Restore') return notify('They are kept under File > Backups and recovered work')
    else if (await restoreRecovery(recovery)) return undefined
  }
  return undefined
}

/** The file itself changes only with the next save. */
export async function restoreBackup(path: string, { id, time }: Backup): Promise<void> {
  await reportingFaults('The backup was not restored', async () => {
    const text = await files.readBackup({ path, id })
    const project = freeze(readProject(text), true)
    const label = `Restore the backup of ${describeTime(time)}`
    const { file, selection } = useDocument.getState()
    if (file?.path === path) edit(label, () => project, survivingSelection(project, { ...selection, parts: [] }))
    else if (await mayLeave()) {
      // The file could not be opened, so no revision of it has been seen, and a save asks before replacing it.
      await switchTo(label, project, { path, text, revision: '' })
      markUnsaved()
    } else return
    notify('Restored the backup. Save to keep it')
  })
}
