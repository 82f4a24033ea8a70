import type { EngineTarget } from '@/formats/export/engines'
import { files } from '@/host/client'
import type { ExportOwner } from '@/host/export-contract'
import { ownerOf } from '@/host/export-owner'
import { projectOf, useDocument } from '../document/document'

export type ExportTarget = EngineTarget | 'web' | 'quest' | 'template'
/** What a path is remembered for: a target, a template's own folder, or `template-file` for the template. */
export type Place = ExportTarget | `template-${string}`

/** By its path, so that two checkouts of one project each export into their own game. */
function projectKey(): string {
  const { file, gameId } = useDocument.getState()
  return file?.path ?? gameId
}

/** The latest first. */
export function lastPlaces(): Promise<Record<string, string>> {
  return files.exportPlaces({ project: projectKey() })
}

/** The folder or file that this project last went to. */
export async function lastPlace(target: Place): Promise<string | undefined> {
  return (await lastPlaces())[target]
}

export function rememberPlace(target: Place, path: string): Promise<void> {
  return files.rememberExport({ project: projectKey(), target, path })
}

/** The open project, as an export's folder records it. */
export function openOwner(target: Place): ExportOwner {
  const { file, gameId } = useDocument.getState()
  const owner = ownerOf(target, projectOf(), file?.path)
  // A project that came with no id is saved with the one that it had when it was opened.
  return owner.isIdDerived ? { ...owner, id: gameId } : owner
}
