import { writeProject } from '@/core/project/file'
import { PROJECT_EXTENSION } from '@/core/project/schema'
import { messageOf } from '@/core/text/input-error'
import { fileName, safeFileStem } from '@/core/text/words'
import { desktop, files } from '@/host/client'
import type { SaveExtension } from '@/host/contract'
import { download } from '@/ui/download'
import { commitFields, refusedTyping } from '@/ui/fields/typing'
import { ask, browseFiles } from '../state/dialogs'
import { type DocumentState, isModified, projectOf, useDocument } from '../state/document'
import { notify } from '../state/notices'
import { useView } from '../state/view'

interface Target {
  readonly path: string
  readonly overwrite: boolean
}

let lastSave: Promise<unknown> = Promise.resolve()

/** Saves wait for each other: a second would otherwise take the first one's write for somebody else's. */
function inTurn(work: () => Promise<boolean>): Promise<boolean> {
  const result = lastSave.then(work)
  lastSave = result.catch(() => undefined)
  return result
}

/** Resolves to whether the project is now on disk. */
export function save(): Promise<boolean> {
  return inTurn(() => {
    const { file } = useDocument.getState()
    return file ? saveTo({ path: file.path, overwrite: false }) : saveElsewhere()
  })
}

export function saveAs(): Promise<boolean> {
  return inTurn(saveElsewhere)
}

function textOf(state: DocumentState): string {
  const project = projectOf(state)
  return state.file && !isModified(state) ? state.file.text : writeProject({ ...project, id: state.gameId })
}

function suggestedPath(): string {
  return useDocument.getState().file?.path ?? `${safeFileStem(projectOf().name)}.${PROJECT_EXTENSION}`
}

export async function chooseTarget(suggested: string, extension: SaveExtension): Promise<Target | undefined> {
  if (desktop) return desktop.chooseSaveTarget({ suggested, extension })
  const purpose = extension === PROJECT_EXTENSION ? 'save' : 'export'
  const [path] = await browseFiles({ purpose, suggestedName: fileName(suggested), extension })
  return path ? { path, overwrite: false } : undefined
}

async function saveElsewhere(): Promise<boolean> {
  const target = await chooseTarget(suggestedPath(), PROJECT_EXTENSION)
  if (target && (await desktop?.showIfOpenElsewhere(target))) {
    notify(`${fileName(target.path)} is open in another window. Close it there first.`)
    return false
  }
  return target ? saveTo(target) : false
}

async function saveTo(target: Target): Promise<boolean> {
  commitFields()
  const state = useDocument.getState()
  const text = textOf(state)
  const isOwnFile = target.path === state.file?.path
  try {
    const result = await files.saveFile({ ...target, text, revision: isOwnFile ? state.file?.revision : undefined })
    if (result === 'conflict') return settleConflict(target, isOwnFile)
    // Edits made while the file was being written stay marked as unsaved.
    if (useDocument.getState().key === state.key) {
      useDocument.setState({ saved: projectOf(state), file: { ...result, text } })
      if (!isOwnFile) await rememberOpenFile(result.path)
    }
    notify([`Saved ${fileName(result.path)}`, refusedTyping()].filter(Boolean).join('. '))
    return true
  } catch (error) {
    const answer = await ask({
      title: 'The project was not saved',
      message: messageOf(error),
      answers: ['Cancel', 'Save As…'],
    })
    return answer === 'Save As…' && saveElsewhere()
  }
}

async function settleConflict(target: Target, isOwnFile: boolean): Promise<boolean> {
  const name = fileName(target.path)
  const answer = await ask({
    title: isOwnFile ? `${name} has changed on disk` : `${name} already exists`,
    message: isOwnFile
      ? 'Another program or person saved it after you opened it. Replacing it loses their changes.'
      : 'Replacing it loses what it holds now.',
    answers: ['Replace it', 'Cancel', 'Save As…'],
  })
  if (answer === 'Replace it') return saveTo({ ...target, overwrite: true })
  return answer === 'Save As…' && saveElsewhere()
}

export async function rememberOpenFile(path: string | undefined): Promise<void> {
  const recentFiles = await files.setOpenFile({ path }).catch(() => useView.getState().recentFiles)
  useView.setState({ recentFiles })
}

/** Resolves to true once nothing would be lost by leaving the project, or the designer has agreed to lose it. */
export async function mayLeave(): Promise<boolean> {
  commitFields()
  await lastSave
  if (!isModified()) return true
  const answer = await ask({
    title: `Save the changes to ${projectOf().name}?`,
    message: 'If you do not save, your edits since the last save are lost.',
    answers: ["Don't save", 'Cancel', 'Save'],
  })
  return answer === "Don't save" || (answer === 'Save' && (await save()))
}

/** Works without the server, so that a browser editor whose server has stopped can still keep its work. */
export function downloadCopy(): void {
  download(fileName(suggestedPath()), textOf(useDocument.getState()))
}
