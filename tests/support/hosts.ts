import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { _electron } from '@playwright/test'
import { sandboxArguments } from '../../scripts/lib/electron.mjs'
import { openSession } from './chromium'

export const ROOT = resolve(import.meta.dirname, '../..')
export const CLI = join(ROOT, 'out/main/cli.cjs')

// Both hosts offer the tests the same things: a page, menus, file dialogs, the clipboard and a way to close.

export async function launchElectron({ folder, data, file, flags = [], scale = 1, switches = [] }) {
  const app = await _electron.launch({
    executablePath: process.env.PUZZLEWRIGHT_ELECTRON,
    args: [
      ...sandboxArguments(),
      ...switches,
      `--force-device-scale-factor=${scale}`,
      ROOT,
      ...(file ? [file] : []),
      ...flags,
    ],
    cwd: folder,
    env: { ...process.env, PUZZLEWRIGHT_DATA: data },
  })
  const child = app.process()
  const page = await app.firstWindow()
  // A small screen, as a hosted runner has, would leave the board too little room.
  await app.evaluate(({ BrowserWindow, screen }) => {
    if (screen.getPrimaryDisplay().workArea.width < 1440) BrowserWindow.getAllWindows()[0].setSize(1440, 900)
  })
  return {
    page,
    app,
    async menu(...labels) {
      const click = () =>
        app.evaluate(({ Menu }, path) => {
          const item = path.reduce(
            (parent, label) => parent?.submenu?.items.find((entry) => entry.label.replace(/&(.)/g, '$1') === label),
            { submenu: Menu.getApplicationMenu() },
          )
          if (item?.enabled) item.click()
          return item?.enabled
        }, labels)
      // The native menu follows the editor after a short delay.
      for (let tries = 0; !(await click()); tries++) {
        if (tries > 100) throw new Error(`No enabled menu item ${labels.join(' > ')}`)
        await page.waitForTimeout(50)
      }
    },
    /** The system's dialog is the one thing that cannot be driven, so its answer is supplied. */
    async chooseFile(name, openDialog) {
      await app.evaluate(
        ({ dialog }, path) => {
          dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] })
          dialog.showSaveDialog = async () => ({ canceled: false, filePath: path })
        },
        resolve(folder, name),
      )
      await openDialog()
    },
    readClipboard: () => app.evaluate(({ clipboard }) => clipboard.readText()),
    writeClipboard: (text) => app.evaluate(({ clipboard }, value) => clipboard.writeText(value), text),
    requestClose: () =>
      app.evaluate(({ BrowserWindow }) => void setImmediate(() => BrowserWindow.getAllWindows()[0].close())),
    resize: (width, height) =>
      app.evaluate(
        ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setContentSize(...size),
        [width, height],
      ),
    async kill() {
      const exited = once(child, 'exit')
      child.kill('SIGKILL')
      await exited
    },
    async stop() {
      if (child.exitCode !== null || child.signalCode !== null) return
      const exited = once(child, 'exit')
      await app.evaluate(({ app: electron }) => electron.exit(0)).catch(() => undefined)
      await exited
    },
  }
}

export async function launchBrowser({ folder, data, file, flags = [], scale = 1 }) {
  const server = spawn(process.execPath, [CLI, 'open', '--browser', ...(file ? [file] : []), ...flags], {
    cwd: folder,
    env: { ...process.env, PUZZLEWRIGHT_DATA: data },
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const [line] = await once(createInterface(server.stdout), 'line')
  const { context, close } = await openSession({
    viewport: { width: 1440, height: 900 },
    deviceScaleFactor: scale,
    permissions: ['clipboard-read', 'clipboard-write'],
  })
  const page = await context.newPage()
  await page.goto(/http\S+/.exec(line)[0])
  // Sessions share the clipboard, and what an earlier one copied could pass for this one's.
  await page.evaluate(() => navigator.clipboard.writeText(''))
  return {
    page,
    server,
    async menu(...labels) {
      for (const label of labels)
        await page.locator('[role^=menuitem]').getByText(label, { exact: true }).last().click()
    },
    async chooseFile(name, openDialog) {
      await openDialog()
      await page.locator('.files_browser').getByText(/^In /).filter({ hasNotText: '…' }).waitFor()
      await page.getByLabel(/^(File|Folder) name$/).fill(name)
      await page.keyboard.press('Enter')
    },
    readClipboard: () => page.evaluate(() => navigator.clipboard.readText()),
    writeClipboard: (text) => page.evaluate((value) => navigator.clipboard.writeText(value), text),
    requestClose: () => page.close({ runBeforeUnload: true }),
    resize: (width, height) => page.setViewportSize({ width, height }),
    async kill() {
      const exited = once(server, 'exit')
      page.removeAllListeners('console')
      server.kill('SIGKILL')
      await exited
      await close()
    },
    async stop() {
      await close()
      server.kill()
    },
  }
}
