import { dirname, resolve } from 'node:path'
import { type BrowserWindow, dialog, type OpenDialogOptions } from 'electron'
import { PROJECT_EXTENSION } from '@/core/project/schema'
import type { DesktopService } from '@/host/contract'
import type { GameCommand } from '@/host/play-contract'
import type { ChosenFiles } from './chosen-files'
import type { StartFolders } from './start-folders'

const PROJECTS = { name: 'Puzzlewright projects', extensions: [PROJECT_EXTENSION] }
const ALL_FILES = { name: 'All files', extensions: ['*'] }

export const OPEN_PROJECT: OpenDialogOptions = {
  title: 'Open a project',
  filters: [PROJECTS, ALL_FILES],
  properties: ['openFile'],
}

const OPEN_ONE: Readonly<Record<'open' | 'template' | 'program', OpenDialogOptions>> = {
  open: OPEN_PROJECT,
  template: {
    title: 'Choose a template',
    filters: [{ name: 'Liquid templates', extensions: ['liquid'] }, ALL_FILES],
    properties: ['openFile'],
  },
  program: { title: "Choose the game's program", properties: ['openFile'] },
}

/** Asked by the system's own dialog, which a page can neither answer nor cover. */
export async function approveCommand(window: BrowserWindow, { program, args }: GameCommand): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'question',
    message: 'Let Play in my game start this program?',
    detail: [program, ...args].join('\n'),
    buttons: ['Allow', 'Cancel'],
    cancelId: 1,
  })
  return response === 0
}

type Modally = <Result>(show: () => Promise<Result>) => Promise<Result>

export function fileDialogs(
  window: BrowserWindow,
  chosen: ChosenFiles,
  folders: StartFolders,
  modally: Modally,
): Pick<DesktopService, 'chooseFiles' | 'chooseSaveTarget' | 'chooseFolder'> {
  const choose = async (options: OpenDialogOptions): Promise<string[]> => {
    const { canceled, filePaths } = await modally(() => dialog.showOpenDialog(window, options))
    return canceled ? [] : filePaths
  }
  return {
    async chooseFiles({ purpose }): Promise<string[]> {
      const options: OpenDialogOptions =
        purpose !== 'import'
          ? { ...OPEN_ONE[purpose], defaultPath: await folders.forProject() }
          : {
              title: 'Import',
              buttonLabel: 'Import',
              defaultPath: await folders.forImport(),
              properties: ['openFile', 'multiSelections'],
            }
      const filePaths = await choose(options)
      if (purpose === 'import' && filePaths[0]) await folders.rememberImport(dirname(filePaths[0]))
      return filePaths.map((path) => chosen.add(path))
    },
    async chooseSaveTarget({ suggested, extension }): ReturnType<DesktopService['chooseSaveTarget']> {
      const isProject = extension === PROJECT_EXTENSION
      const defaultPath = resolve(await folders.forProject(), suggested)
      const { canceled, filePath } = await modally(() =>
        dialog.showSaveDialog(window, {
          title: isProject ? 'Save the project' : extension === 'liquid' ? 'Save the template' : 'Export',
          defaultPath,
          filters: [isProject ? PROJECTS : { name: extension.toUpperCase(), extensions: [extension] }],
          properties: ['createDirectory', 'showOverwriteConfirmation'],
        }),
      )
      if (canceled || !filePath) return undefined
      // Linux's dialog does not add the extension, so it has not confirmed overwriting the name that will be used.
      const isComplete = filePath.toLowerCase().endsWith(`.${extension}`)
      return { path: chosen.add(isComplete ? filePath : `${filePath}.${extension}`), overwrite: isComplete }
    },
    async chooseFolder({ suggested }): Promise<string | undefined> {
      const defaultPath = suggested ?? (await folders.forProject())
      const options: OpenDialogOptions = {
        title: 'Choose a folder',
        defaultPath,
        properties: ['openDirectory', 'createDirectory'],
      }
      const [path] = await choose(options)
      return path && chosen.add(path)
    },
  }
}
