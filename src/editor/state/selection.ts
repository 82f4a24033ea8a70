import { allLevels, findLevel, findPack } from '@/core/project/lookup'
import type { Project } from '@/core/project/schema'

export interface Selection {
  readonly of: 'levels' | 'packs'
  readonly ids: readonly string[]
  /** The one that the workspace shows. */
  readonly current?: string
  /** What is selected on the current level's board. */
  readonly parts: readonly string[]
}

export function selectionOf(of: Selection['of'], ids: readonly string[], current = ids[0]): Selection {
  return { of, ids, current, parts: [] }
}

export function firstSelection(project: Project): Selection {
  const [level] = allLevels(project)
  return level
    ? selectionOf('levels', [level.id])
    : selectionOf(
        'packs',
        project.packs.slice(0, 1).map((pack) => pack.id),
      )
}

/** The pack that is selected, or that holds the current level. */
export function packIdOf(project: Project, { of, current }: Selection): string | undefined {
  return (of === 'packs' ? findPack(project, current) : findLevel(project, current)?.pack)?.id
}
