import { join } from 'node:path'
import { parseTag } from '@/core/languages/names'
import { tallyOf } from '@/core/languages/tally'
import { gameIdOf } from '@/core/project/lookup'
import { type Project, storedId } from '@/core/project/schema'
import { unplayableIn } from '@/core/releases/export-contents'
import { InputError, inFile } from '@/core/text/input-error'
import { formatNumber, listNames, plural } from '@/core/text/words'
import { describeExportResult, describeOmissions } from '@/formats/export/bundle'
import { bundleFor, type EngineTarget, errorsStopping, needsProofs, takesTestCases } from '@/formats/export/engines'
import { QUEST_FILE, questExportNotes, writeQuest } from '@/formats/quest'
import { textsFile } from '@/formats/texts/export-texts'
import { WEB_FILE, webNotes, writeWeb } from '@/formats/web'
import { ownerOf } from '@/host/export-owner'
import { kinds } from '@/kinds/rules'
import { problemAsJson, problemAsLine } from './check'
import { countDrafts, type ExportJob, type ExportOptions, finished, writeOrStop } from './export-job'
import { exportTable } from './export-table'
import { prepareLevels, proveAll } from './proofs'
import { loadProject, report } from './shared'
import { type BundleMaker, loadTemplate } from './template'

export async function exportProject(file: string, options: ExportOptions): Promise<void> {
  const { to } = options
  if (options.packs !== undefined && to !== 'web') throw new InputError('--packs is only for --to web.')
  if (options.for !== undefined && to !== 'web') throw new InputError('--for is only for --to web.')
  if (options.testCases && !takesTestCases(to))
    throw new InputError('--test-cases is only for --to json and --to unity.')
  if ((options.language ?? options.format) && to !== 'texts')
    throw new InputError('--language and --format are only for --to texts.')
  if (options.template !== undefined && to !== 'template') throw new InputError('--template is only for --to template.')
  const whole = await loadProject(file, options)
  const project = inFile(file, () => withPacks(whole, options.packs))
  const job = { ...options, file, project, owner: ownerOf(to, whole, file) }
  if (to === 'texts') return exportTexts(job)
  if (to === 'table') return exportTable(job)
  if (to === 'template') {
    const { owner, makeBundle } = await loadTemplate(job)
    return exportToEngine({ ...job, owner }, 'json', makeBundle)
  }
  await (to === 'quest' || to === 'web' ? exportOneFile(job) : exportToEngine(job, to))
}

function withPacks(project: Project, wanted: string | undefined): Project {
  const ids = wanted?.split(',').map((id) => id.trim())
  const missing = ids?.find((id) => !project.packs.some((pack) => pack.id === id))
  if (missing !== undefined)
    throw new InputError(
      `No pack has the id "${missing}". The ids are ${listNames(project.packs.map(({ id }) => `"${id}"`))}.`,
    )
  return ids
    ? { ...project, id: gameIdOf(project), packs: project.packs.filter(({ id }) => ids.includes(id)) }
    : project
}

async function exportOneFile(job: ExportJob): Promise<void> {
  const { file, project } = job
  const isWeb = job.to === 'web'
  const levels = finished(project)
  const needingProof = levels.filter(({ parMoves }) => isWeb || parMoves === 'auto')
  const proofOf = await proveAll(project, needingProof, { isBrief: true })
  const prepared = await prepareLevels(isWeb ? levels : [], project)
  const kit = isWeb ? (await import('virtual:web-kit')).default : undefined
  const text = inFile(file, () =>
    kit ? writeWeb(kit, project, proofOf, prepared, job.for) : writeQuest(project, proofOf),
  )
  const name = isWeb ? WEB_FILE : QUEST_FILE
  const result = await writeOrStop(job, [{ path: name, text }], isWeb ? unplayableIn(project, prepared) : [])
  if (!result) return
  const path = join(job.out, name)
  const drafts = countDrafts(project)
  const notes = isWeb
    ? webNotes(project, proofOf, prepared)
    : questExportNotes(project, levels.length + project.objects.length)
  notes.push(...describeExportResult(result))
  report(job, { files: [path], levels: levels.length, drafts, notes, changes: result.changes?.levels }, [
    `Wrote ${path}.`,
    ...notes,
  ])
}

async function exportTexts(job: ExportJob): Promise<void> {
  const { project, format = 'po' } = job
  if (!job.language) throw new InputError('--to texts needs --language with a tag, such as fr or pt-BR.')
  const language =
    [project.language, ...project.languages].find((own) => parseTag(own) === job.language) ?? job.language
  const written = textsFile(project, language, format)
  // Each file is an export of its own, so that the next language does not remove this one.
  const owner = { ...job.owner, target: `texts-${job.language.toLowerCase()}-${format}` }
  const result = await writeOrStop({ ...job, owner }, [written])
  if (!result) return
  const { total, missing, outdated } = tallyOf(project, language, kinds)
  const [path, drafts] = [join(job.out, written.path), countDrafts(project)]
  const notes = [...(drafts > 0 ? [`Left out ${plural(drafts, 'draft')}.`] : []), ...describeExportResult(result)]
  report(
    job,
    { files: [path], language, texts: total, missing, outdated, drafts, notes, changes: result.changes?.levels },
    [
      `Wrote ${path}, with ${plural(total, 'text')}: ${formatNumber(missing)} missing and ${formatNumber(outdated)} outdated.`,
      ...notes,
    ],
  )
}

async function exportToEngine(job: ExportJob, target: EngineTarget, makeBundle?: BundleMaker): Promise<void> {
  const { file, project } = job
  const levels = needsProofs(target) ? finished(project) : []
  const proofOf = await proveAll(project, levels, { isBrief: true })
  const prepared = await prepareLevels(levels, project)
  const errors = errorsStopping(target, project, proofOf, prepared, { isThorough: true })
  const problems = errors.map(problemAsJson)
  if (errors.length > 0 && !job.force) {
    report(job, { files: [], stopped: true, problems }, errors.map(problemAsLine))
    console.error(
      `${file}: ${plural(errors.length, 'error')} stopped the export. Fix the levels, mark them as drafts, or add --force.`,
    )
    process.exitCode = 1
    return
  }
  const bundle =
    makeBundle?.(proofOf, prepared) ?? inFile(file, () => bundleFor(target, project, proofOf, prepared, job))
  const result = await writeOrStop(job, bundle.files, bundle.leftOut)
  if (!result) return
  const inFolder = (path: string): string => join(job.out, path)
  const files = bundle.files.map(({ path }) => inFolder(path))
  const notes = [
    ...describeOmissions(bundle.leftOut),
    ...bundle.notes,
    ...describeExportResult(result),
    ...(errors.length > 0 ? [`Exported in spite of ${plural(errors.length, 'error')}.`] : []),
  ]
  const leftOut = bundle.leftOut.map(({ level, reason }) => ({ id: storedId(level), name: level.name, reason }))
  const [drafts, removed] = [countDrafts(project), result.removed.map(inFolder)]
  const json = { files, levels: bundle.levels, drafts, notes, leftOut, removed, stopped: false, problems }
  report(job, { ...json, changes: result.changes?.levels }, [...files.map((path) => `Wrote ${path}.`), ...notes])
}
