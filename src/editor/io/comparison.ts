// The comparison belongs to the releases feature, and the list of backups opens it too.
import { readProject } from '@/core/project/file'
import type { Project } from '@/core/project/schema'
import { files } from '@/host/client'
import type { Backup } from '@/host/contract'
import { reportingFaults } from '../document/dialogs'
import { dialogState } from '../document/stores'

/** A backup or another file. */
export interface OtherVersion {
  readonly name: string
  readonly project: Project
}

export interface Comparing {
  /** Without it, the latest release is compared. */
  readonly other?: OtherVersion
  /** The id of the level or pack to show first. */
  readonly shown?: string
}

export const comparisonDialog = dialogState<Comparing>()

export function describeTime(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' })
}

export function readBackupVersion(path: string, { id, time }: Backup): Promise<OtherVersion | undefined> {
  return reportingFaults('The backup could not be read', async () => ({
    name: `Backup of ${describeTime(time)}`,
    project: readProject(await files.readBackup({ path, id })),
  }))
}
