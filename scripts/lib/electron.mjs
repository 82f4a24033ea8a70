import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'

const DOWNLOAD_LIMIT_MILLISECONDS = 10 * 60_000

/**
 * The path of the Electron binary, or nothing if it cannot be had. The package downloads it on first use.
 * @param {string} root
 * @returns {string | undefined}
 */
export function findElectron(root) {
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
