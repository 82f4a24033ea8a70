import { lazy } from 'react'
import type { PlacedCommands } from '@/editor/commands/command'
import { openBoard } from '@/editor/document/board-session'
import { currentPlace, projectOf, useDocument } from '@/editor/document/document'
import { currentPack } from '@/editor/document/selected'
import { isEditing } from '@/editor/document/view'
import type { Feature } from '@/editor/feature'
import { featureDialog } from '@/editor/widgets/feature-dialog'
import { choose, printDialog, useChoices } from './state'

const PrintDialog = lazy(async () => ({ default: (await import('./PrintDialog')).PrintDialog }))

/** It opens on what the workspace is about, or else on the last printout. */
function showPrint(): void {
  const { workspace } = useDocument.getState()
  let { printout } = useChoices.getState()
  if (workspace === 'pack') printout = 'booklet'
  else if (workspace === 'distribution' && printout === 'booklet') printout = 'cards'
  choose({ printout, pack: (currentPack() ?? projectOf().packs[0])?.id, team: undefined })
  printDialog.open({})
}

export const paperFeature: Feature = {
  commands(): PlacedCommands {
    const level = currentPlace()?.level
    return {
      print: [
        {
          id: 'print',
          label: 'Print or save as PDF…',
          shortcuts: ['CmdOrCtrl+P'],
          enabled: isEditing(),
          run: showPrint,
        },
      ],
      picture: (['png', 'svg'] as const).map((extension) => ({
        id: `board-as-${extension}`,
        label: `Save the board as ${extension.toUpperCase()}…`,
        enabled: isEditing() && level !== undefined && openBoard(level) !== undefined,
        run: async () => level && (await import('./board-image')).saveBoard(level, extension),
      })),
    }
  },
  dialogs: [featureDialog(printDialog, PrintDialog)],
}
