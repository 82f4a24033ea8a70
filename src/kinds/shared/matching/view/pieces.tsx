import type { ReactNode, SVGProps } from 'react'
import type { ShownLook } from '@/ui/skin/looks'
import { SlotImage } from '@/ui/skin/SlotImage'
import { SlotPath, SlotRect } from '@/ui/skin/SlotShapes'
import { useLook } from '@/ui/skin/use-look'
import type { GameId } from '../game'
import { floorKey, frameKey, layerKeys } from '../slots'
import type { PieceProps } from './cast'
import styles from './pieces.module.css'
import './tokens.css'

// Each is drawn about the origin, in cells.

export const SPRITE = { x: -0.46, y: -0.46, width: 0.92, height: 0.92 }

interface LayerProps extends PieceProps {
  readonly id: GameId
}

const darker = (colour: string): string => `color-mix(in srgb, ${colour} 55%, var(--ink))`

export function paintOf(colour: number, look?: ShownLook): SVGProps<SVGPathElement> {
  const fill = look?.colour ?? `var(--matching-gem-${colour})`
  return { className: styles.gem, fill, stroke: look?.colour ? darker(fill) : `var(--matching-rim-${colour})` }
}

/** A look's image in the cell, on its colour if it has one. */
export function Sprite({ look }: { readonly look: ShownLook }): ReactNode {
  return (
    <>
      <rect {...SPRITE} rx={0.14} fill={look.colour ?? 'transparent'} />
      <SlotImage look={look} {...SPRITE} />
    </>
  )
}

/** A crate, with a brace and a nail for each layer. Any art keeps the number. */
export function Blocker({ id, value: layers }: LayerProps): ReactNode {
  const keys = layerKeys(id, 'blocker', layers)
  const look = useLook(...keys)
  const braces = ['M-.33-.12h.66M-.33.12h.66', 'M-.33.33l.66-.66', 'M-.33.33l.66-.66M-.33-.33l.66.66'][layers - 1]
  return (
    <g
      className={styles.blocker}
      data-layers={layers}
      data-slot={keys[0]}
      fill={look?.colour ?? `var(--matching-crate-${layers})`}
      style={{ stroke: look && (look.colour && !look.url ? darker(look.colour) : 'none') }}
    >
      {look?.url ? (
        <Sprite look={look} />
      ) : (
        <>
          <rect {...SPRITE} rx={0.1} />
          <path d={`M-.33-.33h.66v.66h-.66z${braces}`} />
        </>
      )}
      {layers > 1 && (
        <g transform={look?.url && 'translate(.27 .27) scale(.9)'}>
          <circle r={0.21} fill="var(--matching-nail)" stroke="none" />
          <text transform="scale(.01)" y={11}>
            {layers}
          </text>
        </g>
      )}
    </g>
  )
}

/** A second layer has a second rim, unless it has an image of its own. */
export function Jelly({ id, value: layers }: LayerProps): ReactNode {
  const keys = layerKeys(id, 'jelly', layers)
  const look = useLook(...keys)
  const inner = { x: -0.39, y: -0.39, width: 0.78, height: 0.78, rx: 0.14 }
  const paint = { className: styles.jelly, style: { fill: look?.colour, stroke: look?.colour } }
  return (
    <g data-slot={keys[0]}>
      {look?.url ? (
        <SlotRect look={look} x={-0.5} y={-0.5} width={1} height={1} />
      ) : (
        <rect {...paint} x={-0.47} y={-0.47} width={0.94} height={0.94} rx={0.2} />
      )}
      {layers > 1 && !look?.url && <rect {...paint} {...inner} />}
      {layers > 1 && look?.url && look.key !== keys[0] && <rect className={styles.rim} {...inner} />}
    </g>
  )
}

/** The board under everything. */
export function Floor({ id, d }: { readonly id: GameId; readonly d: string }): ReactNode {
  const [floor, frame] = [useLook(floorKey(id)), useLook(frameKey(id))]
  return (
    <>
      <path className={styles.floor} d={d} style={{ stroke: frame?.colour }} data-slot={frameKey(id)} />
      <SlotPath look={floor} d={d} fill="transparent" data-slot={floorKey(id)} />
    </>
  )
}

export function Icon({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <svg className={styles.icon} viewBox="-.5 -.5 1 1" aria-hidden>
      {children}
    </svg>
  )
}
