import { z } from 'zod'
import { id, NOT_A_LIST, NOT_AN_OBJECT, text } from '../project/fields'

const releaseSchema = z.looseObject({ id, name: text }, NOT_AN_OBJECT)

export const releasesSchema = z.array(releaseSchema, NOT_A_LIST).default([])
