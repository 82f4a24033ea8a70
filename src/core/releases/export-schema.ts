import { z } from 'zod'

/** A level is one line: its fingerprints, its id with any spaces escaped, and its name. */
export const contentsSchema = z.array(
  z.object({ id: z.string(), name: z.string(), gate: z.number(), levels: z.array(z.string()) }),
)
export type Contents = z.output<typeof contentsSchema>

export const exportChangesSchema = z.object({
  sentence: z.string(),
  levels: z.array(z.object({ level: z.string(), name: z.string(), change: z.string(), pack: z.string().optional() })),
})
export type ExportChanges = z.output<typeof exportChangesSchema>
