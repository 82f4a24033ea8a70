import { clsx } from 'clsx'
import { type ReactNode, useEffect, useState } from 'react'
import { formatBytes } from '@/core/images/describe'
import { fileName } from '@/core/text/words'
import { confirmLoss, reportingFaults } from '@/editor/document/dialogs'
import { useDocument } from '@/editor/document/document'
import { comparisonDialog, describeTime, readBackupVersion } from '@/editor/io/comparison'
import { files } from '@/host/client'
import type { Backup, WaitingRecovery } from '@/host/contract'
import { Button } from '@/ui/Button'
import { Modal } from '@/ui/Modal'
import ui from '@/ui/widgets.module.css'
import { versionsDialog } from '../state'
import { waitingRecoveries } from './recovery-copy'
import { discardRecovery, restoreBackup, restoreRecovery } from './restoring'
import styles from './safety.module.css'

const { close } = versionsDialog

function describeRecovery({ path, isDamaged }: WaitingRecovery): string {
  if (isDamaged) return 'Damaged, and cannot be restored'
  return path ? fileName(path) : 'Never saved'
}

function describeBackup({ bytes, revision, isLasting }: Backup, saved: string | undefined): string {
  const facts = [formatBytes(bytes)]
  if (saved?.startsWith(revision)) facts.push('As saved now')
  if (isLasting) facts.push('Had comments, or was replaced')
  return facts.join(' · ')
}

async function compareWith(path: string, backup: Backup): Promise<void> {
  const other = await readBackupVersion(path, backup)
  if (!other) return
  close()
  comparisonDialog.open({ other })
}

export function VersionsDialog({ path }: { readonly path?: string }): ReactNode {
  const revision = useDocument((state) => state.file?.revision)
  const openPath = useDocument((state) => state.file?.path)
  const [backups, setBackups] = useState<readonly Backup[]>()
  const [recoveries, setRecoveries] = useState<readonly WaitingRecovery[]>([])
  useEffect(() => {
    void reportingFaults('The backups could not be listed', async () => {
      setRecoveries(await waitingRecoveries())
      setBackups(path ? await files.listBackups({ path }) : [])
    })
  }, [path])
  const discard = async (recovery: WaitingRecovery): Promise<void> => {
    const title = `Discard the unsaved edits to ${recovery.name}?`
    if (!(await confirmLoss(title, 'This cannot be undone.', 'Discard them'))) return
    await discardRecovery(recovery)
    setRecoveries(await waitingRecoveries())
  }
  return (
    <Modal title="Backups and recovered work" onClose={close}>
      <div className={styles.versions}>
        {recoveries.length > 0 && <h3>Unsaved when the editor stopped</h3>}
        {recoveries.map((recovery) => (
          <Version
            key={recovery.session}
            title={recovery.name}
            detail={`${describeTime(recovery.time)} · ${describeRecovery(recovery)}`}
            onRestore={recovery.isDamaged ? undefined : () => restoreRecovery(recovery)}
          >
            <Button variant="quiet" onClick={() => discard(recovery)}>
              Discard
            </Button>
          </Version>
        ))}
        <h3>{path ? `Backups of ${fileName(path)}` : 'Backups'}</h3>
        {backups?.length === 0 && (
          <p className={ui.muted}>
            {path ? 'Each save keeps a backup. There are none yet.' : 'Open or save a project to see its backups.'}
          </p>
        )}
        {path &&
          backups?.map((backup) => (
            <Version
              key={backup.id}
              title={describeTime(backup.time)}
              onRestore={() => restoreBackup(path, backup)}
              detail={describeBackup(backup, revision)}
            >
              {path === openPath && (
                <Button
                  variant="quiet"
                  aria-label={`Compare with ${describeTime(backup.time)}`}
                  onClick={() => compareWith(path, backup)}
                >
                  Compare
                </Button>
              )}
            </Version>
          ))}
      </div>
      <footer>
        <Button onClick={close}>Close</Button>
      </footer>
    </Modal>
  )
}

interface VersionProps {
  readonly title: string
  readonly detail: string
  readonly children?: ReactNode
  onRestore?(): unknown
}

function Version({ title, detail, children, onRestore }: VersionProps): ReactNode {
  const restore = (): void => {
    close()
    onRestore?.()
  }
  return (
    <div className={clsx(ui.row, styles.version)}>
      <span className={ui.rowText}>
        <span className={ui.clip}>{title}</span>
        <span className={clsx(ui.note, ui.clip)}>{detail}</span>
      </span>
      {children}
      {onRestore && (
        <Button aria-label={`Restore ${title}`} onClick={restore}>
          Restore
        </Button>
      )}
    </div>
  )
}
