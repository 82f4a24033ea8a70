import { createProject } from '@/core/project/create'
import { looksLikeProject, readProject } from '@/core/project/file'
import { gameIdOf } from '@/core/project/lookup'
import type { Project } from '@/core/project/schema'
import { InputError, inFile } from '@/core/text/input-error'
import { fileStem } from '@/core/text/words'
import { readTextIfPresent, type TextFile } from '../files/disk'

/** The project that `--out` names, or a new one with this id. */
export async function readTarget(
  out: string,
  newId: string,
): Promise<{ project: Project; existing?: TextFile; isNew: boolean }> {
  const existing = await readTextIfPresent(out)
  // An empty file, as `mktemp` makes, has nothing to lose.
  const text = existing?.text.trim() ? existing.text : undefined
  if (text && !looksLikeProject(text)) {
    throw new InputError('This is not a Puzzlewright project, so it was left alone. Give --out another name.', {
      file: out,
    })
  }
  const project = text ? inFile(out, () => readProject(text)) : createProject(newId, fileStem(out), [])
  return { project: { ...project, id: gameIdOf(project) }, existing, isNew: !text }
}
