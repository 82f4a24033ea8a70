import type { EngineTarget } from '@/formats/export/engines'
import { files } from '@/host/client'
import type { ExportOwner } from '@/host/export-contract'
import { ownerOf } from '@/host/export-owner'
import { projectOf, useDocument } from '../document/document'

export type ExportTarget = EngineTarget | 'web' | 'quest'

/** By its path, so that two checkouts of one project each export into their own game. */
function projectKey(): string {
  const { file, gameId } = useDocument.getState()
  return file?.path ?? gameId
}

/** The folder or file that this project last went to. */
export async function lastPlace(target: ExportTarget): Promise<string | undefined> {
  return (await files.exportPlaces({ project: projectKey() }))[target]
}

export function rememberPlace(target: ExportTarget, path: string): Promise<void> {
  return files.rememberExport({ project: projectKey(), target, path })
}

/** The open project, as an export's folder records it. */
export function openOwner(target: ExportTarget): ExportOwner {
  const { file, gameId } = useDocument.getState()
  const owner = ownerOf(target, projectOf(), file?.path)
  // A project that came with no id is saved with the one that it had when it was opened.
  return owner.isIdDerived ? { ...owner, id: gameId } : owner
}
