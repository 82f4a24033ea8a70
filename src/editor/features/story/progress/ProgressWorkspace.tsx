import { ReactFlowProvider } from '@xyflow/react'
import { clsx } from 'clsx'
import { type ReactNode, useMemo, useState } from 'react'
import { analyseProgress } from '@/core/checks/progress'
import { playWithStars } from '@/core/story/analysis'
import { flagEnd, levelEnd } from '@/core/story/needs'
import { formatNumber } from '@/core/text/words'
import { projectOf, useDocument } from '@/editor/document/document'
import { packIdOf } from '@/editor/document/selection'
import { useView } from '@/editor/document/view'
import { useProblems } from '@/editor/solving/problems'
import { proofOf } from '@/editor/solving/solver-state'
import { kinds } from '@/kinds/rules'
import { Empty } from '@/ui/Empty'
import ui from '@/ui/widgets.module.css'
import { useStoryView } from '../state'
import { boxId, type Chart, chartOf, roomId } from './chart'
import type { Size } from './geometry'
import { MARKS } from './marks'
import { Players } from './Players'
import styles from './progress.module.css'
import { StoryMap } from './StoryMap'
import { MAX_ROOMS } from './shown'
import { TryHarder } from './TryHarder'

export function ProgressWorkspace(): ReactNode {
  // The map uses the project that was last checked, so that laying it out never delays an edit.
  const problems = useProblems()
  const { progress, chart } = useMemo(() => {
    const project = problems.project ?? projectOf()
    const analysed = analyseProgress(project, proofOf, kinds)
    const late = problems.all.flatMap(({ code, level }) => (code === 'clue-too-late' && level ? level.id : []))
    return { progress: analysed, chart: chartOf(project, analysed, new Set(late)) }
  }, [problems])
  const { selection } = useDocument()
  const showsFlags = useView((view) => view.inspectorTab === 'flags')
  const openFlag = useStoryView((view) => (showsFlags ? view.openFlag : undefined))
  const [starsPerLevel, setStarsPerLevel] = useState<number>()
  const [space, setSpace] = useState<Size>()
  const plays = useMemo(() => [1, 2, 3].map((stars) => playWithStars(progress, stars)), [progress])
  const { of, ids, current: selected = '' } = selection
  const flagBox = openFlag && boxId(flagEnd(openFlag))
  const flagRoom = flagBox ? chart.rooms.find(({ boxes }) => boxes.some(({ id }) => id === flagBox)) : undefined
  const current = (flagRoom && flagBox) || (of === 'levels' ? boxId(levelEnd(selected)) : roomId(selected))
  const player = plays.find((play) => play.starsPerLevel === starsPerLevel)
  if (chart.rooms.length === 0)
    return (
      <Empty title="There is no story yet" advice="Add a pack and some levels. Then drag from one to another here." />
    )
  return (
    <section className={ui.headed} aria-label="Progress">
      <Players progress={progress} plays={plays} chosen={player} onChoose={setStarsPerLevel} />
      <div
        ref={(element) => void (element && !space && setSpace(element.getBoundingClientRect()))}
        className={styles.space}
      >
        {space && (
          <ReactFlowProvider>
            <StoryMap
              chart={chart}
              space={space}
              current={current}
              currentRoom={flagRoom?.id ?? roomId(packIdOf(projectOf(), selection))}
              isListSelection={!flagRoom && ids.length === 1}
              player={player}
            />
          </ReactFlowProvider>
        )}
      </div>
      <Summary chart={chart} />
    </section>
  )
}

function Summary({ chart: { rooms } }: { readonly chart: Chart }): ReactNode {
  const parts = [...rooms, ...rooms.flatMap(({ boxes }) => boxes.filter(({ type }) => type !== 'flag'))]
  const tallies = Object.entries(MARKS).flatMap(([mark, { name, meaning, Icon }]) => {
    const count = parts.filter((part) => part.mark === mark).length
    if (count === 0) return []
    return (
      <span key={mark} data-mark={mark} title={meaning}>
        <Icon /> {name}: {formatNumber(count)}
      </span>
    )
  })
  return (
    <footer className={styles.summary}>
      {tallies.length > 0 ? (
        tallies
      ) : (
        <span className={ui.good}>Each level and pack can be reached, and no failure strands a player.</span>
      )}
      {parts.some(({ mark }) => mark === 'unknown') && <TryHarder />}
      {rooms.length > MAX_ROOMS && (
        <p className={clsx(ui.note, ui.clip, ui.spacer)}>
          Showing the packs around the selection, {MAX_ROOMS} at a time.
        </p>
      )}
    </footer>
  )
}
