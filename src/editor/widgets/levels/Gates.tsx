import { clsx } from 'clsx'
import { memo, type ReactNode } from 'react'
import { clamp } from '@/core/grid'
import { shownIn } from '@/core/numbering/series'
import { formatNumber, plural } from '@/core/text/words'
import styles from './curve.module.css'
import { type Chapter, gateOf, starsIn } from './entries'
import { Axis, type Band, heightOn, rightOf, type Span } from './Lanes'
import { scaleOver } from './scale'

const LETTER_WIDTH = 6.5
const LEAST_LETTERS = 5

/** "Opens at 12 of the 18 stars before it". */
export function describeGate({ pack, starsBefore }: Chapter): string {
  const gate = gateOf(pack)
  if (gate === 0) return 'Open from the start'
  return gate > starsBefore
    ? `Opens at ${plural(gate, 'star')}, but the packs before it give ${formatNumber(starsBefore)}`
    : `Opens at ${formatNumber(gate)} of the ${plural(starsBefore, 'star')} before it`
}

interface GatesProps extends Band {
  readonly chapters: readonly Chapter[]
  readonly span: Span
}

interface PackInView {
  readonly chapter: Chapter
  readonly index: number
  readonly left: number
  readonly right: number
  /** Its first level is in view. */
  readonly startsHere: boolean
}

function placed(chapters: readonly Chapter[], span: Span): PackInView[] {
  let start = -span.from
  return chapters.flatMap((chapter, index) => {
    const [first, end] = [start, start + shownIn(chapter.pack.levels).length]
    const [left = 0, right = 0] = [first, end].map((at) => span.left + clamp(at, 0, span.entries.length) * span.step)
    start = end
    return right > left ? { chapter, index, left, right, startsHere: first >= 0 } : []
  })
}

/** Every other pack is shaded, and each is named where there is room. */
export const PackBands = memo(
  ({ chapters, span, top, bottom }: GatesProps): ReactNode =>
    placed(chapters, span).map(({ chapter: { pack }, index, left, right }) => {
      const [letters, room] = [[...pack.name], Math.floor((right - left - 6) / LETTER_WIDTH)]
      return (
        <g key={pack.id}>
          {index % 2 === 1 && (
            <rect className={styles.band} x={left} y={top} width={right - left} height={bottom - top} />
          )}
          {room >= Math.min(LEAST_LETTERS, letters.length) && (
            <text x={left + 4} y={top + 13}>
              {letters.length > room ? `${letters.slice(0, room - 1).join('')}…` : pack.name}
            </text>
          )}
        </g>
      )
    }),
)

/** The stars that can be had so far, with a post for each gate. A post that rises above them cannot be passed yet. */
export const GateLane = memo(({ chapters, span, ...band }: GatesProps): ReactNode => {
  const packs = placed(chapters, span)
  const most = Math.max(
    0,
    ...packs.map(({ chapter: { pack, entries, starsBefore } }) =>
      Math.max(gateOf(pack), starsBefore + starsIn(entries)),
    ),
  )
  const scale = scaleOver(0, most)
  const yOf = heightOn(scale, band)
  const stride = Math.ceil(1 / span.step)
  const [first, [start]] = [packs[0]?.chapter, span.entries]
  const passed = first && start ? first.entries.slice(0, first.entries.indexOf(start)) : []
  let stars = (first?.starsBefore ?? 0) + starsIn(passed)
  let path = `M${span.left} ${band.bottom}V${yOf(stars)}`
  for (const [index, entry] of span.entries.entries()) {
    stars += entry.stars
    if (index % stride === 0) path += `L${span.left + (index + 1) * span.step} ${yOf(stars)}`
  }
  return (
    <g data-lane="Stars">
      <Axis title="Stars to be had, and gates" scale={scale} span={span} {...band} />
      <path className={styles.stars} d={`${path}L${rightOf(span)} ${yOf(stars)}V${band.bottom}z`} />
      {packs.map(({ chapter: { pack, starsBefore }, left, right, startsHere }) => {
        const gate = gateOf(pack)
        const text = `${formatNumber(gate)} of ${formatNumber(starsBefore)} ★`
        return (
          gate > 0 &&
          startsHere && (
            <g
              key={pack.id}
              className={clsx(styles.gate, gate > starsBefore && styles.shut)}
              transform={`translate(${left} ${yOf(gate)})`}
            >
              <path d={`M0 ${band.bottom - yOf(gate)}V0${gate > starsBefore ? 'm-4-4l8 8m0-8l-8 8' : 'm-3 0h6'}`} />
              {right - left > (text.length + 1) * LETTER_WIDTH && (
                <text x={7} y={Math.min(12, band.bottom - yOf(gate) - 4)}>
                  {text}
                </text>
              )}
            </g>
          )
        )
      })}
    </g>
  )
})
