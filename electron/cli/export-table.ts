import { join } from 'node:path'
import { allLevels } from '@/core/project/lookup'
import { plural } from '@/core/text/words'
import { describeExportResult } from '@/formats/export/bundle'
import { TABLE_FILE, writeLevelTable } from '@/formats/tables/write'
import { countDrafts, type ExportJob, finished, writeOrStop } from './export-job'
import { solveAll } from './proofs'
import { report } from './shared'

/** No error in the project stops it, since the table may be where that is mended. */
export async function exportTable(job: ExportJob): Promise<void> {
  const { project } = job
  const solved = finished(project)
  const proofs = await solveAll(project, solved)
  const byLevel = new Map(solved.map((level, index) => [level, proofs[index]]))
  const text = writeLevelTable(project, (level) => byLevel.get(level))
  const result = await writeOrStop(job, [{ path: TABLE_FILE, text }])
  if (!result) return
  const [path, levels] = [join(job.out, TABLE_FILE), allLevels(project).length]
  const notes = describeExportResult(result)
  report(job, { files: [path], levels, drafts: countDrafts(project), notes, changes: result.changes?.levels }, [
    `Wrote ${path}, with ${plural(levels, 'level')}.`,
    ...notes,
  ])
}
