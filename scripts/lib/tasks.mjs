import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

// These scripts run before anything is installed, and on every system, so they use Node alone and no shell.

export const root = fileURLToPath(new URL('../..', import.meta.url))

export function fail(message) {
  console.error(message)
  process.exit(1)
}

/** Runs a program, and ends the script with its status if it fails. */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options })
  if (error) fail(`${program} could not be run: ${error.message}`)
  if (status !== 0) process.exit(status ?? 1)
}

export function npm(args, options) {
  const cli = process.env.npm_execpath
  if (cli?.endsWith('npm-cli.js')) run(process.execPath, [cli, ...args], options)
  else run('npm', args, { shell: process.platform === 'win32', ...options })
}

export function npx(args, options) {
  npm(['exec', '--no', '--', ...args], options)
}

/** Installs the dependencies, unless those of this very lock file are there already. */
export function install() {
  const [major, minor] = process.versions.node.split('.').map(Number)
  if (major < 20 || (major === 20 && minor < 19))
    fail(`Puzzlewright needs Node 20.19 or later. This is ${process.version}.`)
  const stamp = join(root, 'node_modules', '.installed-lock')
  const wanted = createHash('sha256')
    .update(readFileSync(join(root, 'package-lock.json')))
    .digest('hex')
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return
  console.error('Installing dependencies…')
  // No dependency needs a script, and ours would build. A global install hands its settings down, so they are undone.
  npm([
    'ci',
    '--include=dev',
    '--ignore-scripts',
    '--global=false',
    '--location=project',
    `--prefix=${root}`,
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  ])
  writeFileSync(stamp, wanted)
}

export function build() {
  // Not on standard output, where `npm pack` puts the name of its file.
  console.error('Building…')
  npm(['run', '--silent', 'build'])
}
