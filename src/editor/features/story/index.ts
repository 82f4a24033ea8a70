import { lazy } from 'react'
import { boxOf } from '@/core/story/needs'
import type { PlacedCommands } from '@/editor/commands/command'
import { projectOf, showWorkspace, useDocument } from '@/editor/document/document'
import { isEditing, useView } from '@/editor/document/view'
import { type Feature, showInspectorTab } from '@/editor/feature'
import { ignoringBoards } from '@/editor/widgets/config-form'
import { FlagList } from './flags/FlagList'
import { newFindBehindSelection } from './links/actions'
import { ProblemsPanel } from './problems/ProblemsPanel'
import { StoryStatus } from './problems/StoryStatus'
import { StoryLinks, StorySettings } from './StorySettings'
import { showFlag, useStoryView } from './state'

// Its chart library is large, and is loaded only when the map is opened.
const ProgressWorkspace = lazy(async () => ({
  default: (await import('./progress/ProgressWorkspace')).ProgressWorkspace,
}))

const onMap = (run: () => void) => (): void => {
  showWorkspace('progress')
  run()
}

function commands(): PlacedCommands {
  const { areProblemsOpen } = useStoryView.getState()
  const enabled = isEditing()
  return {
    panes: [
      {
        id: 'problems',
        label: 'Show problems',
        shortcuts: ['F8'],
        checked: areProblemsOpen,
        enabled,
        run: () => useStoryView.setState({ areProblemsOpen: !areProblemsOpen }),
      },
      { id: 'flags', label: 'Show the flags', enabled, run: () => showInspectorTab('flags') },
    ],
    create: [
      {
        id: 'add-item',
        label: 'Add an item to the story',
        enabled,
        run: onMap(() => void newFindBehindSelection('item')),
      },
      {
        id: 'add-clue',
        label: 'Add a clue to the story',
        enabled,
        run: onMap(() => void newFindBehindSelection('clue')),
      },
    ],
    export: [
      {
        id: 'export-map',
        label: 'Export the progress map as SVG…',
        enabled: enabled && projectOf().packs.length > 0,
        run: onMap(() => useStoryView.setState({ isExportWanted: true })),
      },
    ],
  }
}

export const storyFeature: Feature = {
  start(): void {
    useDocument.subscribe((now, before) => {
      if (now.selection.current === before.selection.current) return
      // An item's settings borrow the Flags tab, and give it back.
      const isFindOpen = boxOf(projectOf(), useStoryView.getState().openFlag ?? '') !== undefined
      if (isFindOpen && useView.getState().inspectorTab === 'flags') useView.setState({ inspectorTab: 'settings' })
      useStoryView.setState({ openFlag: undefined })
    })
  },
  commands,
  commandStores: [useStoryView],
  workspaces: [
    {
      id: 'progress',
      label: 'Progress',
      Content: ProgressWorkspace,
      hint: 'Drag from ✓ or ✕ to link · Click an arrow and press Delete to unlink · Scroll to zoom',
      listSelection: () => (useStoryView.getState().isSelectionOnMap ? {} : undefined),
    },
  ],
  panes: [
    {
      id: 'problems',
      height: { initial: 170, min: 90, max: 480 },
      Content: ProblemsPanel,
      useIsShown: () => useStoryView((view) => view.areProblemsOpen),
    },
  ],
  inspectorTabs: [{ id: 'flags', label: 'Flags', Content: FlagList }],
  levelSections: [
    // Beside the map, a level's links come first.
    { order: 0, Content: ignoringBoards(StoryLinks), isShownIn: (workspace) => workspace === 'progress' },
    { order: 79, Content: ignoringBoards(StoryLinks), isShownIn: (workspace) => workspace !== 'progress' },
    { order: 80, Content: ignoringBoards(StorySettings) },
  ],
  slots: { status: StoryStatus },
  reveal: ({ gameFlag }) => gameFlag && showFlag(gameFlag.flag),
}
