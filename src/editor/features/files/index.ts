import { lazy } from 'react'
import type { Feature } from '@/editor/feature'
import { featureDialog } from '@/editor/widgets/feature-dialog'
import { fileCommands } from './commands'
import { ConflictDialog } from './conflicts/ConflictDialog'
import { Banners } from './recovery/Banners'
import { startSafely } from './recovery/start'
import { VersionsDialog } from './recovery/VersionsDialog'
import { ownRulesDialog } from './starts/begin'
import { NewProjectDialog, OwnRulesDialog } from './starts/NewProjectDialog'
import { conflictDialog, exportDialog, newProjectDialog, useRecentFiles, versionsDialog } from './state'
import { Welcome } from './Welcome'
import { connectWindow } from './window'

const ExportDialog = lazy(async () => ({ default: (await import('./export/ExportDialog')).ExportDialog }))

export const filesFeature: Feature = {
  start(launch): void {
    connectWindow()
    if (!launch) return
    useRecentFiles.setState(launch.recentFiles, true)
    void startSafely(launch.open, launch.host)
  },
  commands: fileCommands,
  commandStores: [useRecentFiles],
  dialogs: [
    featureDialog(newProjectDialog, NewProjectDialog),
    featureDialog(ownRulesDialog, OwnRulesDialog),
    featureDialog(exportDialog, ExportDialog),
    featureDialog(conflictDialog, ConflictDialog),
    featureDialog(versionsDialog, VersionsDialog),
  ],
  slots: { banner: Banners, welcome: Welcome },
  problemActions: ({ code }) =>
    code === 'merge-conflict' ? [{ label: 'Choose…', run: () => conflictDialog.open({}) }] : [],
}
