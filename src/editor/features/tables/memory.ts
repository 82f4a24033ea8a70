import { useEffect } from 'react'
import { z } from 'zod'
import { unlessThrown } from '@/core/text/input-error'
import { reportingFaults } from '@/editor/document/dialogs'
import { useDocument } from '@/editor/document/document'
import { projectStore } from '@/editor/document/stores'
import { gameFolder, readStored } from '@/editor/runs/stored'
import { mappingSchema } from '@/formats/tables/analytics-mapping'
import { files } from '@/host/client'

const FILE = 'analytics'

const memorySchema = z.object({
  /** Of the last import. */
  mapping: mappingSchema.optional(),
  /** By measure, where the designer has said. */
  directions: z.array(z.tuple([z.string(), z.enum(['harder', 'easier', 'neither'])])).default([]),
})

type Memory = z.output<typeof memorySchema>

/** The designer's choices about this project's analytics, which are kept with their data. */
const useStore = projectStore<Memory | undefined>(undefined)

async function load(): Promise<void> {
  const { key } = useDocument.getState()
  // Without it, the mapping is only guessed again.
  const stored = (await readStored().catch(() => [])).find(({ name }) => name === FILE)
  const memory = unlessThrown(() => memorySchema.parse(JSON.parse(stored?.text ?? '')))
  if (useDocument.getState().key === key) useStore.setState((now) => now ?? memory ?? { directions: [] }, true)
}

/** Undefined until it has been read. */
export function useMemory(): Memory | undefined {
  const memory = useStore()
  useEffect(() => {
    if (!memory) void load()
  }, [memory])
  return memory
}

export async function remember(changes: Partial<Memory>): Promise<void> {
  const memory = { directions: [], ...useStore.getState(), ...changes }
  useStore.setState(memory, true)
  await reportingFaults('The choice was not stored', () =>
    files.writeGameFile({ game: gameFolder(), name: FILE, text: JSON.stringify(memory) }),
  )
}

/** What the Analytics page shows. */
export const useCharted = projectStore<{ readonly measure?: string; readonly reference?: string }>({})
