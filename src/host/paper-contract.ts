import { z } from 'zod'
import { nothing, path } from './fields'

export const paperSchema = z.enum(['A4', 'Letter'])
export type Paper = z.output<typeof paperSchema>

/** Both calls that write answer false if the file exists and they were not told to replace it. */
const target = z.object({ path, overwrite: z.boolean() })

export const pictureCalls = {
  savePicture: { input: target.extend({ base64: z.string() }), output: z.boolean() },
}

/** They print the page as its print styles lay it out. */
export const printCalls = {
  savePdf: { input: target.extend({ paper: paperSchema }), output: z.boolean() },
  /** Opens the system's dialog, and answers once that has closed. */
  print: { input: z.object({ paper: paperSchema }), output: nothing },
}
