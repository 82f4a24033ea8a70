import { clsx } from 'clsx'
import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react'
import { describeValue } from '@/core/generation/batch'
import { CURVES, isCurveName, stretched, targetsOf } from '@/core/generation/curve'
import { generatorOf, type Order } from '@/core/generation/order'
import { type Cell, clamp } from '@/core/grid'
import { formatNumber } from '@/core/text/words'
import chart from '@/editor/widgets/chart.module.css'
import { kinds } from '@/kinds/rules'
import { ChoiceField } from '@/ui/fields/Field'
import { useGesture } from '@/ui/use-gesture'
import { useSize } from '@/ui/use-size'
import ui from '@/ui/widgets.module.css'
import styles from './curve-editor.module.css'
import { changeOrder, useRequest } from './order'
import { useGeneration } from './run'

/** A longer pack is drawn with this many points, and its levels lie on the line between them. */
const MOST_POINTS = 60
const MARGIN = { left: 34, right: 14, top: 12, bottom: 24 }
const DRAWN = 'drawn'

/** A drawing in progress, and where the pointer last was: at which point, and at what value. */
interface Stroke {
  readonly points: readonly number[]
  readonly last: Cell
}

function pointsOf(order: Order): number[] {
  const count = Math.min(order.count, MOST_POINTS)
  const { curve } = order
  return typeof curve === 'object' && curve.length === count
    ? [...curve]
    : stretched(targetsOf(order), count).map(Math.round)
}

/** A quick pointer skips points, so those between its last place and this one are set too. */
function drawnTo({ points, last }: Stroke, next: Cell): Stroke {
  const valueAt = (point: number): number =>
    Math.round(next.x === last.x ? next.y : last.y + ((next.y - last.y) * (point - last.x)) / (next.x - last.x))
  const isPassed = (point: number): boolean => (point - last.x) * (point - next.x) <= 0
  return { last: next, points: points.map((value, point) => (isPassed(point) ? valueAt(point) : value)) }
}

const cross = (x: number, y: number): string => `M${x - 3.5} ${y - 3.5}l7 7m0 -7l-7 7`

function Key({ hasLevels }: { readonly hasLevels: boolean }): ReactNode {
  if (!hasLevels) return <span className={ui.clip}>Or drag on the chart to draw one</span>
  const marks = {
    Asked: <path className={styles.asked} d="M0 5h14" />,
    Made: <circle className={styles.made} cx={7} cy={5} r={3.5} />,
    Missed: <path className={styles.missed} d={cross(7, 5)} />,
  }
  return Object.entries(marks).map(([name, mark]) => (
    <span key={name}>
      <svg aria-hidden="true">{mark}</svg>
      {name}
    </span>
  ))
}

