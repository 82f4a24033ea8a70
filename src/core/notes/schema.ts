import { z } from 'zod'
import { flag, id, NOT_A_LIST, NOT_AN_OBJECT, text } from '../project/fields'

/** From the least finished to the most. */
export const STATUSES = ['idea', 'review', 'final'] as const

export const statusSchema = z.enum(STATUSES, 'must be "idea", "review" or "final"').optional()

const remark = { id, author: text.default(''), time: text.default(''), text }

const noteSchema = z.looseObject(
  {
    ...remark,
    resolved: flag.default(false),
    replies: z.array(z.looseObject(remark, NOT_AN_OBJECT), NOT_A_LIST).default([]),
  },
  NOT_AN_OBJECT,
)

export const notesSchema = z.array(noteSchema, NOT_A_LIST).default([])

export type Status = (typeof STATUSES)[number]
export type Note = z.output<typeof noteSchema>
