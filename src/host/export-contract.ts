import { z } from 'zod'
import { contentsSchema, exportChangesSchema } from '@/core/releases/export-schema'
import { isPortableName } from '@/core/text/file-names'
import { nothing, path, slug } from './fields'

/** Below an export's folder. No part starts with a dot, so none leads out of it. */
export const exportPath = z.string().refine((text) => text.split('/').every(isPortableName))

/** The target and the project, whose files are the only ones that an export replaces unasked or removes. */
const exportOwner = z.object({
  target: slug,
  id: z.string().optional(),
  /** The project's file has no id, so this one comes from its content. */
  isIdDerived: z.boolean().optional(),
  path: path.optional(),
})
export type ExportOwner = z.output<typeof exportOwner>

const exportRequest = z.object({
  folder: path,
  owner: exportOwner,
  files: z.array(z.object({ path: exportPath, text: z.string() })),
  /** The levels that the files hold, from `contentsOf`. */
  contents: contentsSchema.optional(),
  overwrite: z.boolean(),
})
const exportResult = z.object({
  /** False if it would have replaced foreign files, and was not told to. */
  isWritten: z.boolean(),
  /** Files that are not this project's alone, each with the other project that exported it, if one did. */
  foreign: z.array(
    z.object({
      path: exportPath,
      project: z.string().optional(),
      isRecordDamaged: z.boolean().optional(),
      isProjectGone: z.boolean().optional(),
    }),
  ),
  removed: z.array(exportPath),
  /** Stale files that somebody has changed. */
  kept: z.array(exportPath),
  /** Since this project's last export to the folder, if the record says what that held. */
  changes: exportChangesSchema.optional(),
})
export type ExportRequest = z.output<typeof exportRequest>
export type ExportResult = z.output<typeof exportResult>

export const exportCalls = {
  writeExport: { input: exportRequest, output: exportResult },
  /** An export of one file, for which the user chose that file and not its folder. */
  writeExportFile: {
    input: exportRequest.pick({ owner: true, contents: true, overwrite: true }).extend({ path, text: z.string() }),
    output: exportResult,
  },
  /** Where each target of this project last went. A project is named by its path, or by its id if it has none. */
  exportPlaces: { input: z.object({ project: z.string() }), output: z.record(z.string(), path) },
  rememberExport: { input: z.object({ project: z.string(), target: slug, path }), output: nothing },
}
