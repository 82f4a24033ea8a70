import { memo, type ReactNode } from 'react'
import { type Cell, ORIGIN } from '@/core/grid'
import type { ShownLook } from '@/ui/skin/looks'
import { useLook } from '@/ui/skin/use-look'
import { gemKey } from '../../shared/matching/slots'
import type { PieceProps } from '../../shared/matching/view/cast'
import { paintOf, Sprite } from '../../shared/matching/view/pieces'
import { gemPath } from '../../shared/matching/view/shapes'

const RADIUS = 0.3
const SIGN_SCALE = 0.42
/** The colour on which a white sign would not show. */
const YELLOW = 3

export function dotPath({ x, y }: Cell): string {
  const half = `a${RADIUS} ${RADIUS} 0 0 0 0 `
  return `M${x} ${(y - RADIUS).toFixed(2)}${half}${2 * RADIUS}${half}${-2 * RADIUS}z`
}

interface SignsProps {
  readonly colour: number
  readonly middles: readonly Cell[]
  readonly look?: ShownLook
}

/** Each colour has a sign of its own, for players who cannot tell the colours apart. */
export function Signs({ colour, middles, look }: SignsProps): ReactNode {
  return (
    <path
      fill={look?.colour ? look.ink : colour === YELLOW ? `var(--matching-rim-${YELLOW})` : 'var(--chalk)'}
      transform={`scale(${SIGN_SCALE})`}
      d={middles.map(({ x, y }) => gemPath(colour, { x: x / SIGN_SCALE, y: y / SIGN_SCALE })).join('')}
    />
  )
}

export const Dot = memo(function Dot({ value: colour }: PieceProps): ReactNode {
  const slot = gemKey('dots', colour)
  const look = useLook(slot)
  return (
    <g data-slot={slot}>
      {look?.url ? (
        <g transform="scale(.8)">
          <Sprite look={look} />
        </g>
      ) : (
        <>
          <path {...paintOf(colour, look)} stroke="none" d={dotPath(ORIGIN)} />
          <Signs colour={colour} middles={[ORIGIN]} look={look} />
        </>
      )}
    </g>
  )
})
