import { z } from 'zod'
import { flag, id, type Known, NOT_A_LIST, NOT_AN_OBJECT, text } from '../project/fields'

/** From the least finished to the most. */
export const STATUSES = ['idea', 'review', 'final'] as const

export const statusSchema = z.enum(STATUSES, 'must be "idea", "review" or "final"').optional()

const coordinate = z.int('must be a whole number')

// The time is in ISO 8601, in UTC.
const replySchema = z.looseObject({ id, author: text.default(''), time: text.default(''), text }, NOT_AN_OBJECT)

const haveOwnIds = (items: readonly { readonly id: string }[]): boolean =>
  new Set(items.map((item) => item.id)).size === items.length
const REPEATED = 'must not repeat an id'

const noteSchema = z.looseObject(
  {
    ...replySchema.shape,
    // From 0. It may lie outside a board that has shrunk.
    cell: z.looseObject({ x: coordinate, y: coordinate }, NOT_AN_OBJECT).optional(),
    resolved: flag.default(false),
    replies: z.array(replySchema, NOT_A_LIST).refine(haveOwnIds, REPEATED).default([]),
  },
  NOT_AN_OBJECT,
)

export const notesSchema = z.array(noteSchema, NOT_A_LIST).refine(haveOwnIds, REPEATED).default([])

export type Status = (typeof STATUSES)[number]
export type Note = z.output<typeof noteSchema>
/** What a note and a reply have in common. */
export type Remark = Known<typeof replySchema>
