import { allLevels } from '@/core/project/lookup'
import type { Command, PlacedCommands } from '@/editor/commands/command'
import { projectOf, useDocument } from '@/editor/document/document'
import { isEditing, isPlaying, useView } from '@/editor/document/view'
import { desktop } from '@/host/client'
import { packWriters } from '@/kinds/files'
import { exportQuest } from './export/one-file'
import { chooseAndImport, chooseAndOpen, closeProject, forgetRecentFiles, openFile, openSample } from './open'
import { downloadCopy, save, saveAs } from './save'
import { newProjectDialog, openExport, useRecentFiles, versionsDialog } from './state'

const NEW_WINDOW: Command = {
  id: 'new-window',
  label: 'New window',
  shortcuts: ['CmdOrCtrl+Alt+N'],
  enabled: true,
  run: () => desktop?.newWindow(),
}

export function fileCommands(): PlacedCommands {
  const { isOpen, file } = useDocument.getState()
  const hasMaps = isOpen && allLevels(projectOf()).some(({ kind }) => kind === packWriters.tiled.kind)
  const submenu = 'Open recent'
  const recent = useRecentFiles
    .getState()
    .map((path): Command => ({ id: `recent ${path}`, label: path, submenu, enabled: true, run: () => openFile(path) }))
  // A browser keeps Ctrl+N for itself.
  const shortcuts = desktop && ['CmdOrCtrl+N']
  return {
    open: [
      { id: 'new-project', label: 'New project…', shortcuts, enabled: true, run: () => newProjectDialog.open({}) },
      ...(desktop ? [NEW_WINDOW] : []),
      { id: 'open', label: 'Open…', shortcuts: ['CmdOrCtrl+O'], enabled: true, run: chooseAndOpen },
      { id: 'open-sample', label: 'Open the sample project', enabled: true, run: openSample },
      ...recent,
      { id: 'forget-recent', label: 'Clear the list', submenu, enabled: recent.length > 0, run: forgetRecentFiles },
    ],
    save: [
      { id: 'save', label: 'Save', shortcuts: ['CmdOrCtrl+S'], worksInDialogs: true, enabled: isOpen, run: save },
      { id: 'save-as', label: 'Save As…', shortcuts: ['CmdOrCtrl+Shift+S'], enabled: isOpen, run: saveAs },
      ...(desktop ? [] : [{ id: 'download', label: 'Download a copy', enabled: isOpen, run: downloadCopy }]),
      {
        id: 'versions',
        label: 'Backups and recovered work…',
        enabled: !isPlaying(useView.getState()),
        run: () => versionsDialog.open({ path: file?.path }),
      },
    ],
    import: [
      { id: 'import', label: 'Import levels…', shortcuts: ['CmdOrCtrl+I'], enabled: true, run: chooseAndImport },
    ],
    export: [
      { id: 'export', label: 'Export…', shortcuts: ['CmdOrCtrl+E'], enabled: isEditing(), run: () => openExport() },
      { id: 'export-quest', label: 'Export quest.json…', enabled: isOpen, run: exportQuest },
      { id: 'export-web', label: 'Export a web build…', enabled: isEditing(), run: () => openExport('web') },
      ...(hasMaps
        ? [{ id: 'export-tiled', label: 'Export Tiled maps…', enabled: isEditing(), run: () => openExport('tiled') }]
        : []),
    ],
    close: [{ id: 'close-project', label: 'Close project', enabled: isOpen, run: closeProject }],
  }
}
