import { readProject } from '@/core/project/file'
import { findLevel } from '@/core/project/lookup'
import type { Project } from '@/core/project/schema'
import { unlessThrown } from '@/core/text/input-error'
import { useDocument } from '@/editor/document/document'
import { files } from '@/host/client'

/** The newest version that has a deleted level: a step that can be undone, or else a backup. */
export async function lastHolding(id: string): Promise<Project | undefined> {
  const { history, file } = useDocument.getState()
  const step = [...history.past].reverse().find(({ project }) => findLevel(project, id))
  if (step || !file) return step?.project
  const { path } = file
  // The level can come back without its notes, so a backup that cannot be read is passed over.
  for (const backup of await files.listBackups({ path }).catch(() => [])) {
    const text = await files.readBackup({ path, id: backup.id }).catch(() => '')
    // Searching is far quicker than reading. In a release's lines the quotes are escaped, so they do not match.
    const project = text.includes(JSON.stringify(id)) ? unlessThrown(() => readProject(text)) : undefined
    if (project && findLevel(project, id)) return project
  }
  return undefined
}
