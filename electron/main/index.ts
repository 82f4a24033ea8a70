import { app, type BrowserWindow, ipcMain, Menu, nativeTheme } from 'electron'
import { CALL_CHANNEL } from '@/host/channels'
import { desktopCalls, fileCalls, type Preferences } from '@/host/contract'
import { dispatcherFor } from '@/host/dispatch'
import { createFileService } from '../files/service'
import { UserDataFile, userDataFolder } from '../files/user-data'
import { STARTED_MESSAGE } from '../started'
import { ChosenFiles } from './chosen-files'
import { CloseGuard } from './close-guard'
import { createDesktopService } from './desktop-service'
import { createWindow, isEditorPage, loadEditor, registerScheme, tell } from './window'

const chosen = new ChosenFiles()
const userData = new UserDataFile(userDataFolder())
let firstFile = fileArgument()
let window: BrowserWindow | undefined

function fileArgument(): string | undefined {
  const words = process.argv.slice(1).filter((word, at, all) => !word.startsWith('-') && all[at - 1] !== '-r')
  // Unpackaged, the first word is the app's own folder.
  const file = words[process.defaultApp ? 1 : 0]
  return file && chosen.add(file)
}

/** The one way in from the renderer. */
function openGateway(editor: BrowserWindow): void {
  const files = createFileService(chosen, userData, firstFile)
  const dispatch = dispatcherFor(
    { ...fileCalls, ...desktopCalls },
    {
      ...files,
      ...createDesktopService(editor, chosen, new CloseGuard(editor)),
      setPreferences(preferences: Preferences) {
        nativeTheme.themeSource = preferences.theme
        return files.setPreferences(preferences)
      },
    },
  )
  ipcMain.handle(CALL_CHANNEL, (event, name: unknown, input: unknown) =>
    event.sender === editor.webContents && isEditorPage(event.senderFrame?.url)
      ? dispatch(name, input)
      : { error: 'Only the editor may call the host.' },
  )
}

async function start(): Promise<void> {
  const [{ preferences }] = await Promise.all([userData.read(), app.whenReady()])
  nativeTheme.themeSource = preferences.theme
  window = createWindow()
  openGateway(window)
  await loadEditor(window)
  console.log(STARTED_MESSAGE)
}

app.setPath('userData', userDataFolder())
registerScheme()
Menu.setApplicationMenu(null)
app.on('open-file', (event, path) => {
  event.preventDefault()
  if (window) tell(window, { type: 'open-file', path: chosen.add(path) })
  else firstFile = chosen.add(path)
})
app.on('window-all-closed', () => void userData.settled().then(() => app.quit()))
start().catch((error: unknown) => {
  console.error(error)
  app.exit(1)
})
