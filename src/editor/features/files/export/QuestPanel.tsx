import type { ReactNode } from 'react'
import { useProject } from '@/editor/document/document'
import { questAppWarnings } from '@/formats/quest-app'
import { DialogFooter } from '@/ui/Modal'
import { exportDialog } from '../state'
import { Notes } from './Notes'
import { exportQuest } from './one-file'

const MOST_NAMED = 50

export function QuestPanel(): ReactNode {
  const run = (): void => {
    exportDialog.close()
    void exportQuest()
  }
  return (
    <>
      <Notes tone="warning" notes={questAppWarnings(useProject(), MOST_NAMED)} />
      <DialogFooter verb="Export…" isReady onCancel={exportDialog.close} onConfirm={run} />
    </>
  )
}
