import { Import, Plus } from 'lucide-react'
import { lazy, type ReactNode, Suspense } from 'react'
import { findPack } from '@/core/project/lookup'
import { Loaded } from '@/player/Loaded'
import { Empty } from '@/ui/Empty'
import { CommandButton } from '../commands/CommandButton'
import { PackWorkspace } from '../curve/PackWorkspace'
import { DistributionWorkspace } from '../distribution/DistributionWorkspace'
import { LevelWorkspace } from '../level/LevelWorkspace'
import { PackOverview } from '../packs/PackOverview'
import { ResultsWorkspace } from '../results/ResultsWorkspace'
import { needsOfLevel, useWordLists } from '../state/board-session'
import { currentPlace, projectOf, useDocument } from '../state/document'
import { useView } from '../state/view'
import { TutorialEditor } from '../tutorial/TutorialEditor'

// Its chart library is large, and many sittings never need it.
const ProgressWorkspace = lazy(async () => ({
  default: (await import('../progress/ProgressWorkspace')).ProgressWorkspace,
}))

export function Workspace(): ReactNode {
  const level = useDocument((state) => currentPlace(state)?.level)
  const pack = useDocument((state) => findPack(projectOf(state), state.selection.current))
  const workspace = useDocument((state) => state.workspace)
  const isTeaching = useView((view) => view.tutorialStep !== undefined)
  const wordLists = useWordLists()
  const isDrawing = workspace === 'level'
  return (
    <>
      <Suspense>{workspace === 'progress' && <ProgressWorkspace />}</Suspense>
      {workspace === 'pack' && <PackWorkspace />}
      {workspace === 'results' && <ResultsWorkspace />}
      {workspace === 'distribution' && <DistributionWorkspace />}
      {isDrawing && level && (
        <Loaded needs={needsOfLevel(level)} lists={wordLists}>
          {isTeaching ? <TutorialEditor key={level.id} level={level} /> : <LevelWorkspace level={level} />}
        </Loaded>
      )}
      {isDrawing && !level && pack && <PackOverview key={pack.id} pack={pack} />}
      {isDrawing && !level && !pack && (
        <Empty title="This project has no levels" advice="Draw one, or import a list of Rush Hour or Klotski boards.">
          <CommandButton id="new-level" className="primary" icon={Plus} />
          <CommandButton id="import" icon={Import} />
        </Empty>
      )}
    </>
  )
}
