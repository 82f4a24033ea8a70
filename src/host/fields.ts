import { z } from 'zod'

export const path = z.string().min(1).max(4096)
export const nothing = z.undefined()

/** Part of a file's name, so it can hold nothing that leads out of its folder. */
export const slug = z.string().regex(/^[a-z0-9-]{1,64}$/)
