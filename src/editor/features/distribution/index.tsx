import { projectOf, showWorkspace } from '@/editor/document/document'
import { isEditing } from '@/editor/document/view'
import type { Feature } from '@/editor/feature'
import { ignoringBoards } from '@/editor/widgets/config-form'
import { DealSettings } from './DealSettings'
import { DistributionWorkspace } from './DistributionWorkspace'
import { addChosenLevels, zoneAt } from './dropping'
import { placeFixes } from './place-fixes'
import { useDistributionView } from './state'
import { ZoneBadge } from './ZoneBadge'

const isOwn = (workspace: string): boolean => workspace === 'distribution'

function showPage(page: 'route' | 'game' | 'many'): void {
  showWorkspace('distribution')
  useDistributionView.setState({ page })
}

export const distributionFeature: Feature = {
  workspaces: [
    {
      id: 'distribution',
      label: 'Distribution',
      Content: DistributionWorkspace,
      hint: 'Under Objects, drag levels from the list onto an object',
      levelDrop: {
        Badge: ({ name }) => <ZoneBadge verb="Add" name={name} />,
        drop(pointer): void {
          const zone = zoneAt(pointer)
          if (zone) addChosenLevels(zone)
        },
      },
    },
  ],
  // The section moves up in this feature's own workspace.
  levelSections: [
    { order: 30, Content: DealSettings, isShownIn: isOwn },
    { order: 90, Content: ignoringBoards(DealSettings), isShownIn: (workspace) => !isOwn(workspace) },
  ],
  commands: () => ({
    panes: [
      { id: 'show-route', label: 'Show the route', enabled: isEditing(), run: () => showPage('route') },
      { id: 'show-teams', label: 'Show teams and players', enabled: isEditing(), run: () => showPage('game') },
      {
        id: 'compare-deals',
        label: "Compare the app's deal with a balanced one",
        enabled: isEditing(),
        run: () => showPage('many'),
      },
    ],
  }),
  problemActions: placeFixes,
  reveal({ object }): void {
    if (!object) return
    showWorkspace('distribution')
    const index = projectOf().objects.indexOf(object)
    useDistributionView.setState({ page: 'objects', objectInFocus: { index } })
  },
}
