import { clsx } from 'clsx'
import { area, line } from 'd3-shape'
import { memo, type PointerEvent, type ReactNode, useRef, useState } from 'react'
import { clamp } from '@/core/grid'
import { sumOf } from '@/core/group'
import type { Level } from '@/core/project/schema'
import { formatNumber } from '@/core/text/words'
import { useDocument } from '@/editor/document/document'
import chart from '@/editor/widgets/chart.module.css'
import { useSize } from '@/ui/use-size'
import ui from '@/ui/widgets.module.css'
import styles from './analytics.module.css'
import { axisFor, type Series, textAt } from './series'

const MARGIN = { left: 64, right: 12, bottom: 18 }
const LANE = { height: 96, title: 28 }
const MAX_LABELS = 8
/** Where levels are closer than this many pixels, the line goes through their average. */
const POINT_WIDTH = 3
const DOT_WIDTH = 7

interface OrderChartProps {
  readonly levels: readonly Level[]
  readonly lanes: readonly Series[]
  onPick(level: Level): void
}

/** Each series along the game, in a lane with its own scale. */
export function OrderChart({ levels, lanes, onPick }: OrderChartProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null)
  const { width } = useSize(frame)
  const current = useDocument((state) => state.selection.current)
  const [hovered, setHovered] = useState<number>()
  const step = (width - MARGIN.left - MARGIN.right) / levels.length
  const floor = lanes.length * LANE.height
  const indexAt = ({ clientX, currentTarget }: PointerEvent): number =>
    clamp(Math.floor((clientX - currentTarget.getBoundingClientRect().left - MARGIN.left) / step), 0, levels.length - 1)
  const shown = hovered ?? levels.findIndex(({ id }) => id === current)
  const every = Math.ceil(levels.length / MAX_LABELS)
  const together = Math.ceil(POINT_WIDTH / step)
  return (
    <>
      <div ref={frame} className={clsx(chart.frame, styles.chart)} style={{ height: floor + MARGIN.bottom }}>
        {step > 0 && (
          <svg
            role="img"
            aria-label={`${lanes.map(({ label }) => label).join(', ')} along the game`}
            onPointerMove={(event) => setHovered(indexAt(event))}
            onPointerLeave={() => setHovered(undefined)}
            onPointerDown={(event) => {
              const level = levels[indexAt(event)]
              if (level) onPick(level)
            }}
          >
            {shown >= 0 && (
              <rect
                className={styles.current}
                x={MARGIN.left + shown * step}
                width={Math.max(2, step)}
                height={floor}
              />
            )}
            {lanes.map((series, at) => (
              <Lane key={at === 0 ? '' : series.label} series={series} at={at} step={step} together={together} />
            ))}
            {Array.from({ length: Math.ceil(levels.length / every) }, (_, tick) => tick * every).map((index) => (
              <text key={index} x={MARGIN.left + (index + 0.5) * step} y={floor + 15} textAnchor="middle">
                {formatNumber(index + 1)}
              </text>
            ))}
          </svg>
        )}
      </div>
      <p className={clsx(ui.note, ui.clip)}>
        {levels[shown]
          ? `${formatNumber(shown + 1)}. ${levels[shown].name}: ${lanes.map((series) => `${series.label} ${textAt(series, shown)}`).join(', ')}`
          : 'Point at a level to read its figures.'}
      </p>
      {together > 1 && (
        <p className={ui.note}>
          The line averages {formatNumber(together)} levels at a time, and the band shows their range.
        </p>
      )}
    </>
  )
}

type Point = readonly [x: number, y: number, top: number, bottom: number]

const lineOf = line<Point>(
  ([x]) => x,
  ([, y]) => y,
)
const bandOf = area<Point>(
  ([x]) => x,
  ([, , top]) => top,
  ([, , , bottom]) => bottom,
)

interface LaneProps {
  readonly series: Series
  readonly at: number
  readonly step: number
  /** How many levels a point stands for. */
  readonly together: number
}

const Lane = memo(function Lane({ series, at, step, together }: LaneProps): ReactNode {
  const { label, values, format } = series
  const { low, high, shareOf } = axisFor(series)
  const yOf = (value: number): number => LANE.height - shareOf(value) * (LANE.height - LANE.title)
  const points: Point[] = []
  for (let start = 0; start < values.length; start += together) {
    const span = values.slice(start, start + together)
    const heights = span.flatMap((value) => (value === undefined ? [] : yOf(value)))
    const x = MARGIN.left + (start + span.length / 2) * step
    if (heights.length > 0)
      points.push([x, sumOf(heights) / heights.length, Math.min(...heights), Math.max(...heights)])
  }
  const hasDots = points.length * DOT_WIDTH <= values.length * step
  return (
    <g transform={`translate(0 ${at * LANE.height})`} className={at === 0 ? styles.theirs : styles.ours}>
      <text className={styles.laneTitle} x={MARGIN.left} y={LANE.title - 7}>
        {label}
      </text>
      {[low, high].map((value) => (
        <g key={value} transform={`translate(0 ${yOf(value)})`}>
          <line x1={MARGIN.left} x2={MARGIN.left + values.length * step} />
          <text x={MARGIN.left - 6} dy={3} textAnchor="end">
            {format(value)}
          </text>
        </g>
      ))}
      {together > 1 && <path className={styles.band} d={bandOf(points) ?? ''} />}
      <path className={styles.line} d={lineOf(points) ?? ''} />
      {hasDots && <path className={styles.dots} d={points.map(([x, y]) => `M${x} ${y}h0`).join('')} />}
    </g>
  )
})
