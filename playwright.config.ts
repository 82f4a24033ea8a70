import { availableParallelism } from 'node:os'
import { defineConfig } from '@playwright/test'
import { hasVirtualDisplays } from './tests/support/display'

// `npm test` finds the hosts and names them here.
const { PUZZLEWRIGHT_ELECTRON: electron, PUZZLEWRIGHT_BROWSER: browser } = process.env
const projects = [
  ...(electron ? [{ name: 'electron' }] : []),
  // Beside Electron, the browser repeats only the tests of what the two hosts do differently.
  ...(browser ? [{ name: 'browser', grep: electron ? /@hosts/ : undefined }] : []),
]
if (projects.length === 0)
  throw new Error('Run `npm test`, or set PUZZLEWRIGHT_ELECTRON or PUZZLEWRIGHT_BROWSER to a binary.')

export default defineConfig({
  testDir: 'tests/e2e',
  globalSetup: ['./tests/support/data-folder.ts', './tests/support/compile-cache.ts'],
  // The longest tests go first, so that the workers finish together.
  projects: [{ name: 'package', testDir: 'tests/package', timeout: 900_000, expect: { timeout: 90_000 } }, ...projects],
  fullyParallel: true,
  // Windows on one display share the focus and the clipboard, so there is one worker unless each can have its own.
  // The two more than there are cores use the time that the others spend waiting.
  workers: !electron || hasVirtualDisplays() ? Math.min(availableParallelism() + 2, 8) : 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: 'list',
})
