import { join } from 'node:path'
import type { Audience } from '@/core/campaign/shipped'
import { allLevels } from '@/core/project/lookup'
import type { Level, Project } from '@/core/project/schema'
import { contentsOf } from '@/core/releases/export-contents'
import { describeForeign, type ExportFile, type Omission } from '@/formats/export/bundle'
import type { EngineTarget } from '@/formats/export/engines'
import type { TextsFormat } from '@/formats/texts/export-texts'
import type { ExportOwner, ExportResult } from '@/host/export-contract'
import { kinds } from '@/kinds/rules'
import { writeExport } from '../files/export-folder'
import { printNotes } from './input'
import { type ReadingOptions, report } from './shared'

export interface ExportOptions extends ReadingOptions {
  readonly to: EngineTarget | 'quest' | 'web' | 'texts' | 'table' | 'template'
  readonly template?: string
  readonly language?: string
  readonly format?: TextsFormat
  readonly out: string
  readonly packs?: string
  readonly for?: Audience
  readonly testCases?: boolean
  readonly force?: boolean
  readonly overwrite?: boolean
}

export interface ExportJob extends ExportOptions {
  readonly file: string
  readonly project: Project
  readonly owner: ExportOwner
}

export const finished = (project: Project): Level[] => allLevels(project).filter((level) => !level.draft)
export const countDrafts = (project: Project): number => allLevels(project).length - finished(project).length

/** Writes the export. If files that are not this project's are in the way, reports them and returns undefined. */
export async function writeOrStop(
  job: ExportJob,
  files: readonly ExportFile[],
  leftOut: readonly Pick<Omission, 'level'>[] = [],
): Promise<ExportResult | undefined> {
  const { out, owner, overwrite = false } = job
  const contents = job.to === 'unity-package' ? undefined : contentsOf(job.project, kinds, leftOut)
  const result = await writeExport({ folder: out, owner, files: [...files], contents, overwrite })
  // JSON lists the changes as data, so its notes do not repeat them.
  if (result.changes && job.json) return { ...result, changes: { ...result.changes, sentence: '' } }
  if (result.isWritten) return result
  const foreign = result.foreign.map((file) => ({ ...file, path: join(out, file.path) }))
  if (job.json) report(job, { files: [], stopped: true, problems: [], foreign: foreign.map(({ path }) => path) }, [])
  const advice = 'Nothing was written. Export to another folder, or add --overwrite.'
  printNotes([...describeForeign(foreign), advice])
  process.exitCode = 1
  return undefined
}
