import { clsx } from 'clsx'
import {
  ArrowDownNarrowWide,
  ChartLine,
  Columns3,
  GraduationCap,
  Plus,
  Printer,
  Sparkles,
  Triangle,
} from 'lucide-react'
import { type CSSProperties, type ReactNode, useMemo, useState } from 'react'
import { SPIKE } from '@/core/difficulty/curve'
import { plural } from '@/core/text/words'
import { CommandButton } from '@/editor/commands/CommandButton'
import { useDocument, useProject } from '@/editor/document/document'
import { currentPack } from '@/editor/document/selected'
import { projectStore } from '@/editor/document/stores'
import { useView } from '@/editor/document/view'
import { useLoadedLibrary } from '@/editor/runs/library'
import { useSolverVersion } from '@/editor/solving/solver-state'
import { ColumnMenu } from '@/editor/widgets/levels/ColumnMenu'
import { Curve } from '@/editor/widgets/levels/Curve'
import { useChartLines, useTableColumns } from '@/editor/widgets/levels/choices'
import { columnsOf, NAME, TESTER_TIME } from '@/editor/widgets/levels/columns'
import { type Chapter, useChapters } from '@/editor/widgets/levels/entries'
import { FilterCount, NothingMatches } from '@/editor/widgets/levels/Filtered'
import { filteringOf } from '@/editor/widgets/levels/filter'
import { LevelTable } from '@/editor/widgets/levels/LevelTable'
import { NumberingOffer } from '@/editor/widgets/levels/NumberingOffer'
import { IN_ORDER, sorted } from '@/editor/widgets/levels/sorting'
import { Button } from '@/ui/Button'
import { Empty } from '@/ui/Empty'
import toolbar from '@/ui/toolbar.module.css'
import ui from '@/ui/widgets.module.css'
import { applyOrder } from './actions'
import { MechanicsLegend } from './MechanicCell'
import { mechanicColumns } from './mechanic-columns'
import styles from './pack.module.css'

const useShowsMechanics = projectStore(false)

export function PackWorkspace(): ReactNode {
  const pack = useDocument(currentPack)
  useLoadedLibrary()
  const chapter = useChapters().find((each) => each.pack === pack)
  if (chapter?.entries.length) return <PackCurve key={chapter.pack.id} chapter={chapter} />
  return (
    <Empty
      title={pack ? `${pack.name} is empty` : 'There are no packs'}
      advice="Draw a level, or let the generator make some."
    >
      <CommandButton id="generate" variant="primary" icon={Sparkles} />
      <CommandButton id="new-level" icon={Plus} />
    </Empty>
  )
}

function PackCurve({ chapter }: { readonly chapter: Chapter }): ReactNode {
  const { pack, entries } = chapter
  const project = useProject()
  const version = useSolverVersion()
  const { levelProperties } = project
  const all = useMemo(() => columnsOf({ levelProperties }, [entries]), [levelProperties, entries])
  const [figures, lines] = [useTableColumns('pack', all), useChartLines('pack', all)]
  // biome-ignore lint/correctness/useExhaustiveDependencies: the columns read the solver's results
  const mechanics = useMemo(() => mechanicColumns(project, pack), [project, pack, version])
  const showsMechanics = useShowsMechanics() && mechanics.length > 0
  const columns = showsMechanics ? mechanics : figures.shown
  const filtered = filteringOf(
    project,
    useView((view) => view.filter),
  )?.entriesIn(chapter)
  const listed = filtered ?? entries
  const matches = useMemo(() => filtered && new Set(filtered), [filtered])
  const played = useMemo(() => entries.filter(({ number }) => number), [entries])
  const [sorting, setSorting] = useState(IN_ORDER)
  const rows = useMemo(() => sorted(listed, [NAME, ...columns], sorting), [listed, columns, sorting])
  const spikes = entries.filter(({ isSpike }) => isSpike).length
  const isTimed = entries.some(({ testers }) => testers?.seconds !== undefined)
  // Pinned levels stay where they are, and so do those that the filter hides.
  const keepSorting = (): void => {
    const free = rows.flatMap(({ level }) => (level.keepsPlace ? [] : level)).reverse()
    const moving = new Set(free)
    applyOrder(
      pack,
      pack.levels.map((level) => (moving.has(level) ? (free.pop() ?? level) : level)),
    )
    setSorting(IN_ORDER)
  }
  const toggleMechanics = (): void => {
    useShowsMechanics.setState(!showsMechanics, true)
    setSorting(IN_ORDER)
  }
  return (
    <section className={clsx(ui.headed, styles.workspace)} aria-label="Pack">
      <div className={toolbar.toolbar}>
        <strong className={clsx(ui.clip, styles.title)}>{pack.name}</strong>
        <span className={ui.spacer} />
        {mechanics.length > 0 && (
          <Button variant="quiet" aria-pressed={showsMechanics} onClick={toggleMechanics}>
            <GraduationCap /> Mechanics
          </Button>
        )}
        {rows.some((entry, at) => entry !== listed[at]) ? (
          <Button variant="quiet" onClick={keepSorting}>
            <ArrowDownNarrowWide /> Use this order
          </Button>
        ) : (
          <CommandButton id="suggest-order" variant="quiet" icon={ArrowDownNarrowWide} />
        )}
        <CommandButton id="print" variant="quiet" icon={Printer} label="" name="Print a booklet…" />
        <CommandButton id="generate" variant="quiet" icon={Sparkles} label="Generate…" />
      </div>
      <NumberingOffer pack={pack} />
      {showsMechanics ? (
        <MechanicsLegend />
      ) : (
        <>
          <div className={clsx(ui.buttonRow, styles.legend)}>
            <ColumnMenu label="Lines" icon={ChartLine} choice={lines} />
            <ColumnMenu label="Columns" icon={Columns3} choice={figures} />
            <FilterCount shown={listed.length} all={entries.length} />
            <span className={ui.spacer} />
            {isTimed && (
              <span className={ui.note}>
                <i className={styles.key} /> Tester time
              </span>
            )}
            <span
              className={ui.note}
              title={`A spike is ${SPIKE} points or more above each of the three levels before it.`}
            >
              {spikes > 0 && <Triangle className={styles.spike} />} {spikes > 0 ? plural(spikes, 'spike') : 'No spikes'}
            </span>
          </div>
          <div className={styles.chart} style={{ '--lines': lines.shown.length } as CSSProperties}>
            <Curve entries={played} lines={lines.shown} bars={isTimed ? TESTER_TIME : undefined} matches={matches} />
          </div>
        </>
      )}
      <div className={styles.levels}>
        {rows.length > 0 ? (
          <LevelTable rows={rows} columns={columns} sorting={sorting} onSort={setSorting} />
        ) : (
          <NothingMatches />
        )}
      </div>
    </section>
  )
}
