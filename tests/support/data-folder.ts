import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** Keeps every process that a run starts out of the user's own data folder. Returns the clean-up. */
export default function redirectDataFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'puzzlewright-data-'))
  // `npm test` has proven the sample, which many tests would otherwise each wait for.
  if (process.env.PUZZLEWRIGHT_PROVEN) cpSync(process.env.PUZZLEWRIGHT_PROVEN, folder, { recursive: true })
  process.env.PUZZLEWRIGHT_DATA = folder
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
}
