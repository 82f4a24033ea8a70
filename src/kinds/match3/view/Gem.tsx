import { memo, type ReactNode } from 'react'
import { ORIGIN } from '@/core/grid'
import { type ShownLook, useLooks } from '@/ui/skin/looks'
import { SlotImage } from '@/ui/skin/SlotImage'
import { useLook } from '@/ui/skin/use-look'
import { gemKey } from '../../shared/matching/slots'
import { COLOUR } from '../../shared/matching/state'
import type { PieceProps } from '../../shared/matching/view/cast'
import { paintOf, SPRITE, Sprite } from '../../shared/matching/view/pieces'
import { GEM_COLOURS, gemPath } from '../../shared/matching/view/shapes'
import { KEYS } from '../slots'
import { CLEARS_COLUMN, CLEARS_ROW, LINES, RAINBOW } from '../state'
import styles from './specials.module.css'

const ARROWS = 'M-.25 0l.13-.12v.075h.24v-.075l.13.12l-.13.12v-.075h-.24v.075z'

export const Gem = memo(function Gem({ value: gem }: PieceProps): ReactNode {
  const slot = gem === RAINBOW ? KEYS.rainbow : gemKey('match3', gem & COLOUR)
  const look = useLook(slot)
  const drawn = gem === RAINBOW ? <Rainbow colour={look?.colour} /> : <Jewel value={gem} look={look} />
  return (
    <g data-slot={slot}>
      {look?.url ? <Sprite look={look} /> : drawn}
      {(gem & CLEARS_ROW) !== 0 && <LineMark slot={KEYS.row} />}
      {(gem & CLEARS_COLUMN) !== 0 && <LineMark slot={KEYS.column} />}
    </g>
  )
})

function Jewel({ value: gem, look }: PieceProps & { readonly look?: ShownLook }): ReactNode {
  const shape = gemPath(gem & COLOUR, ORIGIN)
  return (
    <>
      {(gem & LINES) !== 0 && <path className={styles.aura} d={shape} />}
      <path {...paintOf(gem & COLOUR, look)} d={shape} />
      <path fill="var(--chalk)" opacity={0.26} d={shape} transform="translate(-.015 -.02) scale(.58)" />
      {(gem & LINES) === 0 && <circle fill="var(--chalk)" opacity={0.85} cx={-0.1} cy={-0.08} r={0.04} />}
    </>
  )
}

function Rainbow({ colour: fill }: { readonly colour?: string }): ReactNode {
  const lookOf = useLooks()
  return (
    <>
      <circle className={styles.orb} r={0.41} style={{ fill }} />
      {GEM_COLOURS.map((colour) => (
        <path
          key={colour}
          {...paintOf(colour, lookOf(gemKey('match3', colour)))}
          d="M0 0L-.16-.28Q0-.37.16-.28z"
          transform={`rotate(${colour * 60})`}
        />
      ))}
      <circle r={0.11} fill="var(--chalk)" />
    </>
  )
}

/** Lies over a special's gem. A column that borrows the row's image turns it. */
function LineMark({ slot }: { readonly slot: string }): ReactNode {
  const look = useLook(slot, KEYS.row)
  const isTurned = slot === KEYS.column && !(look?.url && look.key === slot)
  return (
    <g data-slot={slot} transform={isTurned ? 'rotate(90)' : undefined}>
      {look?.url ? (
        <SlotImage look={look} {...SPRITE} />
      ) : (
        <path className={styles.arrows} d={ARROWS} style={{ fill: look?.colour, stroke: look?.ink }} />
      )}
    </g>
  )
}
