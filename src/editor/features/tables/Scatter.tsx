import { clsx } from 'clsx'
import { type PointerEvent, type ReactNode, useMemo, useRef, useState } from 'react'
import type { Pair } from '@/core/analytics/agreement'
import type { Level } from '@/core/project/schema'
import { useDocument } from '@/editor/document/document'
import chart from '@/editor/widgets/chart.module.css'
import { useSize } from '@/ui/use-size'
import ui from '@/ui/widgets.module.css'
import styles from './analytics.module.css'
import { axisFor, type Series, textAt } from './series'

const MARGIN = { left: 64, right: 24, top: 24, bottom: 34 }
const REACH = 16
const CROWD = 500

interface ScatterProps {
  readonly levels: readonly Level[]
  readonly measure: Series
  readonly reference: Series
  readonly pairs: readonly Pair<number>[]
  /** The places of the levels to ring. */
  readonly marked: readonly number[]
  onPick(level: Level): void
}

/** A dot for each level, with our figure across and theirs up. */
export function Scatter({ levels, measure, reference, pairs, marked, onPick }: ScatterProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null)
  const { width, height } = useSize(frame)
  const current = useDocument((state) => state.selection.current)
  const [hovered, setHovered] = useState<number>()
  const [right, floor] = [width - MARGIN.right, height - MARGIN.bottom]
  const { across, up, dots, path } = useMemo(() => {
    const [across, up] = [axisFor(reference), axisFor(measure)]
    const dots = pairs.map(({ item, ours, theirs }) => ({
      item,
      x: Math.round(MARGIN.left + across.shareOf(ours) * (right - MARGIN.left)),
      y: Math.round(floor - up.shareOf(theirs) * (floor - MARGIN.top)),
    }))
    // One path draws ten thousand dots far faster than as many elements.
    return { across, up, dots, path: [...new Set(dots.map(({ x, y }) => `M${x} ${y}h0`))].join('') }
  }, [reference, measure, pairs, right, floor])
  const nearest = ({ clientX, clientY, currentTarget }: PointerEvent): number | undefined => {
    const { left, top } = currentTarget.getBoundingClientRect()
    let [best, least]: [number | undefined, number] = [undefined, REACH]
    for (const { item, x, y } of dots) {
      const distance = Math.hypot(clientX - left - x, clientY - top - y)
      if (distance < least) [best, least] = [item, distance]
    }
    return best
  }
  const shown = dots.find(({ item }) => (hovered === undefined ? levels[item]?.id === current : item === hovered))
  return (
    <div className={styles.column}>
      <div ref={frame} className={clsx(chart.frame, styles.chart, styles.scatter)}>
        {width > 0 && (
          <svg
            role="img"
            aria-label={`${measure.label} against ${reference.label}`}
            className={styles.theirs}
            onPointerMove={(event) => setHovered(nearest(event))}
            onPointerLeave={() => setHovered(undefined)}
            onPointerDown={(event) => {
              const level = levels[nearest(event) ?? -1]
              if (level) onPick(level)
            }}
          >
            {[0, 0.5, 1].map((share) => {
              const [x, y] = [MARGIN.left + share * (right - MARGIN.left), floor - share * (floor - MARGIN.top)]
              return (
                <g key={share}>
                  <line x1={MARGIN.left} x2={right} y1={y} y2={y} />
                  <line x1={x} x2={x} y1={MARGIN.top} y2={floor} />
                  <text x={MARGIN.left - 6} y={y + 3} textAnchor="end">
                    {measure.format(up.low + share * (up.high - up.low))}
                  </text>
                  <text x={x} y={floor + 15} textAnchor="middle">
                    {reference.format(across.low + share * (across.high - across.low))}
                  </text>
                </g>
              )
            })}
            <text className={styles.laneTitle} x={MARGIN.left} y={MARGIN.top - 9}>
              {measure.label}
            </text>
            <text className={styles.laneTitle} x={(MARGIN.left + right) / 2} y={height - 3} textAnchor="middle">
              {reference.label}
            </text>
            <path className={clsx(styles.dots, dots.length > CROWD && styles.crowd)} d={path} />
            {dots
              .filter(({ item }) => marked.includes(item))
              .map(({ item, x, y }) => (
                <circle key={item} className={styles.marked} cx={x} cy={y} r={6} />
              ))}
            {shown && <circle className={styles.shown} cx={shown.x} cy={shown.y} r={5} />}
          </svg>
        )}
      </div>
      <p className={clsx(ui.note, ui.clip)}>
        {shown
          ? `${levels[shown.item]?.name}: ${textAt(measure, shown.item)}, ${reference.label} ${textAt(reference, shown.item)}`
          : 'Each dot is a level.'}
      </p>
    </div>
  )
}
