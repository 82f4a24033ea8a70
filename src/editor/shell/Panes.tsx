import { Import, Plus } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Group, Panel, type PanelProps, Separator, usePanelRef } from 'react-resizable-panels'
import { findPack } from '@/core/project/lookup'
import { CrashBoundary } from '@/ui/CrashBoundary'
import { Empty } from '@/ui/Empty'
import { CommandButton } from '../commands/CommandButton'
import { Inspector } from '../inspector/Inspector'
import { LevelWorkspace } from '../level/LevelWorkspace'
import { PackList } from '../packs/PackList'
import { PackOverview } from '../packs/PackOverview'
import { SolverPane } from '../solver/SolverPane'
import { currentPlace, projectOf, useDocument } from '../state/document'
import { setPreferences, usePreferences } from '../state/preferences'

export function Panes(): ReactNode {
  const level = useDocument((state) => currentPlace(state)?.level)
  const pack = useDocument((state) => findPack(projectOf(state), state.selection.current))
  const showSolver = usePreferences((preferences) => preferences.showSolver)
  const list = useRememberedPane('list', 264)
  const inspector = useRememberedPane('inspector', 304)
  const solver = useRememberedPane('solver', 152)
  const shown = level ?? pack
  const rememberAll = (_: unknown, { isUserInteraction }: { isUserInteraction: boolean }): void => {
    if (isUserInteraction) requestAnimationFrame(() => remember([list, inspector, solver]))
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
              {level && <LevelWorkspace level={level} />}
              {!level && pack && <PackOverview key={pack.id} pack={pack} />}
              {!shown && (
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
          {level && showSolver && (
            <>
              <Separator className="separator" aria-label="Resize the solver" />
              <Panel {...solver} minSize={112} maxSize={320}>
                <CrashBoundary resetKey={shown}>
                  <SolverPane level={level} />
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
