import { clsx } from 'clsx'
import { Folder } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from '@/ui/Button'
import ui from '@/ui/widgets.module.css'
import styles from './export.module.css'

export function FolderRow({ folder, onChoose }: { readonly folder?: string; onChoose(): void }): ReactNode {
  return (
    <div className={clsx(ui.row, styles.folder)}>
      <Folder />
      <span className={clsx(ui.clip, ui.spacer, !folder && ui.muted)} title={folder}>
        <bdi>{folder ?? 'No folder chosen yet'}</bdi>
      </span>
      <Button onClick={onChoose}>Choose folder…</Button>
    </div>
  )
}
