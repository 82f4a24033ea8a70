import { z } from 'zod'
import { NOT_AN_OBJECT } from '../project/fields'

/** A level's figures from the studio's players, by the name of each measure. */
export const analyticsSchema = z.record(z.string(), z.number('must be a number'), NOT_AN_OBJECT).default({})
