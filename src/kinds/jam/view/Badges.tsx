import type { ReactNode } from 'react'
import type { Cell } from '@/core/grid'
import { placedAt } from '@/ui/grid/svg'
import { useLooks } from '@/ui/skin/looks'
import { SlotImage } from '@/ui/skin/SlotImage'
import { shapeOf } from '../../shared/sliding/layout'
import { PartArt } from '../../shared/sliding/view/PartArt'
import { pathAround } from '../../shared/sliding/view/paths'
import type { Block } from '../layout'
import type { Wait } from '../rules'
import { KEYS } from '../slots'
import styles from './jam.module.css'

/** Text is drawn large and scaled down, since browsers round tiny fonts. */
function Count({ count, y, fill }: { readonly count: number; readonly y: number; readonly fill: string }): ReactNode {
  return (
    <text className={styles.count} transform={`translate(0 ${y}) scale(${count > 9 ? 0.016 : 0.02})`} y={6} fill={fill}>
      {count}
    </text>
  )
}

export function Ice({ block }: { readonly block: Block }): ReactNode {
  const look = useLooks()(KEYS.ice)
  const glints = shapeOf(block).cells.map(({ x, y }) => `M${x + 0.62} ${y + 0.84}l.22-.22`)
  return (
    <>
      <path
        className={styles.ice}
        d={pathAround(block, 0.03, 0.12)}
        fill={look?.colour ?? (look ? 'transparent' : 'var(--jam-ice)')}
        data-slot={KEYS.ice}
      />
      {look?.image ? <PartArt part={block} look={look} /> : <path className={styles.glint} d={glints.join('')} />}
    </>
  )
}

interface AxisArrowProps {
  readonly block: Block
  readonly at: Cell
  /** A count lies on its middle, so its heads must reach further. */
  readonly isCovered: boolean
}

export function AxisArrow({ block, at, isCovered }: AxisArrowProps): ReactNode {
  const isAcross = block.motion === 'horizontal'
  const { width, height, cells } = shapeOf(block)
  const isLong = cells.length === width * height && (isAcross ? width : height) > 1
  const end = isLong ? 0.62 : isCovered ? 0.47 : 0.33
  const path = `M${-end} 0l.17-.16v.11H${end - 0.17}v-.11l.17.16-.17.16V.05H${0.17 - end}v.11Z`
  return <path className={styles.arrow} transform={`${placedAt(at)} rotate(${isAcross ? 0 : 90})`} d={path} />
}

/** How many blocks and keys are still awaited. */
export function Waits({ ice, lock, at }: Wait & { readonly at: Cell }): ReactNode {
  const look = useLooks()(KEYS.lock)
  const placed = (side: number): string =>
    ice > 0 && lock > 0 ? `${placedAt({ x: at.x + 0.2 * side, y: at.y })} scale(.75)` : placedAt(at)
  return (
    <>
      {ice > 0 && (
        <g className={styles.mark} transform={placed(-1)}>
          <path className={styles.crystal} d="M0-.29.25-.145v.29L0 .29-.25.145v-.29Z" />
          <Count count={ice} y={0} fill="var(--jam-ice-ink)" />
        </g>
      )}
      {lock > 0 && (
        <g transform={placed(1)} data-slot={KEYS.lock}>
          {look?.image ? (
            <SlotImage look={look} x={-0.35} y={-0.35} width={0.7} height={0.7} />
          ) : (
            <>
              <path className={styles.shackle} d="M-.14-.1v-.07a.14.14 0 0 1 .28 0v.07" />
              <rect
                className={styles.brass}
                x={-0.24}
                y={-0.11}
                width={0.48}
                height={0.41}
                rx={0.08}
                fill={look?.colour ?? 'var(--jam-gold)'}
              />
            </>
          )}
          <g className={look?.image && styles.onArt}>
            <Count count={lock} y={0.095} fill={(!look?.image && look?.ink) || 'var(--ink)'} />
          </g>
        </g>
      )}
    </>
  )
}

export function KeyBadge({ at }: { readonly at: Cell }): ReactNode {
  const look = useLooks()(KEYS.key)
  return (
    <g transform={placedAt(at)} data-slot={KEYS.key}>
      {look?.image ? (
        <SlotImage look={look} x={-0.25} y={-0.25} width={0.5} height={0.5} />
      ) : (
        <path
          className={styles.brass}
          transform="rotate(-40)"
          fill={look?.colour ?? 'var(--jam-gold)'}
          fillRule="evenodd"
          d="M-.04-.05H.29v.19H.2V.05H.16v.07H.08V.05H-.04A.14.14 0 1 1-.04-.05ZM-.22 0a.045.045 0 1 0 .09 0 .045.045 0 1 0-.09 0"
        />
      )}
    </g>
  )
}
