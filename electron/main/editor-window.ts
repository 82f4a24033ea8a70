import { app, type BrowserWindow, clipboard, nativeTheme } from 'electron'
import { type DesktopService, desktopCalls, type FileService, fileCalls, type Menu } from '@/host/contract'
import { type Dispatch, dispatcherFor } from '@/host/dispatch'
import { resolveLinks } from '../files/paths'
import { createFileService } from '../files/service'
import type { UserDataFile } from '../files/user-data'
import { ChosenFiles } from './chosen-files'
import { CloseGuard } from './close-guard'
import { approveCommand, fileDialogs } from './file-dialogs'
import { printCalls } from './printing'
import { clearSystemRecents } from './recents'
import { StartFolders } from './start-folders'
import { tell } from './window'

/** What a window needs of the app around it. */
export interface Surroundings {
  readonly userData: UserDataFile
  newWindow(): void
  windowWith(realPath: string): EditorWindow | undefined
  refreshMenu(): void
  keepRunning(): void
}

/** One window, its project, and the calls that its page may make. */
export class EditorWindow {
  readonly dispatch: Dispatch
  menus: readonly Menu[] = []
  isInSystemDialog = false
  private isOnWelcome = false
  private readonly chosen = new ChosenFiles()

  /** `file` has its links resolved, so that two names for one project are known as one. */
  constructor(
    readonly window: BrowserWindow,
    public file: string | undefined,
    private readonly around: Surroundings,
  ) {
    this.dispatch = dispatcherFor(
      { ...fileCalls, ...desktopCalls },
      { ...this.fileService(), ...this.desktopService() },
    )
  }

  /** Whether it can take a file without anything being closed. */
  get isEmpty(): boolean {
    return this.isOnWelcome && this.file === undefined
  }

  open(realPath: string): void {
    this.file = realPath
    tell(this.window, { type: 'open-file', path: this.chosen.add(realPath) })
    this.show()
  }

  show(): void {
    if (this.window.isMinimized()) this.window.restore()
    this.window.show()
  }

  private fileService(): FileService {
    const first = this.file && this.chosen.add(this.file)
    const files = createFileService(this.chosen, this.around.userData, first, (command) =>
      approveCommand(this.window, command),
    )
    return {
      ...files,
      setPreferences: (preferences) => {
        nativeTheme.themeSource = preferences.theme
        return files.setPreferences(preferences)
      },
      setOpenFile: async ({ path }) => {
        const recentFiles = await files.setOpenFile({ path })
        this.file = path && (await resolveLinks(path))
        this.window.setRepresentedFilename(path ?? '')
        if (path) app.addRecentDocument(path)
        return recentFiles
      },
      forgetRecentFiles: () => {
        clearSystemRecents(app, process.platform)
        return files.forgetRecentFiles()
      },
    }
  }

  private desktopService(): DesktopService {
    const { window, around } = this
    const guard = new CloseGuard(window, () => around.keepRunning())
    const setInDialog = (isInSystemDialog: boolean): void => {
      this.isInSystemDialog = isInSystemDialog
      around.refreshMenu()
    }
    return {
      ...fileDialogs(window, this.chosen, new StartFolders(around.userData, () => this.file), (show) => {
        setInDialog(true)
        return show().finally(() => setInDialog(false))
      }),
      ...printCalls(window.webContents, this.chosen),
      setMenus: async (menus) => {
        this.menus = menus
        around.refreshMenu()
      },
      setStatus: async ({ isOpen, isModified }) => {
        guard.arm()
        this.isOnWelcome = !isOpen
        window.setDocumentEdited(isModified)
      },
      answerClose: async (mayClose) => void setImmediate(() => guard.answer(mayClose)),
      newWindow: async () => around.newWindow(),
      showIfOpenElsewhere: async ({ path }) => {
        const other = around.windowWith(await resolveLinks(await this.chosen.resolve(path)))
        if (other !== this) other?.show()
        return other !== undefined && other !== this
      },
      editText: async (action) => window.webContents[action](),
      readClipboard: async () => clipboard.readText(),
      writeClipboard: async (text) => clipboard.writeText(text),
    }
  }
}
