import { namesAfterEdit } from '@/core/numbering/follow'
import { renameLevels } from '@/core/numbering/rename'
import { createProject } from '@/core/project/create'
import { looksLikeProject, readProject, writeProject } from '@/core/project/file'
import { allLevels, gameIdOf } from '@/core/project/lookup'
import type { Pack, Project } from '@/core/project/schema'
import { InputError, inFile } from '@/core/text/input-error'
import { fileStem, plural } from '@/core/text/words'
import type { TextFile } from '../files/disk'
import { rewriteProject } from './rewrite'

export interface Target {
  readonly project: Project
  readonly isNew: boolean
}

/**
 * Changes the project that `--out` names, or a new one with this id. `change` runs again if another writer is quicker.
 * Numbered names follow the order as in the editor, and `renumbered` counts the earlier levels that this renamed.
 */
export function changeTarget<Change extends { readonly project: Project }>(
  out: string,
  newId: string,
  change: (target: Target) => Change | Promise<Change>,
  { dryRun = false }: { readonly dryRun?: boolean } = {},
): Promise<Change & Target & { readonly renumbered: number }> {
  return rewriteProject(out, async (existing) => {
    const target = targetIn(existing, out, newId)
    const changed = await change(target)
    const names = namesAfterEdit(target.project, changed.project)
    const project = renameLevels(names)(changed.project)
    const renumbered = allLevels(target.project).filter(({ id }) => names.has(id)).length
    const isUntouched = !target.isNew && project === target.project
    const text = isUntouched || dryRun ? undefined : writeProject(project)
    return { ...changed, project, isNew: target.isNew, renumbered, text }
  })
}

export function describeAdded({ name, levels }: Pack, out: string): string {
  return `Added the pack "${name}" with ${plural(levels.length, 'level')} to ${out}.`
}

function targetIn(existing: TextFile | undefined, out: string, newId: string): Target {
  // An empty file, as `mktemp` makes, has nothing to lose.
  const text = existing?.text.trim() ? existing.text : undefined
  if (text && !looksLikeProject(text)) {
    throw new InputError('This is not a Puzzlewright project, so it was left alone. Give --out another name.', {
      file: out,
    })
  }
  const project = text ? inFile(out, () => readProject(text)) : createProject(newId, fileStem(out), [])
  return { project: { ...project, id: gameIdOf(project) }, isNew: !text }
}
