import { type ReactNode, useMemo } from 'react'
import type { Kinds } from '@/core/kind'
import { setPreferences, usePreferences } from '@/editor/document/preferences'
import { proofOf } from '@/editor/solving/solver-state'
import { bundleFor, type EngineTarget, takesTestCases } from '@/formats/export/engines'
import { testableLevels } from '@/formats/export/test-cases'
import { Checkbox } from '@/ui/fields/controls'
import { FolderExport } from './FolderExport'
import { orFault, useProven } from './use-proven'

export interface PanelProps<Target> {
  readonly target: Target
  readonly prepared: Kinds
}

export function EnginePanel({ target, prepared }: PanelProps<EngineTarget>): ReactNode {
  const proven = useProven(target, prepared)
  const { project, isProven } = proven
  const hasTestCases = useMemo(() => takesTestCases(target) && testableLevels(project).length > 0, [project, target])
  const testCases = usePreferences(({ exportsTestCases = false }) => exportsTestCases) && hasTestCases
  const outcome = useMemo(
    () => (isProven ? orFault(() => bundleFor(target, project, proofOf, prepared, { testCases })) : undefined),
    [isProven, target, project, prepared, testCases],
  )
  return (
    <FolderExport place={target} proven={proven} outcome={outcome}>
      {hasTestCases && (
        <Checkbox checked={testCases} onChange={(exportsTestCases) => setPreferences({ exportsTestCases })}>
          Add test cases: each solution, with the board after every move
        </Checkbox>
      )}
    </FolderExport>
  )
}
