import { lazy } from 'react'
import type { PlacedCommands } from '@/editor/commands/command'
import { isEditing, showOverviewPage } from '@/editor/document/view'
import type { Feature } from '@/editor/feature'
import { analyticsDialog, levelTableDialog } from '@/editor/io/tables'
import { featureDialog } from '@/editor/widgets/feature-dialog'
import { AnalyticsPage } from './AnalyticsPage'
import { ANALYTICS_PAGE, chooseAnalytics, chooseLevelTable, exportLevelTable } from './actions'
import { LevelFigures } from './LevelFigures'

const LevelTableDialog = lazy(async () => ({ default: (await import('./LevelTableDialog')).LevelTableDialog }))
const AnalyticsDialog = lazy(async () => ({ default: (await import('./AnalyticsDialog')).AnalyticsDialog }))

export const tablesFeature: Feature = {
  commands(): PlacedCommands {
    const enabled = isEditing()
    return {
      import: [
        { id: 'import-table', label: 'Import the level table from a spreadsheet…', enabled, run: chooseLevelTable },
        { id: 'import-analytics', label: 'Import analytics…', enabled, run: chooseAnalytics },
      ],
      export: [
        { id: 'export-table', label: 'Export the level table for a spreadsheet…', enabled, run: exportLevelTable },
      ],
      panes: [{ id: 'analytics', label: 'Show analytics', enabled, run: () => showOverviewPage(ANALYTICS_PAGE) }],
    }
  },
  dialogs: [featureDialog(levelTableDialog, LevelTableDialog), featureDialog(analyticsDialog, AnalyticsDialog)],
  levelSections: [{ order: 95, Content: LevelFigures }],
  overviewPages: [{ id: ANALYTICS_PAGE, label: 'Analytics', Content: AnalyticsPage }],
}
