import { z } from 'zod'
import { type Known, NOT_A_LIST, NOT_AN_OBJECT, names, text } from '../project/fields'

const holdingSchema = z.looseObject({ object: text, puzzle: text, players: names }, NOT_AN_OBJECT)

// A list with no keys merges whole, so two deals are never mixed.
const holdings = z.array(holdingSchema, NOT_A_LIST).optional()

/** What a team stores of its balanced deal. */
export const keptFields = {
  // The deal that a new one stays as close to as it can.
  keptDeal: holdings,
  // The deal that the players were last told, if the kept one has moved on from it.
  toldDeal: holdings,
}

/** The players who have one puzzle at one object, all by id. */
export type Holding = Known<typeof holdingSchema>

export type KeptDeal = { readonly [Key in keyof typeof keptFields]?: readonly Holding[] }
