import { writeProject } from '@/core/project/file'
import { plural } from '@/core/text/words'
import { importInto } from '@/formats/merge-in'
import { randomId } from '@/host/random-id'
import { readText } from '../files/disk'
import { type ReadingOptions, report, rewriteProject } from './shared'
import { readTarget } from './target-project'

export async function importFiles(files: string[], options: ReadingOptions & { readonly out: string }): Promise<void> {
  const { out } = options
  const { project, existing, isNew } = await readTarget(out, randomId())
  const sources = []
  for (const file of files) sources.push(await readText(file))
  const { project: whole, packs, updated, summary, notes } = importInto(project, sources, options)

  await rewriteProject(out, existing, writeProject(whole))
  for (const note of notes) console.error(note)
  report(
    options,
    {
      project: out,
      created: isNew,
      updated: updated.length,
      notes,
      packs: packs.map(({ id, name, levels }) => ({ id, name, levels: levels.length })),
    },
    [
      ...packs.map(({ name, levels }) => `Added the pack "${name}" with ${plural(levels.length, 'level')} to ${out}.`),
      ...summary,
    ],
  )
}
