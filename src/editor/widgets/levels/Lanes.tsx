// The parts of a curve. Each measure has a lane and an axis of its own, since their units differ.
import { clsx } from 'clsx'
import { area, line } from 'd3-shape'
import { memo, type ReactNode } from 'react'
import { clamp } from '@/core/grid'
import { groupBy, sumOf } from '@/core/group'
import { type Column, DIFFICULTY } from './columns'
import styles from './curve.module.css'
import type { Entry } from './entries'
import { type Scale, scaleOf } from './scale'

/** The part of the curve that is in view, and where it is drawn. */
export interface Span {
  readonly entries: readonly Entry[]
  /** How many come before them. */
  readonly from: number
  readonly left: number
  /** The width of one level. */
  readonly step: number
}

export interface Band {
  readonly top: number
  readonly bottom: number
}

/** The room for a lane's title. */
const TITLE_HEIGHT = 28
/** Levels that are closer than this share a point. */
const POINT_WIDTH = 5
const DOT_WIDTH = 8
const MAX_MARKS = 150
const AXIS_LETTERS = 9

const rightOf = ({ left, step, entries }: Span): number => left + step * entries.length
export const middleOf = ({ left, step }: Span, index: number): number => left + (index + 0.5) * step

export function heightOn({ low, high }: Scale, { top, bottom }: Band): (value: number) => number {
  return (value) => bottom - ((value - low) / (high - low)) * (bottom - top - TITLE_HEIGHT)
}

interface AxisProps extends Band {
  readonly title: string
  readonly scale: Scale
  readonly span: Span
}

export function Axis({ title, scale, span, ...band }: AxisProps): ReactNode {
  const yOf = heightOn(scale, band)
  const isCramped = band.bottom - band.top - TITLE_HEIGHT < 13 * (scale.ticks.length - 1)
  return (
    <>
      <text className={styles.title} x={span.left} y={band.top + TITLE_HEIGHT - 7}>
        {title}
      </text>
      {scale.ticks.map(({ value, text }) => (
        <g key={value} transform={`translate(0 ${yOf(value)})`}>
          <line x1={span.left} x2={rightOf(span)} />
          {(!isCramped || value === scale.low || value === scale.high) && (
            <text x={span.left - 6} dy={4} textAnchor="end">
              {text.length > AXIS_LETTERS ? `${text.slice(0, AXIS_LETTERS - 1)}…` : text}
            </text>
          )}
        </g>
      ))}
    </>
  )
}

interface Point {
  readonly x: number
  readonly figure: number
  readonly entry: Entry
}

function pointsOf(span: Span, { figureOf }: Column): Point[] {
  return span.entries.flatMap((entry, index) => {
    const figure = figureOf?.(entry)
    return figure === undefined ? [] : { x: middleOf(span, index), figure, entry }
  })
}

interface TraceProps {
  readonly points: readonly Point[]
  yOf(value: number): number
}

/** Choices have nothing in between and no mean, so each is marked wherever a level has it. */
function Ticks({ points, yOf }: TraceProps): ReactNode {
  const ticks = new Set(points.map(({ x, figure }) => `M${2 * Math.round(x / 2)} ${yOf(figure) - 4}v8`))
  return <path className={styles.line} d={[...ticks].join('')} />
}

/** Where levels share a point, the line is their mean, and the band behind it goes from the least to the most. */
function Trace({ points, yOf }: TraceProps): ReactNode {
  const groups = [...groupBy(points, ({ x }) => [Math.floor(x / POINT_WIDTH)]).values()].map((group) => {
    const figures = group.map(({ figure }) => figure)
    const x = sumOf(group.map((point) => point.x)) / group.length
    return { x, mean: sumOf(figures) / group.length, least: Math.min(...figures), most: Math.max(...figures) }
  })
  type Group = (typeof groups)[number]
  const range = area<Group>(
    ({ x }) => x,
    ({ least }) => yOf(least),
    ({ most }) => yOf(most),
  )
  const mean = line<Group>(
    ({ x }) => x,
    (group) => yOf(group.mean),
  )
  return (
    <>
      {groups.length < points.length && <path className={styles.range} d={range(groups) ?? ''} />}
      <path className={styles.line} d={mean(groups) ?? ''} />
    </>
  )
}

interface LaneProps extends Band {
  readonly column: Column
  /** The whole curve, so that the axis stays put while the view moves. */
  readonly all: readonly Entry[]
  readonly span: Span
  /** What the filter lets through, if there is one. */
  readonly matches?: ReadonlySet<Entry>
}

export const Lane = memo(({ column, all, span, matches, ...band }: LaneProps): ReactNode => {
  const scale = scaleOf(column, all)
  const yOf = heightOn(scale, band)
  const points = pointsOf(span, column)
  const marked = matches ? points.filter(({ entry }) => matches.has(entry)) : points
  const isDifficulty = column.id === DIFFICULTY.id
  const isSparse = span.step >= DOT_WIDTH || marked.length * DOT_WIDTH <= span.step * span.entries.length
  const spikes = isDifficulty ? marked.filter(({ entry }) => entry.isSpike) : []
  const title = points.length > 0 ? column.label : `${column.label}: no level here has a value`
  return (
    <g data-lane={column.label}>
      <Axis title={title} scale={scale} span={span} {...band} />
      {column.choices ? (
        !isSparse && <Ticks points={marked} yOf={yOf} />
      ) : (
        <>
          <g className={clsx(matches && styles.faded)}>
            <Trace points={points} yOf={yOf} />
          </g>
          {matches && !isSparse && <Trace points={marked} yOf={yOf} />}
        </>
      )}
      {isSparse &&
        marked.map(({ x, figure, entry: { level } }) => (
          <circle
            key={level.id}
            className={clsx(styles.dot, isDifficulty && level.difficultyOverride > 0 && styles.overridden)}
            cx={x}
            cy={yOf(figure)}
            r={3.5}
          />
        ))}
      {spikes.length <= MAX_MARKS &&
        spikes.map(({ x, figure, entry }) => (
          <path
            key={entry.level.id}
            className={styles.spike}
            transform={`translate(${x} ${yOf(figure) - 8})`}
            d="M-5 0h10l-5-8z"
          />
        ))}
    </g>
  )
})

/** A second measure behind a lane, with its axis on the right. */
export const Bars = memo(({ column, all, span, ...band }: Omit<LaneProps, 'matches'>): ReactNode => {
  const scale = scaleOf(column, all)
  const yOf = heightOn(scale, band)
  const width = clamp(span.step * 0.5, 1, 28)
  return (
    <>
      {scale.ticks.slice(1).map(({ value, text }) => (
        <text key={value} x={rightOf(span) + 6} y={yOf(value) + 4}>
          {text}
        </text>
      ))}
      {pointsOf(span, column).map(({ x, figure, entry }) => (
        <rect
          key={entry.level.id}
          className={styles.bar}
          x={x - width / 2}
          y={yOf(figure)}
          width={width}
          height={Math.max(1, band.bottom - yOf(figure))}
          rx={2}
        />
      ))}
    </>
  )
})
