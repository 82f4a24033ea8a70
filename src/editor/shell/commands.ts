import type { Preferences } from '@/host/preferences'
import { useMuted } from '@/ui/device/sound'
import { paletteDialog } from '../commands/CommandPalette'
import type { Command, PlacedCommands } from '../commands/command'
import { showWorkspace, stepBy, useDocument } from '../document/document'
import { focusArea } from '../document/focus'
import { setPreferences, usePreferences } from '../document/preferences'
import { isEditing, useView } from '../document/view'
import { allWorkspaces, showInspectorTab, type Workspace } from '../feature'

function enterWorkspace({ id, inspectorTab = 'settings' }: Workspace): void {
  showWorkspace(id)
  useView.setState({ inspectorTab })
  focusArea('workspace')
}

export function shellCommands(): PlacedCommands {
  const { theme, isMuted } = usePreferences.getState()
  const { past, present, future } = useDocument.getState().history
  const enabled = isEditing()
  const themeCommand = (choice: Preferences['theme'], label: string): Command => ({
    id: `theme-${choice}`,
    label,
    submenu: 'Theme',
    enabled: true,
    checked: theme === choice,
    run: () => setPreferences({ theme: choice }),
  })
  const showTab = (inspectorTab: string) => (): void => showInspectorTab(inspectorTab)
  return {
    undo: [
      {
        id: 'undo',
        repeats: true,
        label: past.length > 0 ? `Undo ${present.label}` : 'Undo',
        shortcuts: ['CmdOrCtrl+Z'],
        textAction: 'undo',
        enabled: enabled && past.length > 0,
        run: () => stepBy(-1),
      },
      {
        id: 'redo',
        repeats: true,
        label: `Redo ${future[0]?.label ?? ''}`.trim(),
        shortcuts: ['CmdOrCtrl+Shift+Z', 'CmdOrCtrl+Y'],
        textAction: 'redo',
        enabled: enabled && future.length > 0,
        run: () => stepBy(1),
      },
    ],
    palette: [
      {
        id: 'palette',
        label: 'Search or run a command',
        shortcuts: ['CmdOrCtrl+K', 'CmdOrCtrl+Shift+P'],
        enabled: true,
        run: () => paletteDialog.open({}),
      },
    ],
    workspaces: allWorkspaces().map((workspace, index) => ({
      id: `workspace-${workspace.id}`,
      label: `${workspace.label} workspace`,
      shortcuts: [`CmdOrCtrl+${index + 1}`],
      checked: workspace.id === useDocument.getState().workspace,
      enabled,
      run: () => enterWorkspace(workspace),
    })),
    panes: [
      { id: 'history', label: 'Show the history', enabled, run: showTab('history') },
      { id: 'project-settings', label: 'Show project settings', enabled, run: showTab('project') },
    ],
    preferences: [
      {
        id: 'mute',
        label: 'Mute the devices',
        checked: isMuted,
        enabled: true,
        run: () => useMuted.setState(!isMuted),
      },
      themeCommand('system', 'Follow the system'),
      themeCommand('light', 'Light'),
      themeCommand('dark', 'Dark'),
    ],
  }
}
