import { lazy, type ReactNode, Suspense } from 'react'
import { CommandPalette } from '../commands/CommandPalette'
import { ConflictDialog } from '../conflicts/ConflictDialog'
import { GeneratorDialog } from '../generation/GeneratorDialog'
import { SuggestionDialog } from '../generation/SuggestionDialog'
import { VersionsDialog } from '../safety/VersionsDialog'
import { useView } from '../state/view'

const ExportDialog = lazy(async () => ({ default: (await import('../export/ExportDialog')).ExportDialog }))

/** The dialogs that are a place to work in. A question can open over any of them. */
export function Sheets(): ReactNode {
  const { exporting, isSettlingConflicts, versionsOf, isPaletteOpen, isGenerating, suggesting } = useView()
  return (
    <>
      <Suspense>{exporting && <ExportDialog target={exporting} />}</Suspense>
      {isSettlingConflicts && <ConflictDialog />}
      {versionsOf && <VersionsDialog path={versionsOf.path} />}
      {isPaletteOpen && <CommandPalette />}
      {isGenerating && <GeneratorDialog />}
      {suggesting && <SuggestionDialog aim={suggesting} />}
    </>
  )
}
