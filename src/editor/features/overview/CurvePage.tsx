import { ChartLine, ZoomIn, ZoomOut } from 'lucide-react'
import { type ReactNode, useEffect, useMemo } from 'react'
import { clamp } from '@/core/grid'
import { useDocument } from '@/editor/document/document'
import { projectStore } from '@/editor/document/stores'
import { ColumnMenu } from '@/editor/widgets/levels/ColumnMenu'
import { Curve } from '@/editor/widgets/levels/Curve'
import { useChartLines } from '@/editor/widgets/levels/choices'
import { Empty } from '@/ui/Empty'
import { IconButton } from '@/ui/IconButton'
import styles from './overview-workspace.module.css'
import { Page } from './Page'
import { useGame } from './use-game'

const ZOOM_STEP = 3
const FEWEST_IN_VIEW = 20

const useZoom = projectStore({ from: 0, count: Number.POSITIVE_INFINITY })

export function CurvePage(): ReactNode {
  const game = useGame()
  const lines = useChartLines('game', game.columns)
  const entries = useMemo(() => game.all.filter(({ number }) => number), [game])
  const matches = useMemo(() => (game.isFiltered ? new Set(game.shown) : undefined), [game])
  const currentId = useDocument((state) => state.selection.current)
  const current = useMemo(() => entries.findIndex(({ level }) => level.id === currentId), [entries, currentId])
  const zoom = useZoom()
  const count = Math.min(zoom.count, entries.length)
  const from = clamp(zoom.from, 0, entries.length - count)
  const isInView = current >= from && current < from + count
  const show = (wanted: number, middle: number): void =>
    useZoom.setState({
      from: Math.round(middle - wanted / 2),
      count: wanted < entries.length ? wanted : Number.POSITIVE_INFINITY,
    })
  const zoomBy = (factor: number): void =>
    show(Math.max(FEWEST_IN_VIEW, Math.ceil(count / factor)), isInView ? current : from + count / 2)
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new selection should move the view
  useEffect(() => {
    if (current >= 0 && !isInView) show(count, current)
  }, [currentId])
  const controls = (
    <>
      {count < entries.length && (
        <input
          type="range"
          className={styles.pan}
          aria-label="Part of the game in view"
          max={entries.length - count}
          value={from}
          onChange={({ target }) => useZoom.setState({ from: target.valueAsNumber })}
        />
      )}
      <IconButton
        icon={ZoomOut}
        label="Show more levels"
        disabled={count === entries.length}
        onClick={() => zoomBy(1 / ZOOM_STEP)}
      />
      <IconButton
        icon={ZoomIn}
        label="Show fewer levels"
        disabled={count <= FEWEST_IN_VIEW}
        onClick={() => zoomBy(ZOOM_STEP)}
      />
      <ColumnMenu label="Lines" icon={ChartLine} choice={lines} />
    </>
  )
  return (
    <Page game={game} controls={controls}>
      {entries.length > 0 ? (
        <div className={styles.chart}>
          <Curve
            entries={entries}
            lines={lines.shown}
            view={{ from, count }}
            matches={matches}
            chapters={game.chapters}
          />
        </div>
      ) : (
        <Empty
          title="Every level is a draft"
          advice="The curve shows what players get. Turn off Draft in a level's settings."
        />
      )}
    </Page>
  )
}
