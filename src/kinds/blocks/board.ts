import { z } from 'zod'
import { BAD_ROWS, rowsSchema } from '../shared/sliding/rows'

export const METRICS = ['slide', 'step', 'path'] as const

const BAD_GOAL = '"goal" needs a "piece" letter and whole numbers for "x" and "y".'

const goalSchema = z.looseObject({ piece: z.string(BAD_GOAL), x: z.int(BAD_GOAL), y: z.int(BAD_GOAL) }, BAD_GOAL)

export const boardSchema = z.looseObject(
  {
    rows: rowsSchema,
    /** The letters of the pieces that keep to one axis. Other pieces move freely. */
    horizontal: z.string('"horizontal" must be the letters of pieces.').optional(),
    vertical: z.string('"vertical" must be the letters of pieces.').optional(),
    /** Where the top-left corner of the goal piece's bounding box must arrive, counted from 0. */
    goal: goalSchema.optional(),
    /** The last goal, kept while the board has no goal piece so that it can be restored. */
    formerGoal: goalSchema.optional(),
    metric: z.enum(METRICS, '"metric" must be "slide", "step" or "path".').optional(),
  },
  BAD_ROWS,
)

export type Board = z.output<typeof boardSchema>
export type Metric = (typeof METRICS)[number]
