import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { findElectron, sandboxArguments } from './electron.mjs'
import { fail, root, run } from './tasks.mjs'

const BROWSER_COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge']
const WINDOWS_BROWSERS = [
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
  'Chromium/Application/chrome.exe',
]
const MAC_BROWSERS = ['Chromium', 'Google Chrome', 'Microsoft Edge']
const INSTALL_COMMANDS = { darwin: 'brew install --cask google-chrome', win32: 'winget install Google.Chrome' }

function onPath(command) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, command))
    .find(existsSync)
}

function findBrowser() {
  const { PUZZLEWRIGHT_BROWSER, PROGRAMFILES, LOCALAPPDATA } = process.env
  const windowsFolders = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA].filter(Boolean)
  return [
    PUZZLEWRIGHT_BROWSER,
    ...BROWSER_COMMANDS.map(onPath),
    ...MAC_BROWSERS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...windowsFolders.flatMap((folder) => WINDOWS_BROWSERS.map((path) => join(folder, path))),
  ].find((path) => path && existsSync(path))
}

/** The words to put before a command so that it has a display: none, a virtual one, or nothing if none can be had. */
function displayPrefix() {
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return []
  return onPath('xvfb-run') && ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 3200x2000x24']
}

function findWorkingElectron(prefix) {
  const electron = prefix && findElectron(root)
  if (!electron) return undefined
  const [program, ...args] = [...prefix, electron, ...sandboxArguments(), join(root, 'scripts/lib/start-and-quit.cjs')]
  return spawnSync(program, args, { timeout: 60_000 }).status === 0 ? electron : undefined
}

function installChromium() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) {
    const command =
      INSTALL_COMMANDS[process.platform] ??
      (onPath('dnf') ? 'sudo dnf install chromium' : 'sudo apt-get install chromium')
    fail(
      `The end-to-end tests need Electron, Chromium, Chrome or Edge, and none was found. To install one, type:\n  ${command}`,
    )
  }
  console.log('Installing Chromium…')
  run('apt-get', ['update', '-qq'])
  run('apt-get', ['install', '-y', '-qq', 'chromium'], { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } })
  return findBrowser() ?? fail('Chromium was installed, but is not on the PATH.')
}

/**
 * Finds the hosts, and returns a way to run Node with them named in its environment. There is at least one, and there
 * are all those that PUZZLEWRIGHT_HOSTS lists.
 */
export function findHosts() {
  const prefix = displayPrefix()
  const electron = findWorkingElectron(prefix)
  const browser = findBrowser() ?? (electron ? undefined : installChromium())
  const hosts = { electron, browser }
  for (const [name, path] of Object.entries(hosts)) {
    console.log(`Host ${name}: ${path ?? 'not available here, so it is not tested'}`)
    if (!path && process.env.PUZZLEWRIGHT_HOSTS?.includes(name)) fail(`PUZZLEWRIGHT_HOSTS asks for the ${name} host.`)
  }
  const env = { ...process.env, PUZZLEWRIGHT_ELECTRON: electron ?? '', PUZZLEWRIGHT_BROWSER: browser ?? '' }
  return {
    runNode(args) {
      const [program, ...rest] = [...(electron ? prefix : []), process.execPath, ...args]
      run(program, rest, { env })
    },
  }
}
