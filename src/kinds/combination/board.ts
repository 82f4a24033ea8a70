import { z } from 'zod'

export const MAX_DIALS = 12
export const MAX_VALUES = 100

const BAD_DIALS = `The board needs "dials": a list of up to ${MAX_DIALS} dials.`
const BAD_VALUES = `Each dial needs "values": a list of up to ${MAX_VALUES} names, in quotes.`
const BAD_SOLUTION = 'The board needs "solution": a list with the name of one value for each dial, in quotes.'

const dialSchema = z.looseObject(
  { values: z.array(z.string(BAD_VALUES), BAD_VALUES).max(MAX_VALUES, BAD_VALUES) },
  BAD_VALUES,
)

export const boardSchema = z.looseObject(
  {
    dials: z.array(dialSchema, BAD_DIALS).max(MAX_DIALS, BAD_DIALS),
    solution: z.array(z.string(BAD_SOLUTION), BAD_SOLUTION),
  },
  BAD_DIALS,
)

export type Board = z.output<typeof boardSchema>

/** Equal for two spellings of one value. */
export function valueKey(value: string): string {
  return value.toLowerCase()
}

/** Where the answer is on each dial, or -1 where it is not. */
export function answerPositions({ dials, solution }: Board): number[] {
  const keys = solution.map(valueKey)
  return dials.map(({ values }, dial) => values.findIndex((value) => valueKey(value) === keys[dial]))
}
