import { type BrowserWindow, clipboard, dialog } from 'electron'
import { PROJECT_EXTENSION } from '@/core/project/schema'
import type { DesktopService } from '@/host/contract'
import type { ChosenFiles } from './chosen-files'
import type { CloseGuard } from './close-guard'
import { showMenus } from './menu'
import { tell } from './window'

const PROJECTS = { name: 'Puzzlewright projects', extensions: [PROJECT_EXTENSION] }
const ALL_FILES = { name: 'All files', extensions: ['*'] }

export function createDesktopService(window: BrowserWindow, chosen: ChosenFiles, guard: CloseGuard): DesktopService {
  return {
    async chooseFiles({ purpose }): Promise<string[]> {
      const { canceled, filePaths } = await dialog.showOpenDialog(
        window,
        purpose === 'open'
          ? { title: 'Open a project', filters: [PROJECTS, ALL_FILES], properties: ['openFile'] }
          : { title: 'Import', buttonLabel: 'Import', properties: ['openFile', 'multiSelections'] },
      )
      return canceled ? [] : filePaths.map((path) => chosen.add(path))
    },
    async chooseSaveTarget({ suggested, extension }): ReturnType<DesktopService['chooseSaveTarget']> {
      const isProject = extension === PROJECT_EXTENSION
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        title: isProject ? 'Save the project' : 'Export',
        defaultPath: suggested,
        filters: [isProject ? PROJECTS : { name: extension.toUpperCase(), extensions: [extension] }],
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      })
      if (canceled || !filePath) return undefined
      // Linux does not add the extension, so its dialog has not asked about the name that will be used.
      const isComplete = filePath.toLowerCase().endsWith(`.${extension}`)
      return { path: chosen.add(isComplete ? filePath : `${filePath}.${extension}`), overwrite: isComplete }
    },
    setMenus: async (menus) => showMenus(menus, (id) => tell(window, { type: 'command', id })),
    async setModified(isModified): Promise<void> {
      guard.arm()
      window.setDocumentEdited(isModified)
    },
    allowClose: async () => void setImmediate(() => guard.allow()),
    editText: async (action) => window.webContents[action](),
    readClipboard: async () => clipboard.readText(),
    writeClipboard: async (text) => clipboard.writeText(text),
  }
}
