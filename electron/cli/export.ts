import { join } from 'node:path'
import type { ProofOf } from '@/core/checks/problem'
import { allLevels, gameIdOf } from '@/core/project/lookup'
import type { Project } from '@/core/project/schema'
import { prove } from '@/core/proof'
import { InputError, inFile } from '@/core/text/input-error'
import { listNames, plural } from '@/core/text/words'
import { QUEST_FILE, writeQuest } from '@/formats/quest'
import { WEB_FILE, webNotes, writeWeb } from '@/formats/web'
import { kinds } from '@/kinds/rules'
import { saveText } from '../files/disk'
import { loadProject, mapWithProgress, type ReadingOptions, report } from './shared'

interface ExportOptions extends ReadingOptions {
  readonly to: 'quest' | 'web'
  readonly out: string
  readonly packs?: string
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

export async function exportProject(file: string, options: ExportOptions): Promise<void> {
  const isWeb = options.to === 'web'
  if (options.packs !== undefined && !isWeb) throw new InputError('--packs is only for --to web.')
  const whole = await loadProject(file, options)
  const project = inFile(file, () => withPacks(whole, options.packs))
  const levels = allLevels(project).filter((level) => !level.draft)
  const toProve = levels.filter(({ parMoves }) => isWeb || parMoves === 'auto')
  const proofs = new Map(
    mapWithProgress(toProve, (level) => [level, prove(level, kinds, { skipsCanonical: true })] as const),
  )
  const proofOf: ProofOf = (level) => proofs.get(level)
  const kit = isWeb ? (await import('virtual:web-kit')).default : undefined
  const text = inFile(file, () => (kit ? writeWeb(kit, project, proofOf) : writeQuest(project, proofOf)))
  const path = join(options.out, isWeb ? WEB_FILE : QUEST_FILE)
  await saveText({ path, text, overwrite: true })
  const drafts = allLevels(project).length - levels.length
  const notes = isWeb ? webNotes(project, proofOf) : drafts > 0 ? [`Left out ${plural(drafts, 'draft')}.`] : []
  report(options, { files: [path], levels: levels.length, drafts, notes }, [`Wrote ${path}.`, ...notes])
}
