import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'

const fromRoot = (path) => resolve(import.meta.dirname, '../..', path)

/** The tests start the command line hundreds of times, so it is compiled once for all. Returns the clean-up. */
export default function compileCommandLine() {
  const folder = mkdtempSync(join(tmpdir(), 'puzzlewright-code-'))
  const preload = `--require ${JSON.stringify(fromRoot('tests/support/compiled.cjs'))}`
  process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} ${preload}`
  process.env.PUZZLEWRIGHT_COMPILED = folder
  // V8 keeps only the functions that have run, so this is a command that does what most do.
  const command = ['export', fromRoot('tests/fixtures/format-1.puzzles'), '--to', 'json', '--force', '--out', folder]
  spawnSync(process.execPath, [fromRoot('out/main/cli.cjs'), ...command], {
    env: { ...process.env, PUZZLEWRIGHT_COMPILING: '1', PUZZLEWRIGHT_DATA: folder, PUZZLEWRIGHT_THREADS: '1' },
  })
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
}
