import { freeze } from 'immer'
import { createLevel, createPack, createProject } from '@/core/project/create'
import type { Project } from '@/core/project/schema'
import { messageOf } from '@/core/text/input-error'
import { fileName, fileStem, plural, UNTITLED } from '@/core/text/words'
import { ask, reportingFaults, showNotes } from '@/editor/document/dialogs'
import { closeDocument, edit, isModified, openDocument, projectOf, useDocument } from '@/editor/document/document'
import { notify } from '@/editor/document/notices'
import { firstSelection, idsOf, selectionOf } from '@/editor/document/selection'
import { useView } from '@/editor/document/view'
import { chooseFiles } from '@/editor/io/choose-file'
import { choosingKind } from '@/editor/io/choose-kind'
import { readChosen, readDropped } from '@/editor/io/read'
import { loadSample } from '@/editor/io/sample'
import { offerAnalytics, offerLevelTable } from '@/editor/io/tables'
import { readSource, type Source } from '@/formats/import'
import { importInto } from '@/formats/merge-in'
import { loadReaders } from '@/formats/pack-file'
import { desktop, files } from '@/host/client'
import { randomId } from '@/host/random-id'
import { firstKind } from '@/kinds/rules'
import { waitingRecoveries } from './recovery/recovery-copy'
import { offerRecoveries } from './recovery/restoring'
import { mayLeave, rememberOpenFile } from './save'
import { useRecentFiles, versionsDialog } from './state'
import { switchTo } from './switch'

function emptyProject(): Project {
  const level = createLevel(randomId(), firstKind, { name: 'Level 1', board: firstKind.blank() })
  return createProject(randomId(), UNTITLED, [createPack(randomId(), 'Pack 1', [level])])
}

export async function newProject(): Promise<void> {
  if (await mayLeave()) await switchTo('New project', emptyProject())
}

export async function openSample(): Promise<void> {
  const sample = await loadSample()
  if (await mayLeave()) await switchTo('Open the sample', { ...sample, id: randomId() }, undefined, 'the sample')
}

export async function closeProject(): Promise<void> {
  if (!(await mayLeave())) return
  closeDocument()
  await rememberOpenFile(undefined)
}

export async function chooseAndOpen(): Promise<void> {
  const [path] = await chooseFiles('open')
  if (path) await openFile(path)
}

export async function openFile(path: string): Promise<void> {
  try {
    if (await readAndOpen(path)) {
      const own = useDocument.getState().file?.path
      void offerRecoveries((await waitingRecoveries()).filter((recovery) => own && recovery.path === own))
    }
  } catch (error) {
    void offerBackups(path, messageOf(error))
  }
}

/** Resolves to whether it is now open here. */
export async function readAndOpen(path: string): Promise<boolean> {
  if (await desktop?.showIfOpenElsewhere({ path })) return false
  // Read before asking to save, so that a bad file loses no edits. Read again after, since saving may have changed it.
  const first = await readChosen(path)
  if (!first) return false
  await loadReaders(first)
  const firstRead = await choosingKind((options) => readSource(first, options))
  const wasModified = isModified()
  if (!firstRead || !(await mayLeave())) return false
  const file = wasModified ? await readChosen(path, first.encoding) : first
  if (!file) return false
  await loadReaders(file)
  const read = file.revision === first.revision ? firstRead.result : readSource(file, firstRead.options)
  const { project, form, notes = [] } = read
  // Anything else opens as a new project, so that Save can never write a project over it.
  const isBare = form !== 'project' || file.encoding !== undefined
  const label = `Open ${fileName(path)}`
  if (isBare) await switchTo(label, { ...project, id: randomId() }, undefined, file.path)
  else await switchTo(label, project, file)
  showNotes(`Notes on ${fileName(path)}`, notes)
  return true
}

export async function offerBackups(path: string, cause: string): Promise<void> {
  // A window that was started for this file must not go on claiming it.
  if (!useDocument.getState().isOpen) await rememberOpenFile(undefined)
  const backups = await files.listBackups({ path }).catch(() => [])
  const answers = backups.length > 0 ? ['Show its backups', 'OK'] : ['OK']
  const answer = await ask({ title: `${fileName(path)} could not be opened`, message: cause, answers })
  if (answer === 'Show its backups') versionsDialog.open({ path })
}

export async function chooseAndImport(): Promise<void> {
  const paths = await chooseFiles('import')
  if (paths.length > 0) await importFiles(paths, readChosen)
}

/** A map finds its tilesets and images among the files that were dropped `together`. */
export function importDropped(dropped: readonly File[], together = dropped): Promise<void> {
  return importFiles(dropped, (file) => readDropped(file, together))
}

async function importFiles<Given>(
  given: readonly Given[],
  read: (file: Given) => Promise<Source | undefined>,
): Promise<void> {
  await reportingFaults('Nothing was imported', async () => {
    const sources: Source[] = []
    for (const file of given) {
      const source = await read(file)
      if (!source) return
      sources.push(source)
    }
    await loadReaders(...sources)
    const firstPath = sources[0]?.path ?? ''
    const { isOpen } = useDocument.getState()
    const blank = createProject(randomId(), fileStem(firstPath), [])
    const only = isOpen && sources.length === 1 ? sources[0] : undefined
    if (only && offerLevelTable(only)) return
    const imported = await choosingKind((options) => importInto(isOpen ? projectOf() : blank, sources, options)).catch(
      (error: unknown) => {
        if (!only || !offerAnalytics(only)) throw error
      },
    )
    if (!imported) return
    const { project, packs, updated, summary, notes } = imported.result
    if (!isOpen) openDocument('New project', blank)
    const from = sources.length === 1 ? fileName(firstPath) : plural(sources.length, 'file')
    useView.setState({ filter: '', playing: undefined, campaign: undefined })
    const changed = updated.length > 0 ? selectionOf('levels', idsOf(updated)) : undefined
    const selection = packs.length > 0 ? firstSelection({ ...project, packs }) : changed
    edit(`Import ${from}`, () => freeze(project, true), selection)
    const added = `Imported ${plural(packs.flatMap((pack) => pack.levels).length, 'level')} from ${from}`
    notify([...(packs.length > 0 || summary.length === 0 ? [added] : []), ...summary].join('. '))
    showNotes(`Notes on ${from}`, notes)
  })
}

export async function forgetRecentFiles(): Promise<void> {
  useRecentFiles.setState(await files.forgetRecentFiles(), true)
}
