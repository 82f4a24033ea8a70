import { Import, Plus } from 'lucide-react'
import { lazy, type ReactNode, Suspense, useState } from 'react'
import { Group, Panel, type PanelProps, Separator, usePanelRef } from 'react-resizable-panels'
import { findPack } from '@/core/project/lookup'
import { kinds } from '@/kinds/rules'
import { CrashBoundary } from '@/ui/CrashBoundary'
import { Empty } from '@/ui/Empty'
import { CommandButton } from '../commands/CommandButton'
import { DistributionWorkspace } from '../distribution/DistributionWorkspace'
import { Inspector } from '../inspector/Inspector'
import { LevelWorkspace } from '../level/LevelWorkspace'
import { PackList } from '../packs/PackList'
import { PackOverview } from '../packs/PackOverview'
import { ProblemsPanel } from '../problems/ProblemsPanel'
import { ResultsWorkspace } from '../results/ResultsWorkspace'
import { SolverPane } from '../solver/SolverPane'
import { currentPlace, projectOf, useDocument } from '../state/document'
import { setPreferences, usePreferences } from '../state/preferences'
import { useView } from '../state/view'
import { TutorialEditor } from '../tutorial/TutorialEditor'

// Its chart library is large, and many sittings never need it.
const ProgressWorkspace = lazy(async () => ({
  default: (await import('../progress/ProgressWorkspace')).ProgressWorkspace,
}))

export function Panes(): ReactNode {
  const level = useDocument((state) => currentPlace(state)?.level)
  const pack = useDocument((state) => findPack(projectOf(state), state.selection.current))
  const showSolver = usePreferences((preferences) => preferences.showSolver)
  const list = useRememberedPane('list', 264)
  const inspector = useRememberedPane('inspector', 304)
  const solver = useRememberedPane('solver', 152)
  const problems = useRememberedPane('problems', 170)
  const areProblemsOpen = useView((view) => view.areProblemsOpen)
  const workspace = useDocument((state) => state.workspace)
  const isDrawing = workspace === 'level'
  const isTeaching = useView((view) => view.tutorialStep !== undefined)
  const shown = level ?? pack
  const rememberAll = (_: unknown, { isUserInteraction }: { isUserInteraction: boolean }): void => {
    if (isUserInteraction) requestAnimationFrame(() => remember([list, inspector, solver, problems]))
  }
  return (
    <Group onLayoutChanged={rememberAll}>
      <Panel {...list} minSize={200} maxSize={480}>
        <CrashBoundary resetKey={shown}>
          <PackList />
        </CrashBoundary>
      </Panel>
      <Separator className="separator" aria-label="Resize the list" />
      <Panel id="middle" minSize={340}>
        <Group orientation="vertical" onLayoutChanged={rememberAll}>
          <Panel id="workspace" className="workspace" minSize={200}>
            <CrashBoundary resetKey={shown}>
              <Suspense>{workspace === 'progress' && <ProgressWorkspace />}</Suspense>
              {workspace === 'results' && <ResultsWorkspace />}
              {workspace === 'distribution' && <DistributionWorkspace />}
              {isDrawing &&
                level &&
                (isTeaching ? <TutorialEditor key={level.id} level={level} /> : <LevelWorkspace level={level} />)}
              {isDrawing && !level && pack && <PackOverview key={pack.id} pack={pack} />}
              {isDrawing && !shown && (
                <Empty
                  title="This project has no levels"
                  advice="Draw one, or import a list of Rush Hour or Klotski boards."
                >
                  <CommandButton id="new-level" className="primary" icon={Plus} />
                  <CommandButton id="import" icon={Import} />
                </Empty>
              )}
            </CrashBoundary>
          </Panel>
          {isDrawing && level && showSolver && !isTeaching && !kinds.get(level.kind)?.isExternal && (
            <>
              <Separator className="separator" aria-label="Resize the solver" />
              <Panel {...solver} minSize={112} maxSize={320}>
                <CrashBoundary resetKey={shown}>
                  <SolverPane level={level} />
                </CrashBoundary>
              </Panel>
            </>
          )}
          {areProblemsOpen && (
            <>
              <Separator className="separator" aria-label="Resize the problems" />
              <Panel {...problems} minSize={90} maxSize={480}>
                <CrashBoundary resetKey={shown}>
                  <ProblemsPanel />
                </CrashBoundary>
              </Panel>
            </>
          )}
        </Group>
      </Panel>
      <Separator className="separator" aria-label="Resize the inspector" />
      <Panel {...inspector} minSize={260} maxSize={480}>
        <CrashBoundary resetKey={shown}>
          <Inspector />
        </CrashBoundary>
      </Panel>
    </Group>
  )
}

type RememberedPane = PanelProps & { readonly id: string; readonly panelRef: ReturnType<typeof usePanelRef> }

function useRememberedPane(id: string, firstSize: number): RememberedPane {
  const [defaultSize] = useState(() => usePreferences.getState().panes[id] ?? firstSize)
  return { id, defaultSize, panelRef: usePanelRef(), groupResizeBehavior: 'preserve-pixel-size' }
}

function remember(panes: readonly RememberedPane[]): void {
  const sizes = { ...usePreferences.getState().panes }
  for (const { id, panelRef } of panes)
    if (panelRef.current) sizes[id] = Math.round(panelRef.current.getSize().inPixels)
  setPreferences({ panes: sizes })
}
