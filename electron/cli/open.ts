import { existsSync } from 'node:fs'
import { realpath } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { readSource } from '@/formats/import'
import { loadReaders } from '@/formats/pack-file'
import { nameEncoding } from '../files/undecoded'
import { UserDataFile, userDataFolder } from '../files/user-data'
import { serve } from '../serve/server'
import { runDesktopApp } from './desktop-app'
import { type EncodingOption, readInput } from './input'
import { report } from './shared'

interface OpenOptions extends EncodingOption {
  readonly browser?: boolean
  readonly folder?: string
  readonly allowRun?: boolean
  readonly json?: boolean
}

export async function open(given: string | undefined, options: OpenOptions): Promise<void> {
  // Read first, so that a bad file is reported here and not in a window.
  if (given !== undefined) {
    const source = await readInput(given, options)
    await loadReaders(source)
    readSource(source)
  }
  const file = given && (await realpath(given))
  const root = join(__dirname, '../..')
  // The npm package comes without Electron.
  if (!options.browser && existsSync(join(root, 'node_modules', 'electron'))) {
    const failure = await runDesktopApp(root, file, options.encoding)
    if (!failure) return
    console.error(`${failure}\nServing the same editor to your browser instead.`)
  }
  if (file) nameEncoding(file, options.encoding)
  const { url, folder } = await serve({
    assets: join(__dirname, '../renderer'),
    folder: options.folder ?? (file ? dirname(file) : process.cwd()),
    file,
    mayRunPrograms: options.allowRun,
    userData: new UserDataFile(userDataFolder()),
  })
  report(options, { url, folder }, [
    `Puzzlewright is at ${url}`,
    `It can use the files in ${folder}. Press Ctrl+C to stop.`,
  ])
  if (process.stdout.isTTY) await showInBrowser(url)
}

async function showInBrowser(url: string): Promise<void> {
  const { default: openUrl } = await import('open')
  // The address has been printed, so failing to open a browser is not an error.
  const browser = await openUrl(url).catch(() => undefined)
  browser?.on('error', () => undefined)
}