/** The curve that is asked for, to choose or to draw, with the levels that were made for it. */
export function CurveEditor(): ReactNode {
  const { order } = useRequest()
  const { request, candidates } = useGeneration()
  const { count, from, to } = order
  const generator = generatorOf(order.kind, kinds)
  const frame = useRef<HTMLDivElement>(null)
  const { width, height } = useSize(frame)
  const [across, up] = [width - MARGIN.left - MARGIN.right, height - MARGIN.top - MARGIN.bottom]
  const xOf = (place: number): number => MARGIN.left + across * (count > 1 ? place / (count - 1) : 0.5)
  const yOf = (value: number): number => MARGIN.top + up * (to > from ? (to - value) / (to - from) : 0.5)

  const points = pointsOf(order)
  const [chosen, setChosen] = useState(0)
  const spotAt = ({ x, y }: Cell): Cell => ({
    x: Math.round(clamp((x - MARGIN.left) / across, 0, 1) * (points.length - 1)),
    y: to - clamp((y - MARGIN.top) / up, 0, 1) * (to - from),
  })
  const { gesture, handlers, svg } = useGesture<Stroke>({
    start: (press) => drawnTo({ points, last: spotAt(press.point) }, spotAt(press.point)),
    move: (stroke, sample) => drawnTo(stroke, spotAt(sample.point)),
    end(stroke): void {
      setChosen(stroke.last.x)
      changeOrder({ curve: stroke.points })
    },
  })
  const point = gesture?.last.x ?? Math.min(chosen, points.length - 1)
  const value = (gesture?.points ?? points)[point] ?? from
  const onKeyDown = (event: KeyboardEvent): void => {
    const next = { ArrowLeft: point - 1, ArrowRight: point + 1, Home: 0, End: points.length - 1 }[event.key]
    const rise = { ArrowUp: 1, ArrowDown: -1, PageUp: 5, PageDown: -5 }[event.key]
    if (next !== undefined) setChosen(clamp(next, 0, points.length - 1))
    else if (rise)
      changeOrder({ curve: points.map((each, at) => (at === point ? clamp(value + rise, from, to) : each)) })
    else return
    event.preventDefault()
  }

  const targets = targetsOf(gesture ? { ...order, curve: gesture.points } : order)
  // Levels that were made for another curve say nothing of this one.
  const isCurrent = request?.order.kind === order.kind && String(targetsOf(request.order)) === String(targets)
  const made = isCurrent ? candidates.map((each) => ({ ...each, y: clamp(yOf(each.value), 4, height - 4) })) : []
  const place = Math.round((point * (count - 1)) / Math.max(1, points.length - 1))
  const choices = new Map<string, string>([...Object.entries(CURVES), [DRAWN, 'Drawn']])
  const reading = `Level ${formatNumber(place + 1)}, ${describeValue(generator, value)}`
  return (
    <>
      <div className={styles.bar}>
        <ChoiceField
          label="Curve"
          value={typeof order.curve === 'string' ? order.curve : DRAWN}
          choices={choices}
          onCommit={(name) => changeOrder({ curve: isCurveName(name) ? name : points })}
        />
        <p className={clsx(ui.note, styles.key)}>
          <Key hasLevels={made.length > 0} />
        </p>
      </div>
      <div
        ref={frame}
        className={clsx(chart.frame, styles.chart)}
        role="slider"
        tabIndex={0}
        aria-label="Draw the curve. Left and Right choose a level, and Up and Down change it"
        aria-orientation="vertical"
        aria-valuemin={from}
        aria-valuemax={to}
        aria-valuenow={value}
        aria-valuetext={reading}
        onKeyDown={onKeyDown}
        {...handlers}
      >
        <svg ref={svg} aria-hidden="true">
          {[...new Set([from, Math.round((from + to) / 2), to])].map((tick) => (
            <g key={tick}>
              <line x1={MARGIN.left} x2={MARGIN.left + across} y1={yOf(tick)} y2={yOf(tick)} />
              <text x={MARGIN.left - 10} y={yOf(tick) + 4} textAnchor="end">
                {tick}
              </text>
            </g>
          ))}
          {[...new Set([0, count - 1])].map((end) => (
            <text key={end} x={xOf(end) + (end ? 4 : -4)} y={height - 6} textAnchor={end ? 'end' : 'start'}>
              Level {formatNumber(end + 1)}
            </text>
          ))}
          <path className={styles.asked} d={`M${targets.map((each, at) => `${xOf(at)} ${yOf(each)}`).join('L')}h0.1`} />
          {made.map(({ place: at, value: got, target, y }) =>
            got === target ? (
              <circle key={at} className={styles.made} cx={xOf(at)} cy={y} r={count > MOST_POINTS ? 1.5 : 3.5} />
            ) : (
              <path key={at} className={styles.missed} d={cross(xOf(at), y)} />
            ),
          )}
          {count > 1 && (
            <text
              className={gesture ? undefined : styles.reading}
              x={MARGIN.left + across / 2}
              y={height - 6}
              textAnchor="middle"
            >
              {reading}
            </text>
          )}
          <circle className={styles.cursor} cx={xOf(place)} cy={yOf(value)} r={6} />
        </svg>
      </div>
    </>
  )
}
