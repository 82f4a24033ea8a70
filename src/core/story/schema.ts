import { z } from 'zod'
import { flag, NOT_AN_OBJECT, names, text } from '../project/fields'

/** Marks a game flag that was drawn on the chart. It is set as soon as its prerequisites are. */
export const boxSchema = z.looseObject(
  {
    // A join stands for all or any of the things that one level needs.
    type: z.enum(['join', 'item', 'clue'], 'must be "join", "item" or "clue"'),
    name: text.optional(),
    text: text.optional(),
    // The ids of the levels that a clue helps with.
    explains: names.optional(),
    // It is one of several entries with one prerequisite each, which merge one by one.
    any: flag.optional(),
  },
  NOT_AN_OBJECT,
)

export type FlagBox = Readonly<z.output<typeof boxSchema>>
