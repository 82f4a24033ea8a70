import type { ReactNode } from 'react'
import type { Cell } from '@/core/grid'
import { placedAt } from '@/ui/grid/svg'
import { type ShownLook, useLooks } from '@/ui/skin/looks'
import { SlotImage } from '@/ui/skin/SlotImage'
import { colourOf, isHidden, nameOf, UNKNOWN } from '../colours'
import { colourKey, KEYS } from '../slots'
import styles from './rack.module.css'
import { PALE, QUESTION_MARK, SYMBOLS } from './symbols'

export interface Paint {
  readonly slot: string
  readonly fill: string
  readonly ink: string
  readonly look?: ShownLook
}

export function usePaints(): (layer: string) => Paint {
  const lookOf = useLooks()
  return (layer) => {
    const isUnknown = layer === UNKNOWN
    const slot = isUnknown ? KEYS.hidden : colourKey(layer)
    const look = lookOf(slot)
    const fill = look?.colour ?? `var(--sort-${isUnknown ? 'hidden' : nameOf(layer)})`
    return { slot, look, fill, ink: look?.ink ?? (PALE.includes(colourOf(layer)) ? 'var(--ink)' : 'var(--chalk)') }
  }
}

interface LayerProps {
  readonly layer: string
  /** Its middle. */
  readonly at: Cell
}

/** A colour's symbol or image. A hidden colour, which only a designer is shown, has a badge. */
export function Emblem({ layer, at }: LayerProps): ReactNode {
  const { ink, look } = usePaints()(layer)
  const symbol =
    layer === UNKNOWN ? (
      <path className={styles.question} d={QUESTION_MARK} stroke={ink} />
    ) : (
      <path d={SYMBOLS[colourOf(layer)]} fill={ink} opacity={0.88} />
    )
  return (
    <g transform={placedAt(at)}>
      {look?.url ? <SlotImage look={look} x={-0.44} y={-0.44} width={0.88} height={0.88} /> : symbol}
      {isHidden(layer) && (
        <g transform="translate(.47 0) scale(.56)" data-slot={KEYS.hidden}>
          <circle className={styles.badge} r={0.4} />
          <path className={styles.question} d={QUESTION_MARK} stroke="var(--chalk)" />
        </g>
      )}
    </g>
  )
}

/** An image with no colour behind it is the whole ball. */
export function Ball({ layer, at }: LayerProps): ReactNode {
  const { slot, fill, look } = usePaints()(layer)
  return (
    <g data-slot={slot}>
      {(!look?.url || look.colour) && (
        <g transform={placedAt(at)}>
          <circle className={styles.ball} r={0.46} fill={fill} />
          <path className={styles.gleam} d="M-.33-.14a.36.36 0 0 1 .19-.19" />
        </g>
      )}
      <Emblem layer={layer} at={at} />
    </g>
  )
}
