import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import { objectName } from '@/core/distribution/objects'
import { MARK_RADIUS, placeLabels, plotOf } from '@/core/distribution/plot'
import { formatDistance, type Route } from '@/core/distribution/route'
import type { Size } from '@/core/grid'
import { compact } from '@/core/group'
import { plural } from '@/core/text/words'
import styles from './route-plot.module.css'

const LONGEST_NAME = 24
const MOST_LABELLED = 100
const EDGE = 14

interface RoutePlotProps extends Size {
  readonly route: Route
  readonly className?: string
}

function shortened(name: string): string {
  const letters = [...name]
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : name
}

/** The route to scale. It reads no store and needs no network, so it can be printed. */
export function RoutePlot({ route, width, height, className }: RoutePlotProps): ReactNode {
  const plot = plotOf(route, { width, height })
  if (!plot) return null
  const { stops, bar } = plot
  const legs = stops.flatMap((to, index) => {
    const from = stops[index - 1]
    // There is no leg across a stop that is left off the plot.
    return from && route.stops[route.stops.indexOf(to.stop) - 1] === from.stop ? { from, to } : []
  })
  // Names come first, so that a distance never takes a name's room.
  const wanted = [
    ...stops.map(({ stop, x, y, radius }, index) => ({
      text: shortened(objectName(stop.object)),
      x,
      y,
      // A name goes outside a small circle, and inside a large one.
      gap: 4 + (radius > MARK_RADIUS && radius < 3 * MARK_RADIUS ? radius : MARK_RADIUS),
      neighbours: compact([stops[index - 1], stops[index + 1]]),
    })),
    ...legs.map(({ from, to }) => ({
      text: formatDistance(to.stop.leg ?? 0),
      x: (from.x + to.x) / 2,
      y: (from.y + to.y) / 2,
      gap: 0,
    })),
  ]
  const compass = { x: width - EDGE - 4, y: EDGE + 12, width: 16, height: 44 }
  const scale = { x: EDGE + bar.length / 2, y: height - EDGE - 8, width: bar.length, height: 20 }
  const labels = placeLabels(stops.length > MOST_LABELLED ? [] : wanted, plot, { width, height }, [compass, scale])
  return (
    <svg
      className={clsx(styles.plot, className)}
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={`A plot of ${plural(stops.length, 'stop')}, to scale and with north up`}
    >
      {stops.map(({ stop, x, y, radius }) => (
        <circle key={stop.number} className={styles.trigger} cx={x} cy={y} r={radius} />
      ))}
      {legs.map(({ from, to }) => (
        <line key={to.stop.number} className={styles.leg} x1={from.x} y1={from.y} x2={to.x} y2={to.y} />
      ))}
      {labels.map(
        (label, index) =>
          label && (
            <text
              key={`${label.x} ${label.y}`}
              className={clsx(styles.label, index >= stops.length && styles.quiet)}
              x={label.x}
              y={label.y}
            >
              {label.text}
            </text>
          ),
      )}
      {stops.map(({ stop, x, y }) => (
        <g key={stop.number} className={styles.mark} transform={`translate(${x} ${y})`}>
          <circle r={MARK_RADIUS} />
          <text>{stop.number}</text>
        </g>
      ))}
      <g transform={`translate(${EDGE} ${height - EDGE})`}>
        <path className={styles.rule} d={`M0 -5V0H${bar.length}V-5`} />
        <text className={styles.quiet} x={bar.length / 2} y={-9}>
          {formatDistance(bar.metres)}
        </text>
      </g>
      <g transform={`translate(${compass.x} ${EDGE})`}>
        <text className={styles.quiet}>N</text>
        <path className={styles.rule} d="M0 30V10M-4 16L0 10L4 16" />
      </g>
    </svg>
  )
}
