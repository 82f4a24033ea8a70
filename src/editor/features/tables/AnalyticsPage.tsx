import { clsx } from 'clsx'
import { Import, Trash2 } from 'lucide-react'
import { type ReactNode, useDeferredValue, useMemo } from 'react'
import { guessDirection } from '@/core/analytics/agreement'
import { measuresOf } from '@/core/analytics/measures'
import { allLevels } from '@/core/project/lookup'
import { CommandButton } from '@/editor/commands/CommandButton'
import { useProject } from '@/editor/document/document'
import { useCountedRuns, useLoadedLibrary } from '@/editor/runs/library'
import { useSolverVersion } from '@/editor/solving/solver-state'
import { Empty } from '@/ui/Empty'
import { ChoiceField } from '@/ui/fields/Field'
import { IconButton } from '@/ui/IconButton'
import pages from '@/ui/pages.module.css'
import ui from '@/ui/widgets.module.css'
import { removeFromProject } from './actions'
import styles from './analytics.module.css'
import { Comparison, selectLevel } from './Comparison'
import { remember, useCharted, useMemory } from './memory'
import { OrderChart } from './OrderChart'
import { difficultySeries, measureSeries, testerSeries } from './series'

const DIRECTIONS = { harder: 'Harder', easier: 'Easier', neither: 'Neither' }

export function AnalyticsPage(): ReactNode {
  const measures = measuresOf(useProject())
  const wanted = useCharted((charted) => charted.measure)
  const name = measures.find((measure) => measure === wanted) ?? measures[0]
  if (name !== undefined) return <MeasurePage name={name} measures={measures} />
  return (
    <Empty
      title="No analytics yet"
      advice="Import a CSV of your players' figures, such as each level's win rate, to see where the game is harder or easier than you thought."
    >
      <CommandButton id="import-analytics" variant="primary" icon={Import} />
    </Empty>
  )
}

function MeasurePage({ name, measures }: { readonly name: string; readonly measures: readonly string[] }): ReactNode {
  useLoadedLibrary()
  // Ranking every level can wait for typing in the inspector.
  const project = useDeferredValue(useProject())
  const version = useDeferredValue(useSolverVersion())
  const played = useCountedRuns()
  const levels = useMemo(() => allLevels(project).filter(({ draft }) => !draft), [project])
  const measure = useMemo(() => measureSeries(levels, name), [levels, name])
  const testers = useMemo(() => testerSeries(project, levels, played), [project, levels, played])
  // biome-ignore lint/correctness/useExhaustiveDependencies: the difficulty reads the solver's results
  const references = useMemo(() => [difficultySeries(levels), ...testers], [levels, testers, version])
  const directions = new Map(useMemory()?.directions)
  const direction = directions.get(name) ?? guessDirection(name) ?? 'neither'
  return (
    <div className={clsx(pages.pageFrame, styles.frame)}>
      <div className={pages.page}>
        <div className={clsx(ui.buttonRow, styles.controls)}>
          <ChoiceField
            label="Measure"
            value={name}
            choices={new Map(measures.map((each) => [each, each]))}
            onCommit={(chosen) => useCharted.setState({ measure: chosen })}
          />
          <ChoiceField
            label="Higher means"
            value={direction}
            choices={DIRECTIONS}
            onCommit={(chosen) => void remember({ directions: [...directions.set(name, chosen)] })}
          />
          <span className={clsx(ui.row, styles.actions)}>
            <CommandButton id="import-analytics" variant="quiet" icon={Import} label="" />
            <IconButton icon={Trash2} label="Remove this measure" onClick={() => removeFromProject(name)} />
          </span>
        </div>
        {measure.values.some((value) => value !== undefined) ? (
          <>
            <section className={pages.sheet} aria-label="Along the game">
              <h2>Along the game</h2>
              <OrderChart levels={levels} lanes={[measure, ...references]} onPick={selectLevel} />
            </section>
            <Comparison
              levels={levels}
              measure={measure}
              direction={direction === 'neither' ? undefined : direction}
              references={references}
            />
          </>
        ) : (
          <Empty title="Only drafts have this measure" advice="Mark them as finished to chart it, or choose another." />
        )}
      </div>
    </div>
  )
}
