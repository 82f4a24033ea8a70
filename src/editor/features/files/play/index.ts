import { lazy } from 'react'
import { useDocument } from '@/editor/document/document'
import { isEditing } from '@/editor/document/view'
import type { Feature } from '@/editor/feature'
import { featureDialog } from '@/editor/widgets/feature-dialog'
import { openExport } from '../state'
import { setUpDialog } from './state'

const SetUpDialog = lazy(async () => ({ default: (await import('./SetUpDialog')).SetUpDialog }))

export const ownGameFeature: Feature = {
  commands: () => ({
    export: [
      {
        id: 'export-template',
        label: 'Export with a template…',
        enabled: isEditing(),
        run: () => openExport('template'),
      },
    ],
    play: [
      {
        id: 'play-in-game',
        label: 'Play in my game',
        shortcuts: ['F6'],
        enabled: isEditing() && useDocument.getState().selection.ids.length > 0,
        run: async () => (await import('./play')).playInGame(),
      },
      {
        id: 'set-up-game',
        label: 'Set up Play in my game…',
        enabled: isEditing(),
        run: async () => (await import('./play')).setUpGame(),
      },
    ],
  }),
  dialogs: [featureDialog(setUpDialog, SetUpDialog)],
}
