import { z } from 'zod'
import { id, type Known, NOT_A_LIST, NOT_AN_OBJECT, text } from '../project/fields'
import { type KeptDeal, keptFields } from './kept-schema'

// A studio may keep something else under "name", so only text counts as one.
const name = z.unknown().optional()

// Times are kept as they were written, since the start time's spelling is part of the seed.
const memberSchema = z.looseObject({ sessionId: id, name, joinedAt: text.default('') }, NOT_AN_OBJECT)

const start = { startedAt: text.default(''), members: z.array(memberSchema, NOT_A_LIST).default([]) }

/** A team that the file holds by itself, with no id. It comes first among the project's teams. */
export const soleTeamSchema = z.looseObject(
  { name, code: text.default('TEAM01'), ...start, ...keptFields },
  NOT_AN_OBJECT,
)

export const teamSchema = z.looseObject({ id, name, code: text, ...start, ...keptFields }, NOT_AN_OBJECT)

export type Member = Known<typeof memberSchema>
export type Team = Omit<Known<typeof teamSchema>, 'members' | keyof KeptDeal> &
  KeptDeal & { readonly members: readonly Member[] }
