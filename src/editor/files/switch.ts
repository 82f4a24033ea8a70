import type { Project } from '@/core/project/schema'
import { openDocument, type SavedFile } from '../state/document'
import { focusArea, useView } from '../state/view'
import { rememberOpenFile } from './save'

export async function switchTo(label: string, project: Project, file?: SavedFile): Promise<void> {
  openDocument(label, project, file)
  if (project.conflicts.length > 0) useView.setState({ isSettlingConflicts: true })
  else focusArea('board')
  await rememberOpenFile(file?.path)
}
