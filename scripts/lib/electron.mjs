import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'

const DOWNLOAD_LIMIT_MILLISECONDS = 10 * 60_000

/**
 * The path of the Electron binary, or nothing if it cannot be had. The package downloads it on first use.
 * @param {string} root
 * @returns {string | undefined}
 */
export function findElectron(root) {
  const electronPackage = join(root, 'node_modules', 'electron')
  const mustDownload =
    existsSync(electronPackage) &&
    !existsSync(join(electronPackage, 'dist')) &&
    !process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (mustDownload) console.error('Downloading Electron, which can take a few minutes…')
  const { status, stdout } = spawnSync(process.execPath, ['--print', "require('electron')"], {
    cwd: root,
    encoding: 'utf8',
    timeout: DOWNLOAD_LIMIT_MILLISECONDS,
  })
  const path = status === 0 ? stdout.trim().split('\n').at(-1) : undefined
  return path && existsSync(path) ? path : undefined
}

/**
 * Chromium refuses to run as root with its sandbox on. Every other user keeps it.
 * @returns {string[]}
 */
export function sandboxArguments() {
  return process.getuid?.() === 0 ? ['--no-sandbox'] : []
}
