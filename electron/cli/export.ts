import { join } from 'node:path'
import { allLevels } from '@/core/project/lookup'
import { prove } from '@/core/proof'
import { plural } from '@/core/text/words'
import { QUEST_FILE, writeQuest } from '@/formats/quest'
import { kinds } from '@/kinds/rules'
import { saveText } from '../files/disk'
import { loadProject, mapWithProgress, type ReadingOptions, report } from './shared'

export async function exportProject(file: string, options: ReadingOptions & { readonly out: string }): Promise<void> {
  const project = await loadProject(file, options)
  const levels = allLevels(project).filter((level) => !level.draft)
  const automatic = levels.filter(({ parMoves }) => parMoves === 'auto')
  const proofs = new Map(
    mapWithProgress(automatic, (level) => [level, prove(level, kinds, { skipsCanonical: true })] as const),
  )
  const path = join(options.out, QUEST_FILE)
  await saveText({ path, text: writeQuest(project, (level) => proofs.get(level)), overwrite: true })
  const drafts = allLevels(project).length - levels.length
  report(options, { files: [path], levels: levels.length, drafts }, [
    `Wrote ${plural(levels.length, 'puzzle')} and ${plural(project.objects.length, 'object')} to ${path}.`,
    ...(drafts > 0 ? [`Left out ${plural(drafts, 'draft')}.`] : []),
  ])
}
