import { z } from 'zod'
import { id, NOT_A_LIST, text, whole } from '../project/fields'

export const releaseSchema = z.looseObject({
  id,
  name: text,
  // In milliseconds since 1970. It gives the order, since a merge may put two people's releases either way round.
  time: whole,
  // The id of the release that this one's runs refer to.
  base: id.optional(),
  // Of all its lines, with the runs written out.
  shippedHash: text,
  // Each is a line of its own, or a run of the base's lines as a start and a count.
  shippedLines: z.array(z.union([text, z.tuple([whole, whole])])),
})

export type StoredRelease = z.output<typeof releaseSchema>

const isOurs = (item: unknown): boolean =>
  typeof item === 'object' && item !== null && ('shippedHash' in item || 'shippedLines' in item)

/**
 * A release is read only when it is needed, so a damaged one never keeps a project from opening. A list with nothing like
 * a release in it is a studio's own.
 */
export const releasesSchema = z
  .array(z.unknown(), NOT_A_LIST)
  .refine((items) => items.length === 0 || items.some(isOurs), 'must be a list of releases')
  .default([])
