import { joinLists } from '@/core/group'
import type { PlacedCommands } from '@/editor/commands/command'
import { projectOf } from '@/editor/document/document'
import { focusArea } from '@/editor/document/focus'
import { isEditing, showOverviewPage, useView } from '@/editor/document/view'
import { type Feature, showSidePanes } from '@/editor/feature'
import { featureDialog } from '@/editor/widgets/feature-dialog'
import { useFilterMenu } from '@/editor/widgets/levels/FilterMenu'
import { shownEntries } from '@/editor/widgets/levels/filter'
import { closeGaps } from '@/editor/widgets/levels/numbering'
import { chooseLevels, levelIds } from '@/editor/widgets/levels/picking'
import { NamingSettings } from './NamingSettings'
import { OverviewWorkspace, OWN_PAGES } from './OverviewWorkspace'
import { RenameDialog, renameDialog } from './RenameDialog'

function buildFilter(): void {
  showSidePanes()
  useFilterMenu.setState({ isOpen: true })
}

function commands(): PlacedCommands {
  const enabled = isEditing()
  const hasLevels = enabled && projectOf().packs.some(({ levels }) => levels.length > 0)
  return {
    arrange: [
      {
        id: 'rename-many',
        label: 'Rename many…',
        shortcuts: ['Shift+F2'],
        enabled: hasLevels,
        run: () => renameDialog.open({}),
      },
      { id: 'renumber', label: 'Renumber levels in order', enabled: hasLevels, run: () => closeGaps() },
    ],
    search: [{ id: 'build-filter', label: 'Filter by status, property or figure…', enabled, run: buildFilter }],
    panes: OWN_PAGES.map(({ id, label }) => ({
      id: `overview-${id}`,
      label,
      submenu: 'The whole game',
      enabled,
      run(): void {
        showOverviewPage(id)
        focusArea('workspace')
      },
    })),
  }
}

/** Another feature's page may show no levels, and the Edit menu must not act on what is out of sight. */
function showsLevels(): boolean {
  const { overviewPage } = useView.getState()
  return overviewPage === undefined || OWN_PAGES.some(({ id }) => id === overviewPage)
}

const selectAll = (): void => chooseLevels(levelIds(joinLists(shownEntries())))

export const overviewFeature: Feature = {
  commands,
  workspaces: [
    {
      id: 'overview',
      label: 'Overview',
      follows: 'pack',
      Content: OverviewWorkspace,
      hint: 'Select levels to change them together on the right · Double-click opens a level',
      listSelection: () => (showsLevels() ? { selectAll } : undefined),
    },
  ],
  packSections: [{ order: 12, Content: NamingSettings }],
  dialogs: [featureDialog(renameDialog, RenameDialog)],
}
