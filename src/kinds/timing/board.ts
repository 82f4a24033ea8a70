import { z } from 'zod'
import { timesSchema, toleranceSchema } from '@/core/devices/rhythm'

/** The pad is a keypad with this one key. */
export const PAD = 0

export const boardSchema = z.looseObject(
  { beats: timesSchema('beats'), tolerance: toleranceSchema },
  'A rhythm pad needs "beats" and a "tolerance", in seconds.',
)

export type Board = z.output<typeof boardSchema>
