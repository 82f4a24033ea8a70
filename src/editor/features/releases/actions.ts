import type { Problem } from '@/core/checks/problem'
import { formatBytes } from '@/core/images/describe'
import { findLevel } from '@/core/project/lookup'
import type { Project } from '@/core/project/schema'
import { acceptChanges, isReleaseProblem, levelIdOf, reportChangeAgain } from '@/core/releases/checks'
import { placesIn } from '@/core/releases/compare'
import { addRelease } from '@/core/releases/edits'
import { putBack } from '@/core/releases/put-back'
import { latestIn } from '@/core/releases/store'
import { type Version, versionOfRelease } from '@/core/releases/version'
import { fileName, formatNumber, plural } from '@/core/text/words'
import { choose, reportingFaults, showNotes } from '@/editor/document/dialogs'
import { edit, projectOf, useDocument } from '@/editor/document/document'
import { announceLoss, notify } from '@/editor/document/notices'
import { selectionOf } from '@/editor/document/selection'
import { chooseFiles } from '@/editor/io/choose-file'
import { comparisonDialog, describeTime, type OtherVersion, readBackupVersion } from '@/editor/io/comparison'
import { readChosen } from '@/editor/io/read'
import { useProblems } from '@/editor/solving/problems'
import { proofOf } from '@/editor/solving/solver-state'
import { requirePars } from '@/editor/solving/waiting'
import { readSource } from '@/formats/import'
import { loadReaders } from '@/formats/pack-file'
import { files } from '@/host/client'
import { randomId } from '@/host/random-id'
import { kinds } from '@/kinds/rules'
import { lastHolding } from './last-holding'

export async function makeRelease(name: string): Promise<void> {
  await reportingFaults('Nothing was released', async () => {
    if (!(await requirePars(projectOf()))) return
    edit(`Release "${name}"`, addRelease({ id: randomId(), name, time: Date.now() }, proofOf, kinds))
    notify(`Recorded the release "${name}". Save to keep it`)
  })
}

/** Says what it did, unless another project was opened meanwhile. */
export async function putLevelBack(version: Version, id: string, source?: Project): Promise<string | undefined> {
  const { key } = useDocument.getState()
  const last = source || findLevel(projectOf(), id) ? undefined : await lastHolding(id)
  if (useDocument.getState().key !== key) return undefined
  const { change, note } = putBack(projectOf(), version, id, kinds, { source, last })
  const after = change(projectOf())
  // Its number follows its present place, and the old one may now be another level's.
  const nameIn = (project: Project): string | undefined =>
    (findLevel(project, id) ?? placesIn(version).get(id))?.level.name
  edit(`Put back "${nameIn(after)}"`, () => after, findLevel(after, id) && selectionOf('levels', [id]))
  const name = nameIn(projectOf())
  return note ? `Put back "${name}". ${note}` : `Put back "${name}"`
}

export function accept(problems: readonly Problem[]): void {
  edit(`Accept ${plural(problems.length, 'change')} since the release`, acceptChanges(problems))
}

export function reportAgain(problem: Problem): void {
  edit('Report a change since the release again', reportChangeAgain(problem))
}

export function problemActions(problem: Problem): { label: string; run(): void }[] {
  if (problem.code === 'damaged-release') return [{ label: 'Show releases', run: () => comparisonDialog.open({}) }]
  if (!isReleaseProblem(problem)) return []
  const id = levelIdOf(problem)
  const show = { label: 'Compare', run: () => comparisonDialog.open({ shown: id ?? problem.pack?.id }) }
  if (problem.isAccepted) return [show, { label: 'Report it again', run: () => reportAgain(problem) }]
  const restore = async (level: string): Promise<void> => {
    const release = latestIn(projectOf().releases)
    const version = release && versionOfRelease(release, projectOf(), kinds)
    const message = version && (await putLevelBack(version, level))
    if (message) announceLoss(message)
  }
  const all = useProblems.getState().all.filter(isReleaseProblem)
  return [
    show,
    ...(id === undefined ? [] : [{ label: 'Put it back', run: () => restore(id) }]),
    { label: 'Accept the change', run: () => accept([problem]) },
    ...(all.length > 1 ? [{ label: `Accept all ${formatNumber(all.length)}`, run: () => accept(all) }] : []),
  ]
}

export function chooseOtherFile(): Promise<OtherVersion | undefined> {
  return reportingFaults('That file cannot be compared', async () => {
    const [path] = await chooseFiles('open')
    const source = path === undefined ? undefined : await readChosen(path)
    if (!source) return undefined
    await loadReaders(source)
    return { name: fileName(source.path), project: readSource(source).project }
  })
}

export function chooseBackup(): Promise<OtherVersion | undefined> {
  return reportingFaults('The backups could not be listed', async () => {
    const path = useDocument.getState().file?.path
    const backups = path ? await files.listBackups({ path }) : []
    if (!path || backups.length === 0) return void showNotes('There are no backups yet', ['Each save keeps a backup.'])
    const backup = await choose({
      title: 'Compare with a backup',
      message: 'Each save keeps a backup.',
      options: backups.map((value) => ({ value, label: describeTime(value.time), sample: formatBytes(value.bytes) })),
    })
    return backup && readBackupVersion(path, backup)
  })
}
