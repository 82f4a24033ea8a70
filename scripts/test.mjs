import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { findHosts } from './lib/hosts.mjs'
import { build, install, npm, npx, run } from './lib/tasks.mjs'

const proven = mkdtempSync(join(tmpdir(), 'puzzlewright-proven-'))
process.on('exit', () => rmSync(proven, { recursive: true, force: true }))
process.env.PUZZLEWRIGHT_PROVEN = proven

/** Fills the caches that both test runners start from. The two commands keep different verdicts. */
function proveSample() {
  console.error('Proving the sample…')
  const env = { ...process.env, PUZZLEWRIGHT_DATA: proven }
  run(process.execPath, ['out/main/cli.cjs', 'check', 'resources/sample.puzzles'], { env })
  run(process.execPath, ['out/main/cli.cjs', 'solve', 'resources/sample.puzzles'], {
    env,
    stdio: ['ignore', 'ignore', 'inherit'],
  })
}

install()
const hosts = findHosts()
npm(['run', 'typecheck'])
npm(['run', 'lint'])
build()
proveSample()
npx(['vitest', 'run'])
hosts.runNode(['node_modules/@playwright/test/cli.js', 'test'])
