import { gameIdOf } from '@/core/project/lookup'
import { PROJECT_EXTENSION, type Project } from '@/core/project/schema'
import type { ExportOwner } from './export-contract'

/** The owner of an export's files. The Unity package is the same for every project, so it has no project id. */
export function ownerOf(target: string, project: Project, path: string | undefined): ExportOwner {
  if (target === 'unity-package') return { target }
  // A list of boards or a quest has no id of its own either.
  const isIdDerived = project.id === undefined || path?.toLowerCase().endsWith(`.${PROJECT_EXTENSION}`) === false
  return { target, id: gameIdOf(project), isIdDerived, path }
}
