import { clsx } from 'clsx'
import { memo, type ReactNode } from 'react'
import { clamp } from '@/core/grid'
import { shownIn } from '@/core/numbering/series'
import { gateOf } from '@/core/project/lookup'
import { formatNumber, plural } from '@/core/text/words'
import styles from './curve.module.css'
import type { Chapter } from './entries'
import { Axis, type Band, heightOn, type Span } from './Lanes'
import { scaleOver } from './scale'

const LETTER_WIDTH = 6.5
const LEAST_LETTERS = 4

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
}

function placed(chapters: readonly Chapter[], span: Span): PackInView[] {
  let start = -span.from
  return chapters.flatMap((chapter, index) => {
    const [first, end] = [start, start + shownIn(chapter.pack.levels).length]
    const [left = 0, right = 0] = [first, end].map((at) => span.left + clamp(at, 0, span.entries.length) * span.step)
    start = end
    return right > left ? { chapter, index, left, right } : []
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

const SHARES = scaleOver(0, 100, (percent) => `${percent}%`)

/** Each gate as a share of the stars before it, which reads as well for the first pack as for the hundredth. */
export const GateLane = memo(({ chapters, span, ...band }: GatesProps): ReactNode => {
  const yOf = heightOn(SHARES, band)
  return (
    <g data-lane="Gates">
      <Axis title="Gates: stars needed, of those to be had by then" scale={SHARES} span={span} {...band} />
      {placed(chapters, span).map(({ chapter: { pack, starsBefore }, left, right }) => {
        const gate = gateOf(pack)
        if (gate === 0) return null
        const [top, middle] = [yOf(100 * Math.min(1, gate / starsBefore)), (left + right) / 2]
        const [needed, offered] = [formatNumber(gate), formatNumber(starsBefore)]
        const text = [`${needed} of ${offered} ★`, `${needed}/${offered}`].find(
          ({ length }) => length * LETTER_WIDTH < right - left,
        )
        return (
          <g key={pack.id} className={clsx(styles.gate, gate > starsBefore && styles.shut)}>
            <rect x={left + 0.5} y={top} width={Math.max(1, right - left - 1)} height={band.bottom - top} />
            {gate > starsBefore && <path d={`M${middle - 4} ${top + 3}l8 8m0-8l-8 8`} />}
            <text x={middle} y={band.bottom - 5} textAnchor="middle">
              {text}
            </text>
          </g>
        )
      })}
    </g>
  )
})
