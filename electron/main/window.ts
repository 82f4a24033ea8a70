import { join } from 'node:path'
import type { Rectangle } from 'electron'
import { app, BrowserWindow, nativeTheme, protocol, session } from 'electron'
import { EVENT_CHANNEL } from '@/host/channels'
import type { DesktopEvent } from '@/host/contract'
import { readAsset } from '../files/assets'

const SCHEME = 'puzzlewright'
const PAGE = `${(!app.isPackaged && process.env.ELECTRON_RENDERER_URL) || `${SCHEME}://editor`}/`
export const PRINT_PAGE = `${PAGE}print.html`

/** The spell checker would download dictionaries. */
export const PROTECTIONS = { sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false }

/** Must run before the app is ready. With a scheme of its own, the page gets none of the powers of `file:`. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

export function isEditorPage(url: string | undefined): boolean {
  return url === PAGE
}

export function prepareSession(): void {
  protocol.handle(SCHEME, async (request) => {
    const asset = await readAsset(join(__dirname, '../renderer'), new URL(request.url).pathname)
    return asset
      ? new Response(new Uint8Array(asset.body), { headers: asset.headers })
      : new Response(null, { status: 404 })
  })
  session.defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  session.defaultSession.setPermissionCheckHandler(() => false)
}

export function createWindow(bounds: Rectangle): BrowserWindow {
  const window = new BrowserWindow({
    ...bounds,
    minWidth: 900,
    minHeight: 560,
    title: 'Puzzlewright',
    // Windows and macOS take it from the program's file.
    ...(process.platform === 'linux' && { icon: join(__dirname, '../../resources/icon.png') }),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#15161b' : '#eceef3',
    webPreferences: { ...PROTECTIONS, preload: join(__dirname, '../preload/index.cjs') },
  })
  confine(window)
  return window
}

export function confine({ webContents }: BrowserWindow): void {
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }))
  webContents.on('will-navigate', (event) => event.preventDefault())
}

export function loadEditor(window: BrowserWindow): Promise<void> {
  return window.loadURL(PAGE)
}

export function tell(window: BrowserWindow, event: DesktopEvent): void {
  window.webContents.send(EVENT_CHANNEL, event)
}
