import { z } from 'zod'
import { BAD_ROWS, MAX_SIDE, rowsSchema } from '../shared/sliding/rows'

export const COLOURS = ['red', 'blue', 'yellow', 'green', 'purple', 'orange', 'pink', 'teal'] as const
/** In the order of `DIRECTIONS`. */
export const SIDES = ['right', 'bottom', 'left', 'top'] as const
export const MAX_LAYERS = 3
export const MAX_COUNT = 99

const BAD_COLOUR = `A colour is one of ${COLOURS.join(', ')}.`
const BAD_LAYERS = `A block needs "colours": a list of 1 to ${MAX_LAYERS} colours, the outermost first.`
const BAD_BLOCKS = 'The board needs "blocks": the colours of each block, by its letter.'
const BAD_GATES = 'The board needs "gates": a list, each with a "colour", a "side", "x", "y" and a "length".'

const colour = z.enum(COLOURS, BAD_COLOUR)
const whole = (least: number, most: number, name: string): z.ZodInt => {
  const error = `"${name}" must be a whole number from ${least} to ${most}.`
  return z.int(error).min(least, error).max(most, error)
}

const blockSchema = z.looseObject(
  {
    /** The outermost first. */
    colours: z.array(colour, BAD_LAYERS).min(1, BAD_LAYERS).max(MAX_LAYERS, BAD_LAYERS),
    axis: z.enum(['horizontal', 'vertical'], '"axis" must be "horizontal" or "vertical".').optional(),
    /** It cannot move until this many blocks have left. */
    ice: whole(0, MAX_COUNT, 'ice').optional(),
    /** It cannot move until this many blocks with a key have left. */
    lock: whole(0, MAX_COUNT, 'lock').optional(),
    key: z.boolean('"key" must be true or false.').optional(),
  },
  BAD_LAYERS,
)

/** It lies along that side of `length` floor cells, which run right or down from `x` and `y`. */
const gateSchema = z.looseObject(
  {
    colour,
    side: z.enum(SIDES, `A gate's "side" is one of ${SIDES.join(', ')}.`),
    x: whole(0, MAX_SIDE - 1, 'x'),
    y: whole(0, MAX_SIDE - 1, 'y'),
    length: whole(1, MAX_SIDE, 'length'),
  },
  BAD_GATES,
)

export const boardSchema = z.looseObject(
  {
    rows: rowsSchema,
    blocks: z.record(z.string(), blockSchema, BAD_BLOCKS),
    gates: z
      .array(gateSchema, BAD_GATES)
      .max(4 * MAX_SIDE * MAX_SIDE, 'The board has more gates than its rim can hold.'),
  },
  BAD_ROWS,
)

export type Board = z.output<typeof boardSchema>
export type StoredBlock = z.output<typeof blockSchema>
export type Gate = z.output<typeof gateSchema>
export type Colour = (typeof COLOURS)[number]
export type Side = (typeof SIDES)[number]
