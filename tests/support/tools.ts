import { spawnSync } from 'node:child_process'

/** Whether a program is on the PATH. One that PUZZLEWRIGHT_TOOLS lists must be, so that CI cannot skip its tests. */
export function hasTool(name) {
  const isThere = spawnSync(name, ['--version']).status === 0
  if (!isThere && process.env.PUZZLEWRIGHT_TOOLS?.split(',').includes(name))
    throw new Error(`${name} is not on the PATH.`)
  return isThere
}
