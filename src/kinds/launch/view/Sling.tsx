import type { ReactNode } from 'react'
import { type Cell, ORIGIN } from '@/core/grid'
import { placedAt } from '@/ui/grid/svg'
import { useLook } from '@/ui/skin/use-look'
import { Disc } from '../../shared/physics/view/art'
import { drawn, edgeOf } from '../../shared/physics/view/drawing'
import styles from '../../shared/physics/view/field.module.css'
import { METRE, SHOT_RADIUS, SLING } from '../board'
import { KEYS } from '../slots'

export function Ball({ at, radius = SHOT_RADIUS / METRE }: { readonly at: Cell; readonly radius?: number }): ReactNode {
  const look = useLook(KEYS.shot)
  return (
    <g className={styles.rounded} transform={`${placedAt(at)} scale(${radius})`} data-slot={KEYS.shot}>
      {look?.url ? (
        <Disc look={look} />
      ) : (
        <>
          <circle
            r={1}
            fill={look?.colour ?? 'var(--launch-ball)'}
            stroke={look?.ink ?? 'var(--launch-ball-edge)'}
            strokeWidth={0.14}
          />
          <path fill="none" stroke="var(--launch-glint)" strokeWidth={0.2} d="M-.55-.1a.55.55 0 0 1 .45-.45" />
        </>
      )}
    </g>
  )
}

interface SlingProps {
  readonly sling: Cell
  /** Of the pouch, from where it rests. */
  readonly pull?: Cell
  readonly isLoaded: boolean
}

export function Sling({ sling, pull = ORIGIN, isLoaded }: SlingProps): ReactNode {
  const at = drawn(sling)
  const colour = useLook(KEYS.sling)?.colour
  const fork = `M-.42-.15Q-.45.7 0 .8Q.45.7.42-.15M0 .8V${-at.y}`
  return (
    <g className={styles.rounded} fill="none" transform={placedAt(at)}>
      <path stroke="var(--launch-band)" strokeWidth={0.08} d={`M.42-.08L${pull.x} ${pull.y}`} />
      <path stroke={colour ? edgeOf(colour) : 'var(--launch-fork-edge)'} strokeWidth={0.26} d={fork} />
      <path stroke={colour ?? 'var(--launch-fork)'} data-slot={KEYS.sling} strokeWidth={0.17} d={fork} />
      <path stroke="var(--launch-band)" strokeWidth={0.08} d={`M-.42-.08L${pull.x} ${pull.y}`} />
      {isLoaded && <Ball at={pull} />}
      <circle data-part={SLING} r={0.7} fill="transparent" />
    </g>
  )
}
