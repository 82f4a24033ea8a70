import type { ReactNode } from 'react'
import { type Cell, cellKey, ORIGIN, plus } from '@/core/grid'
import { placedAt } from '@/ui/grid/svg'
import { useLooks } from '@/ui/skin/looks'
import { shapeOf } from '../../shared/sliding/layout'
import { PartArt } from '../../shared/sliding/view/PartArt'
import { bodyPath, markSpot, pathAround } from '../../shared/sliding/view/paths'
import type { Colour } from '../board'
import { type Block, coloursOf } from '../layout'
import type { Wait } from '../rules'
import { blockKey } from '../slots'
import { AxisArrow, Ice, KeyBadge, Waits } from './Badges'
import { fillOf, inkOf, SIGNS } from './colours'
import styles from './jam.module.css'

const MIDDLE = { x: 0.5, y: 0.5 }

/** The outline of a block's colour, counted from the outermost. */
export const layerPath = (block: Block, layer: number): string =>
  layer === 0 ? bodyPath(block) : pathAround(block, 0.09 + 0.12 * layer, 0.1)

interface BlockShapeProps {
  readonly block: Block
  /** Those that it has left. The default is all of them. */
  readonly colours?: readonly Colour[]
  readonly wait?: Wait
}

/** A block drawn from its own corner. */
export function BlockShape({ block, colours = coloursOf(block), wait }: BlockShapeProps): ReactNode {
  const lookOf = useLooks()
  const [outer, ...inner] = colours
  if (!outer) return <path className={styles.wall} d={bodyPath(block)} />
  const look = lookOf(blockKey(outer))
  const { ice = 0, lock = 0 } = wait ?? block.traits ?? {}
  const shape = shapeOf(block)
  const spot = markSpot(shape)
  const hasKey = block.traits?.key
  const isWaiting = ice > 0 || lock > 0
  const isBusy = isWaiting || block.motion !== 'free'
  const isClear = (at: Cell): boolean => !isBusy || Math.hypot(at.x - spot.x, at.y - spot.y) > 0.6
  const middles = shape.cells.map((cell) => plus(cell, MIDDLE))
  const studs = inner.length > 0 || look?.image ? [] : middles.filter(isClear)
  // Ice can hide an image, and with it the block's colour.
  const hasChips = inner.length > 0 || (studs.length === 0 && (!look?.image || ice > 0))
  return (
    <>
      {look?.image && !look.colour ? (
        <path d={bodyPath(block)} fill="transparent" data-slot={blockKey(outer)} />
      ) : (
        <>
          <path className={styles.shadow} d={bodyPath(block)} />
          <path d={bodyPath(block)} fill={fillOf(outer, look)} data-slot={blockKey(outer)} />
          <path className={styles.bevel} d={pathAround(block, 0.08, 0.135)} />
          <path className={styles.sheen} d={pathAround(block, 0.125, 0.1)} />
        </>
      )}
      {look?.image && <PartArt part={block} look={look} />}
      {inner.map((colour, at) => (
        <path
          key={layerPath(block, at + 1)}
          className={styles.layer}
          d={layerPath(block, at + 1)}
          fill={fillOf(colour, lookOf(blockKey(colour)))}
        />
      ))}
      {ice > 0 && <Ice block={block} />}
      {studs.map((at) => (
        <path
          key={cellKey(at)}
          className={ice > 0 ? styles.frozenStud : styles.stud}
          transform={placedAt(at)}
          d={SIGNS[outer]}
          fill={ice > 0 ? fillOf(outer, look) : inkOf(outer, look)}
        />
      ))}
      {block.motion !== 'free' && <AxisArrow block={block} at={spot} isCovered={isWaiting} />}
      <Waits ice={ice} lock={lock} at={spot} />
      {hasKey && <KeyBadge at={plus(middles.at(-1) ?? ORIGIN, { x: 0.16, y: 0.2 })} />}
      {hasChips && <Chips colours={colours} at={plus(shape.cells[0] ?? ORIGIN, { x: 0.22, y: 0.22 })} />}
    </>
  )
}

/** The signs of a block that has no room for them on its face, the outermost first. */
function Chips({ colours, at }: { readonly colours: readonly Colour[]; readonly at: Cell }): ReactNode {
  const lookOf = useLooks()
  return colours.map((colour, layer) => {
    const look = lookOf(blockKey(colour))
    return (
      // biome-ignore lint/suspicious/noArrayIndexKey: a layer is known by its depth
      <g key={layer} className={styles.mark} transform={`${placedAt({ x: at.x + 0.29 * layer, y: at.y })} scale(.52)`}>
        <circle className={styles.chip} r={0.3} fill={fillOf(colour, look)} />
        <path d={SIGNS[colour]} fill={inkOf(colour, look)} />
      </g>
    )
  })
}
