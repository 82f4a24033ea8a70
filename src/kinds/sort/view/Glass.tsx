import { type ReactNode, useId } from 'react'
import { SlotImage } from '@/ui/skin/SlotImage'
import { useLook } from '@/ui/skin/use-look'
import type { Style } from '../board'
import { NECK } from '../layout'
import { KEYS } from '../slots'
import { Ball, Emblem, usePaints } from './Layer'
import styles from './rack.module.css'

/** From the inside of a tube to its outline. */
const WALL = 0.07
/** Each layer reaches under the one below, or a seam would show. */
const SEAM = 0.03

/** From the left of a tube at this height, round its bottom and up its right. */
function vessel(top: number, wall = 0): string {
  const radius = 0.5 + wall
  return `M${-wall} ${-top}V-.5a${radius} ${radius} 0 0 0 ${2 * radius} 0V${-top}`
}

interface ContentsProps {
  readonly layers: string
  /** How high the liquid stands, while it is between two layers. */
  readonly level?: number
  /** In degrees, clockwise. */
  readonly tilt?: number
}

/** Bands that stay level however the tube is tilted. Only moving liquid is clipped, since a list has many pictures. */
function Liquid({ layers, level = layers.length, tilt }: ContentsProps): ReactNode {
  const [paintOf, clip] = [usePaints(), useId()]
  const isMoving = tilt !== undefined
  const shown = [...[...layers].entries()].filter(([at]) => at < level)
  const bandAt = (at: number): string => {
    const top = Math.min(at + 1, level)
    if (at > 0) return `M0 ${-top}h1V${SEAM - at}H0z`
    return isMoving ? `M0 ${-top}h1V20H0z` : `${vessel(1)}z`
  }
  const bands = [...shown].reverse().map(([at, layer]) => {
    const { fill, slot } = paintOf(layer)
    return <path key={at} d={bandAt(at)} fill={fill} data-slot={slot} />
  })
  return (
    <>
      {isMoving && (
        <clipPath id={clip}>
          <path d={vessel(20)} />
        </clipPath>
      )}
      <g clipPath={isMoving ? `url(#${clip})` : undefined}>
        <g transform={tilt ? `translate(.5 0) skewY(${-tilt}) translate(-.5 0)` : undefined}>{bands}</g>
      </g>
      {!isMoving && level > 0 && <path className={styles.surface} d={`M0 ${-level}h1`} />}
      <g opacity={tilt ? Math.max(0, 1 - Math.abs(tilt) / 30) : undefined} pointerEvents="none">
        {shown.map(
          ([at, layer]) => at + 0.8 <= level && <Emblem key={at} layer={layer} at={{ x: 0.5, y: -at - 0.5 }} />,
        )}
      </g>
    </>
  )
}

interface GlassProps extends ContentsProps {
  readonly style: Style
  readonly capacity: number
}

/** A tube and what it holds, with its bottom left corner at the origin. */
export function Glass({ style, capacity, ...contents }: GlassProps): ReactNode {
  const look = useLook(KEYS.tube)
  const height = capacity + NECK
  const outline = vessel(height, WALL)
  return (
    <>
      <path
        d={`${outline}z`}
        fill={look?.colour ?? (look?.url ? 'transparent' : 'var(--board-well)')}
        data-slot={KEYS.tube}
      />
      <SlotImage look={look} fit="stretch" x={-0.2} y={-height - 0.1} width={1.4} height={height + 0.3} />
      {style === 'water' ? (
        <Liquid {...contents} />
      ) : (
        [...[...contents.layers].entries()].map(([at, layer]) => (
          <Ball key={at} layer={layer} at={{ x: 0.5, y: -at - 0.5 }} />
        ))
      )}
      {!look?.url && (
        <>
          {style === 'water' && <path className={styles.gleam} d={`M.13 ${0.3 - height}V-.55`} />}
          <path className={styles.glass} d={`${outline}m.11 0H${-WALL - 0.11}`} />
        </>
      )}
    </>
  )
}
