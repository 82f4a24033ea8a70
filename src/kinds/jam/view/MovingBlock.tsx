import { clsx } from 'clsx'
import { type CSSProperties, type ReactNode, useState } from 'react'
import { type Cell, sameCell } from '@/core/grid'
import { useLooks } from '@/ui/skin/looks'
import { useTimeout } from '@/ui/use-move-animation'
import { shapeOf } from '../../shared/sliding/layout'
import { SlidingPart } from '../../shared/sliding/view/SlidingPart'
import type { Colour } from '../board'
import { type Block, coloursOf, isUpright, type Layout, outwards } from '../layout'
import { coloursLeft, exitFrom, type State, waitOf } from '../rules'
import { blockKey } from '../slots'
import { BlockShape } from './BlockShape'
import { fillOf } from './colours'
import styles from './jam.module.css'
import { RIM } from './Tray'

const CRUMBS_PER_CELL = 6
/** Long enough for a glide to the gate, and the last crumb. */
const SHOWN_MILLISECONDS = 900

interface MovingBlockProps {
  readonly layout: Layout
  readonly state: State
  readonly block: Block
  readonly heldAt?: Cell
  readonly className?: string
  readonly children?: ReactNode
}

/** A block where the state has it. When it loses a colour, that is seen to go through the gate. */
export function MovingBlock({ layout, state, block, heldAt, className, children }: MovingBlockProps): ReactNode {
  const { shed = 0, isGone = false } = state[block.id] ?? {}
  const at = heldAt ?? state[block.id] ?? shapeOf(block).corner
  const [seen, setSeen] = useState({ shed, at, leaving: undefined as { readonly hasGlided: boolean } | undefined })
  if (seen.shed !== shed || !sameCell(seen.at, at)) {
    const hasGlided = Math.hypot(seen.at.x - at.x, seen.at.y - at.y) >= 1
    setSeen({ shed, at, leaving: shed === seen.shed + 1 ? { hasGlided } : undefined })
  }
  useTimeout(seen.leaving, SHOWN_MILLISECONDS, () => setSeen({ ...seen, leaving: undefined }))
  if (isGone && !seen.leaving) return null
  return (
    <SlidingPart layout={layout} state={state} part={block} heldAt={heldAt} className={clsx(isGone && styles.gone)}>
      {!isGone && (
        <g className={className}>
          <BlockShape block={block} colours={coloursLeft(state, block)} wait={waitOf(layout, state, block)} />
          {children}
        </g>
      )}
      {seen.leaving && (
        <g key={shed} className={clsx(styles.leaving, seen.leaving.hasGlided && styles.late)}>
          <Leaving layout={layout} state={state} block={block} colour={coloursOf(block)[shed - 1]} />
        </g>
      )}
    </SlidingPart>
  )
}

/** The colour slides into the gate, which grinds it to crumbs. */
function Leaving({ layout, state, block, colour = 'red' }: MovingBlockProps & { readonly colour?: Colour }): ReactNode {
  const fill = fillOf(colour, useLooks()(blockKey(colour)))
  const [side] = useState(() => {
    const now = state[block.id]
    return now && exitFrom(layout, { ...state, [block.id]: { ...now, shed: now.shed - 1 } }, block, now)?.gate.side
  })
  if (!side) return null
  const { width, height } = shapeOf(block)
  const out = outwards(side)
  const across = isUpright(side) ? height : width
  const by = (x: number, y: number): CSSProperties => ({ '--jam-to': `${x}px ${y}px` }) as CSSProperties
  const crumbs = Array.from({ length: across * CRUMBS_PER_CELL }, (_, at) => {
    const [along, throwing] = [(at + 0.5) / CRUMBS_PER_CELL, 0.25 + ((at * 7) % 5) / 9]
    const [x, y] = isUpright(side) ? [out.x > 0 ? width + RIM : -RIM, along] : [along, out.y > 0 ? height + RIM : -RIM]
    const drift = (along - across / 2) * 0.35
    const style = {
      ...by(out.x * throwing + Math.abs(out.y) * drift, out.y * throwing + Math.abs(out.x) * drift),
      '--jam-lag': `${((at * 3) % 7) * 28}ms`,
    }
    return (
      <rect
        key={along}
        className={styles.crumb}
        x={x - 0.07}
        y={y - 0.07}
        width={0.14}
        height={0.14}
        rx={0.03}
        fill={fill}
        style={style}
      />
    )
  })
  return (
    <>
      <svg width={width} height={height} aria-hidden>
        <g className={styles.sliding} style={by(out.x * width, out.y * height)}>
          <BlockShape
            block={{ ...block, traits: { colours: [colour], key: state[block.id]?.isGone && block.traits?.key } }}
          />
        </g>
      </svg>
      {crumbs}
    </>
  )
}
