import { existsSync } from 'node:fs'
import { writeAtomically } from './write'

/** Returns false, without making the bytes, if that would replace a file unasked. */
export async function writeChosen(path: string, overwrite: boolean, make: () => Promise<Uint8Array>): Promise<boolean> {
  if (!overwrite && existsSync(path)) return false
  await writeAtomically(path, await make())
  return true
}
