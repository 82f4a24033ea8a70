import { z } from 'zod'
import { paperSchema } from './paper-contract'

export const preferencesSchema = z.object({
  theme: z.enum(['system', 'light', 'dark']).catch('system'),
  showSolver: z.boolean().catch(true),
  isMuted: z.boolean().catch(false),
  /** Signs this user's notes. */
  author: z.string().optional().catch(undefined),
  exportsTestCases: z.boolean().optional().catch(undefined),
  /** The generator's last settings, by project, kind and resource. */
  generator: z
    .record(
      z.string(),
      z.object({
        options: z.record(z.string(), z.string()),
        count: z.int().min(1).max(1000),
        from: z.int(),
        to: z.int(),
        /** A name, or the values that were drawn. */
        curve: z.union([z.string(), z.array(z.int()).min(1).max(1000)]).optional(),
        name: z.string().optional(),
      }),
    )
    .optional()
    .catch(undefined),
  /** The columns and chart lines that were ticked or unticked, by view and id. */
  columns: z.record(z.string(), z.record(z.string(), z.boolean())).optional().catch(undefined),
  /** The contact sheet's card width, and the id of its caption's column. */
  sheet: z
    .object({ size: z.int().min(40).max(400), caption: z.string() })
    .optional()
    .catch(undefined),
  paper: paperSchema.optional().catch(undefined),
  /** Pane sizes in pixels, by the pane's name. */
  panes: z.record(z.string(), z.number()).catch({}),
})
export type Preferences = z.output<typeof preferencesSchema>
