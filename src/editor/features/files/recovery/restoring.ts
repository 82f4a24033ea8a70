import { authorshipOfSide } from '@/core/merge/authorship'
import { newConflicts } from '@/core/merge/open-conflicts'
import { mergeProjects } from '@/core/merge/project'
import { createProject } from '@/core/project/create'
import { applyDelta } from '@/core/project/delta'
import { readProject } from '@/core/project/file'
import type { Project } from '@/core/project/schema'
import { mergeReleases } from '@/core/releases/merge'
import { fileName } from '@/core/text/words'
import { ask, type Question, reportingFaults, showNotes } from '@/editor/document/dialogs'
import { markUnsaved, projectOf, restoreProject, type SavedFile, useDocument } from '@/editor/document/document'
import { notify } from '@/editor/document/notices'
import { describeTime } from '@/editor/io/comparison'
import { files } from '@/host/client'
import type { Backup, Recovery, WaitingRecovery } from '@/host/contract'
import { kinds } from '@/kinds/rules'
import { asSeenByUser, changeAuthorship } from '../conflicts/authorship'
import { isOpenElsewhere, mayLeave } from '../save'
import { switchTo } from '../switch'
import { updateRecoveryCopy } from './recovery-copy'

const SALVAGED =
  'The levels and settings that you added or changed are back. Where the file has another version of one, you can choose. Any deletions and moves must be made again.'
const SALVAGED_ALONE =
  "The project's file was not found, so this new project has only the levels and settings that you added or changed. Copy the levels into your project."

interface Recovered {
  readonly saved: Project
  readonly file?: SavedFile
  readonly project: Project
}

type RecoveryCopy = Recovery & { readonly base?: string }

/** If the copy's file is gone and the same project is open from another path, apply the edits to that file. */
async function followMove(copy: RecoveryCopy): Promise<RecoveryCopy> {
  const { file: open, gameId } = useDocument.getState()
  if (!copy.file || !open || gameId !== copy.gameId || (await files.stampFile(copy.file))) return copy
  const isBase = open.revision === copy.file.revision && copy.delta.runs.length > 0
  return { ...copy, file: { ...copy.file, path: open.path }, base: copy.base ?? (isBase ? open.text : undefined) }
}

function rebuild({ file, delta }: Recovery, base: string): Recovered {
  const saved = readProject(base)
  return { saved, file: file && { ...file, text: base }, project: applyDelta(saved, delta) }
}

/** Recovers the changed levels from a copy that lost its base. With no base, every difference becomes a conflict. */
async function salvage({ file: old, delta, gameId }: Recovery): Promise<Recovered> {
  const [nothing, changed] = [createProject(gameId, '', []), readProject(delta.text)]
  const file = old && (await files.stampFile(old)) ? await files.readFile(old) : undefined
  if (!file) return { saved: { ...changed, packs: [] }, project: changed }
  const saved = readProject(file.text)
  const merged = mergeProjects(nothing, saved, changed, kinds)
  const found = newConflicts(merged, [nothing, saved, changed])
  await changeAuthorship(gameId, authorshipOfSide(merged, found, 'theirs'))
  return { saved, file, project: asSeenByUser(merged, gameId) }
}

/**
 * Opens the project as it was last saved, with the edits as one step. Later changes to the file are merged as usual.
 */
export async function restoreRecovery({ session, path }: WaitingRecovery): Promise<boolean> {
  const isRestored = await reportingFaults('The work could not be recovered', async () => {
    if (path && (await isOpenElsewhere(path))) return false
    const { base, ...recovery } = await followMove(await files.readRecovery({ session }))
    const { saved, file, project } = base === undefined ? await salvage(recovery) : rebuild(recovery, base)
    if (!(await mayLeave())) return false
    await switchTo(file ? `Open ${fileName(file.path)}` : 'New project', saved, file, recovery.origin)
    // A damaged copy may have lost it.
    const gameId = recovery.gameId || useDocument.getState().gameId
    useDocument.setState({ gameId })
    restoreProject('Recover unsaved edits', project)
    // The old copy goes only once there is a new one.
    if (await updateRecoveryCopy()) await files.clearRecovery({ session })
    if (base === undefined) showNotes('The recovery copy was damaged', [file || !path ? SALVAGED : SALVAGED_ALONE])
    else notify('Recovered your unsaved edits')
    return true
  })
  return isRestored === true
}

export async function discardRecovery({ session }: WaitingRecovery): Promise<void> {
  await reportingFaults('The copy was not removed', () => files.clearRecovery({ session }))
}

function questionAbout({ name, path, time, isDamaged }: WaitingRecovery): Question {
  const last = `The last was made on ${describeTime(time)}`
  return isDamaged
    ? {
        title: `Your unsaved edits to ${name} cannot be restored`,
        message: `The editor stopped before they were saved, and their recovery copy is damaged. ${last}${path ? `, in ${path}` : ''}. What you had saved is not affected.`,
        answers: ['Discard', 'Keep the copy'],
      }
    : {
        title: `Restore your unsaved edits to ${name}?`,
        message: `The editor stopped before they were saved. ${last}, in ${path ?? 'a project that has no file yet'}.`,
        answers: ['Discard', 'Later', 'Restore'],
      }
}

/** Asks about each, until one is restored. */
export async function offerRecoveries(waiting: readonly WaitingRecovery[]): Promise<void> {
  for (const recovery of waiting) {
    const answer = await ask(questionAbout(recovery))
    if (answer === 'Discard') await discardRecovery(recovery)
    else if (recovery.isDamaged) continue
    else if (answer !== 'Restore') return notify('They are kept under File > Backups and recovered work')
    else if (await restoreRecovery(recovery)) return undefined
  }
  return undefined
}

/** The file itself changes only with the next save. */
export async function restoreBackup(path: string, { id, time }: Backup): Promise<void> {
  await reportingFaults('The backup was not restored', async () => {
    const text = await files.readBackup({ path, id })
    const project = readProject(text)
    const label = `Restore the backup of ${describeTime(time)}`
    // What has shipped since the backup was made has still shipped.
    const releases = mergeReleases([], projectOf().releases, project.releases)
    if (useDocument.getState().file?.path === path) restoreProject(label, { ...project, releases })
    else if (await mayLeave()) {
      // The file could not be opened, so no revision of it has been seen, and a save asks before replacing it.
      await switchTo(label, project, { path, text, revision: '' })
      markUnsaved()
    } else return
    notify('Restored the backup. Save to keep it')
  })
}
