import { createProject } from '@/core/project/create'
import { looksLikeProject, readProject, writeProject } from '@/core/project/file'
import { gameIdOf } from '@/core/project/lookup'
import { InputError, inFile } from '@/core/text/input-error'
import { fileStem, plural } from '@/core/text/words'
import { importInto } from '@/formats/merge-in'
import { randomId } from '@/host/random-id'
import { readText, readTextIfPresent } from '../files/disk'
import { type ReadingOptions, report, rewriteProject } from './shared'

export async function importFiles(files: string[], options: ReadingOptions & { readonly out: string }): Promise<void> {
  const { out } = options
  const existing = await readTextIfPresent(out)
  // An empty file, as `mktemp` makes, has nothing to lose.
  const text = existing?.text.trim() ? existing.text : undefined
  if (text && !looksLikeProject(text)) {
    throw new InputError('This is not a Puzzlewright project, so it was left alone. Give --out another name.', {
      file: out,
    })
  }
  const project = text ? inFile(out, () => readProject(text)) : createProject(randomId(), fileStem(out), [])
  const sources = []
  for (const file of files) sources.push(await readText(file))
  const {
    project: whole,
    packs,
    updated,
    summary,
    notes,
  } = importInto({ ...project, id: gameIdOf(project) }, sources, options)

  await rewriteProject(out, existing, writeProject(whole))
  for (const note of notes) console.error(note)
  report(
    options,
    {
      project: out,
      created: !text,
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
