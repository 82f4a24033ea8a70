import { clsx } from 'clsx'
import { type KeyboardEvent, type MouseEvent, type ReactNode, useMemo, useRef, useState } from 'react'
import { clamp } from '@/core/grid'
import { compact } from '@/core/group'
import { formatNumber, listNames } from '@/core/text/words'
import { useDocument } from '@/editor/document/document'
import { KEY_STEPS } from '@/editor/document/rows'
import { useSize } from '@/ui/use-size'
import ui from '@/ui/widgets.module.css'
import chart from '../chart.module.css'
import { type Column, cellText } from './columns'
import styles from './curve.module.css'
import type { Chapter, Entry } from './entries'
import { describeGate, GateLane, PackBands } from './Gates'
import { type Band, Bars, Lane, middleOf, type Span } from './Lanes'
import { chooseLevels, openSelectedLevel } from './picking'

const MARGIN = { left: 62, right: 20, bottom: 20 }
const BARS_MARGIN = 62
const PACK_NAMES_HEIGHT = 16
const TIP_GAP = 16
const LABEL_WIDTH = 56
const LEAST_LANE_HEIGHT = 64
const STEPS: typeof KEY_STEPS = { ...KEY_STEPS, ArrowLeft: -1, ArrowRight: 1 }

interface CurveProps {
  /** The levels that players see, in order. */
  readonly entries: readonly Entry[]
  readonly lines: readonly Column[]
  /** Drawn behind the first line. */
  readonly bars?: Column
  /** The part to show, if not all. */
  readonly view?: { readonly from: number; readonly count: number }
  /** What the filter lets through, if there is one. */
  readonly matches?: ReadonlySet<Entry>
  /** For a curve across packs, which shows them and their gates, and takes the workspace's keys. */
  readonly chapters?: readonly Chapter[]
}

/** 1, 2 or 5 times a power of ten. */
function labelStride(step: number): number {
  const least = Math.max(1, LABEL_WIDTH / step)
  const unit = 10 ** Math.floor(Math.log10(least))
  return unit * ([1, 2, 5].find((times) => times * unit >= least) ?? 10)
}

/** Measures along a run of levels. A table has the same figures as text. */
export function Curve({ entries, lines, bars, view, matches, chapters }: CurveProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null)
  const { width, height } = useSize(frame)
  const currentId = useDocument(({ selection }) => selection.of === 'levels' && selection.current)
  const current = useMemo(() => entries.findIndex(({ level }) => level.id === currentId), [entries, currentId])
  const [hovered, setHovered] = useState<number>()
  const { from = 0, count = entries.length } = view ?? {}
  const plotWidth = width - MARGIN.left - (bars ? BARS_MARGIN : MARGIN.right)
  const span = useMemo(
    (): Span => ({ entries: entries.slice(from, from + count), from, left: MARGIN.left, step: plotWidth / count }),
    [entries, from, count, plotWidth],
  )
  const [top, floor] = [chapters ? PACK_NAMES_HEIGHT : 0, height - MARGIN.bottom]
  const gatesHeight = chapters ? clamp((floor - top) / (lines.length + 2), LEAST_LANE_HEIGHT, 130) : 0
  const laneHeight = (floor - top - gatesHeight) / lines.length
  const bandOf = (lane: number): Band => ({ top: top + lane * laneHeight, bottom: top + (lane + 1) * laneHeight })
  const indexAt = ({ clientX, currentTarget }: MouseEvent): number =>
    from +
    clamp(Math.floor((clientX - currentTarget.getBoundingClientRect().left - span.left) / span.step), 0, count - 1)
  const choose = (index: number): void => chooseLevels(compact([entries[index]?.level.id]))
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = STEPS[event.key]
    if (event.altKey || event.ctrlKey || event.metaKey) return
    if (step) choose(clamp(current + step, 0, entries.length - 1))
    else if (event.key === 'Enter' && current >= 0) openSelectedLevel()
    else return
    setHovered(undefined)
    event.preventDefault()
  }
  const mark = (index: number | undefined, className: string | undefined): ReactNode =>
    index !== undefined &&
    index >= from &&
    index < from + count && (
      <rect
        className={className}
        x={middleOf(span, index - from) - Math.max(1, span.step / 2)}
        y={top}
        width={Math.max(2, span.step)}
        height={Math.max(0, floor - top)}
      />
    )
  const figuresOf = (entry: Entry): string[] =>
    compact([...lines, bars]).map((column) => `${column.label}: ${cellText(column, entry)}`)
  const [chosen, described] = [entries[current], hovered ?? current]
  const told = entries[described]
  const chapter = chapters?.find(({ pack }) => pack === told?.pack)
  const tipX = middleOf(span, clamp(described - from, 0, count - 1))
  const stride = labelStride(span.step)
  const firstLabel = Math.ceil((from + 1) / stride) * stride
  return (
    <div
      ref={frame}
      className={clsx(chart.frame, styles.curve)}
      style={{ minHeight: LEAST_LANE_HEIGHT * (lines.length + (chapters ? 1 : 0)) + top + MARGIN.bottom }}
      role="slider"
      aria-label={`${listNames(lines.map(({ label }) => label))} along the ${chapters ? 'game' : 'pack'}`}
      aria-valuemin={1}
      aria-valuemax={entries.length}
      aria-valuenow={Math.max(1, current + 1)}
      aria-valuetext={chosen ? [chosen.level.name, ...figuresOf(chosen)].join(', ') : 'No level is selected'}
      tabIndex={0}
      data-takes-keys={chapters && true}
      onKeyDown={onKeyDown}
      onPointerMove={(event) => setHovered(indexAt(event))}
      onPointerLeave={() => setHovered(undefined)}
      onPointerDown={(event) => choose(indexAt(event))}
      onDoubleClick={openSelectedLevel}
    >
      {plotWidth > 0 && count > 0 && (
        <svg aria-hidden>
          {chapters && <PackBands chapters={chapters} span={span} top={0} bottom={floor} />}
          {mark(hovered, styles.hovered)}
          {mark(current, span.step < 6 ? styles.needle : styles.current)}
          {bars && <Bars column={bars} all={entries} span={span} {...bandOf(0)} />}
          {lines.map((column, lane) => (
            <Lane key={column.id} column={column} all={entries} span={span} matches={matches} {...bandOf(lane)} />
          ))}
          {chapters && <GateLane chapters={chapters} span={span} top={floor - gatesHeight} bottom={floor} />}
          {Array.from(
            { length: Math.floor((from + count - firstLabel) / stride) + 1 },
            (_, at) => firstLabel + at * stride,
          ).map((number) => (
            <text key={number} x={middleOf(span, number - 1 - from)} y={height - 4} textAnchor="middle">
              {formatNumber(number)}
            </text>
          ))}
        </svg>
      )}
      {told && (
        <div
          className={clsx(ui.popup, styles.tip, hovered === undefined && styles.forKeys)}
          style={tipX > width / 2 ? { right: width - tipX + TIP_GAP } : { left: tipX + TIP_GAP }}
          aria-hidden
        >
          <strong className={ui.clip}>{told.level.name}</strong>
          {compact([
            chapter && `Number ${told.number} in ${told.pack.name}`,
            ...figuresOf(told),
            told.isSpike && 'A spike',
            chapter && describeGate(chapter),
          ]).map((text) => (
            <span key={text} className={ui.note}>
              {text}
            </span>
          ))}
        </div>
      )}
    </div>
  )
}
