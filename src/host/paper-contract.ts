import { z } from 'zod'
import { nothing, path } from './fields'

export const paperSchema = z.enum(['A4', 'Letter'])
export type Paper = z.output<typeof paperSchema>

/** Both calls that write answer false if the file exists and they were not told to replace it. */
const target = z.object({ path, overwrite: z.boolean() })

export const pictureCalls = {
  savePicture: { input: target.extend({ base64: z.string() }), output: z.boolean() },
}

/** `html` is the pages with their styles, as the body of a document. */
const printable = z.object({ paper: paperSchema, title: z.string(), html: z.string() })
export type Printable = z.output<typeof printable>

export const printCalls = {
  savePdf: { input: target.extend(printable.shape), output: z.boolean() },
  /** The `savePdf` that is running fails at once, and writes nothing. */
  cancelPdf: { input: nothing, output: nothing },
  /** Answers false if the system's dialog was cancelled. */
  print: { input: printable, output: z.boolean() },
}
