import type { z } from 'zod'
import { type Level, levelSchema } from '@/core/project/schema'

export type NewId = () => string

/** A level as a project file would hold it. */
export type Written = Pick<z.input<typeof levelSchema>, 'name' | 'kind' | 'board'> &
  Partial<z.input<typeof levelSchema>>

export function levelFrom(newId: NewId, written: Written): Level {
  return levelSchema.parse({ ...written, id: newId() })
}
