import { ReactFlowProvider } from '@xyflow/react'
import { clsx } from 'clsx'
import { type ReactNode, useEffect, useMemo, useState } from 'react'
import { analyseProgress } from '@/core/checks/progress'
import { playWithStars } from '@/core/story/analysis'
import { formatNumber } from '@/core/text/words'
import { projectOf, useDocument } from '@/editor/document/document'
import { useView } from '@/editor/document/view'
import { useProblems } from '@/editor/solving/problems'
import { proofOf } from '@/editor/solving/solver-state'
import { kinds } from '@/kinds/rules'
import { Empty } from '@/ui/Empty'
import ui from '@/ui/widgets.module.css'
import { useStoryView } from '../state'
import { type Chart, chartOf, flagBoxId, nearest } from './chart'
import { Players } from './Players'
import { MARKS } from './parts'
import styles from './progress.module.css'
import { StoryMap } from './StoryMap'
import { TryHarder } from './TryHarder'

/** Laying out more than this would hold up the editor, and nobody could read it. */
const MAX_BOXES = 150

export function ProgressWorkspace(): ReactNode {
  // The map uses the project that was last checked, so that laying it out never delays an edit.
  const problems = useProblems()
  const progress = useMemo(() => analyseProgress(problems.project ?? projectOf(), proofOf, kinds), [problems])
  const { of, ids, current: selected } = useDocument((state) => state.selection)
  const showsFlags = useView((view) => view.inspectorTab === 'flags')
  const openFlag = useStoryView((view) => (showsFlags ? view.openFlag : undefined))
  const [starsPerLevel, setStarsPerLevel] = useState<number>()
  const plays = useMemo(() => [1, 2, 3].map((stars) => playWithStars(progress, stars)), [progress])
  const whole = useMemo(() => chartOf(progress), [progress])
  const flagBox = whole.boxes.find(({ id }) => openFlag && id === flagBoxId(openFlag))
  const current = flagBox?.id ?? `${of === 'levels' ? 'level' : 'pack'} ${selected}`
  const chart = useMemo(() => nearest(whole, current, MAX_BOXES), [whole, current])
  const isSelectionOnMap = !flagBox && ids.length === 1 && chart.boxes.some(({ id }) => id === current)
  useEffect(() => useStoryView.setState({ isSelectionOnMap }), [isSelectionOnMap])
  const player = plays.find((play) => play.starsPerLevel === starsPerLevel)
  if (whole.boxes.length === 0)
    return (
      <Empty
        title="There is no story yet"
        advice="Add a pack and some levels, then link them with flags or star gates."
      />
    )
  return (
    <section className={ui.headed} aria-label="Progress">
      <Players progress={progress} plays={plays} chosen={player} onChoose={setStarsPerLevel} />
      <ReactFlowProvider>
        <StoryMap chart={chart} current={current} player={player} />
      </ReactFlowProvider>
      <Summary whole={whole} shown={chart.boxes.length} />
    </section>
  )
}

function Summary({ whole: { boxes }, shown }: { readonly whole: Chart; readonly shown: number }): ReactNode {
  const tallies = Object.entries(MARKS).flatMap(([mark, { name, meaning, Icon }]) => {
    const count = boxes.filter((box) => box.mark === mark && box.type !== 'flag').length
    if (count === 0) return []
    return (
      <span key={mark} data-mark={mark} title={meaning}>
        <Icon /> {name}: {formatNumber(count)}
      </span>
    )
  })
  const hasLevels = boxes.some(({ type }) => type === 'level')
  const scope = hasLevels
    ? 'Levels without flags are counted in their pack.'
    : 'A level appears here once it has a story flag.'
  return (
    <footer className={styles.summary}>
      {tallies.length > 0 ? (
        tallies
      ) : (
        <span className={ui.good}>Each level and pack can be reached, and no failure strands a player.</span>
      )}
      {boxes.some(({ mark }) => mark === 'unknown') && <TryHarder />}
      <p className={clsx(ui.note, ui.clip, ui.spacer)}>
        {shown < boxes.length
          ? `Showing the ${shown} of ${formatNumber(boxes.length)} boxes nearest to the selection.`
          : scope}
      </p>
    </footer>
  )
}
