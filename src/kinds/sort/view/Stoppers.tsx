import type { ReactNode } from 'react'
import { ORIGIN } from '@/core/grid'
import { SlotImage } from '@/ui/skin/SlotImage'
import { useLook } from '@/ui/skin/use-look'
import type { Lock } from '../board'
import { KEYS } from '../slots'
import { Ball } from './Layer'
import styles from './rack.module.css'

// Both sit on a tube's mouth, whose middle is the origin.

export function Cork(): ReactNode {
  const look = useLook(KEYS.cork)
  return (
    <g className={styles.cork} data-slot={KEYS.cork}>
      {(!look?.url || look.colour) && (
        <path d="M-.4.24L-.48-.3q0-.1.1-.1h.76q.1 0 .1.1L.4.24z" fill={look?.colour ?? 'var(--sort-cork)'} />
      )}
      {look?.url ? (
        <SlotImage look={look} x={-0.55} y={-0.6} width={1.1} height={0.9} />
      ) : (
        <path className={styles.tick} d="M-.17-.09l.12.12l.23-.25" stroke={look?.ink ?? 'var(--ink)'} />
      )}
    </g>
  )
}

/** The text is scaled down, since browsers lay out tiny fonts badly. */
export function Numeral({
  number,
  y,
  fill,
}: {
  readonly number: number
  readonly y: number
  readonly fill: string
}): ReactNode {
  return (
    <text className={styles.numeral} transform="scale(.01)" y={y * 100} dy=".36em" fill={fill}>
      {number}
    </text>
  )
}

/** Shows what it waits for: a number of tubes, or a colour. */
export function Padlock({ lockCount, lockColour }: Lock): ReactNode {
  const look = useLook(KEYS.lock)
  return (
    <g data-slot={KEYS.lock}>
      {(!look?.url || look.colour) && (
        <>
          <path className={styles.shackle} d="M-.27-.5v-.2a.27.27 0 0 1 .54 0v.2" />
          <rect x={-0.56} y={-0.56} width={1.12} height={0.86} rx={0.16} fill={look?.colour ?? 'var(--gold)'} />
        </>
      )}
      <SlotImage look={look} x={-0.7} y={-1.05} width={1.4} height={1.4} />
      <g transform="translate(0 -.13)">
        {lockColour && (
          <g transform="scale(.76)">
            <Ball layer={lockColour} at={ORIGIN} />
          </g>
        )}
        {lockCount && look?.url && <circle r={0.3} fill="var(--chalk)" />}
        {lockCount && (
          <g transform="scale(1.4)">
            <Numeral number={lockCount} y={0} fill={(!look?.url && look?.ink) || 'var(--ink)'} />
          </g>
        )}
      </g>
    </g>
  )
}
