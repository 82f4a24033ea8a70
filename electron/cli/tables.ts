import type { Kind } from '@/core/kind'
import type { Level } from '@/core/project/schema'
import { readPlayable } from '@/core/proof'
import { kinds } from '@/kinds/rules'
import { UserDataFile, userDataFolder } from '../files/user-data'

const installed = new Set<Kind>()

/** A command waits for the tables, so that its verdicts are the same on every machine. */
export async function prepareTables(kind: Kind, board: unknown): Promise<void> {
  const { tables } = kind
  if (installed.has(kind) || !tables?.areNeededFor(board)) return
  installed.add(kind)
  const { cache } = new UserDataFile(userDataFolder())
  let bytes: Uint8Array | undefined = await cache.read(tables.name)
  if (!bytes) {
    if (process.stderr.isTTY) console.error(`Building the solver's tables for "${kind.label}", which happens once…`)
    bytes = tables.build(() => undefined)
    await cache.write(tables.name, bytes)
  }
  tables.install(bytes)
}

export async function prepareTablesFor(levels: readonly Level[]): Promise<void> {
  for (const level of levels.filter(({ kind }) => kinds.get(kind)?.tables)) {
    const reading = readPlayable(level, kinds)
    if (reading.type === 'read') await prepareTables(reading.kind, reading.board)
  }
}
