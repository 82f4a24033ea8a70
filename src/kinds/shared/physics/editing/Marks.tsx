import type { ReactNode } from 'react'
import type { Cell } from '@/core/grid'
import { grown, placedAt } from '@/ui/grid/svg'
import { type Body, METRE } from '../body'
import { bodyPath, drawn, lineThrough, posedAt } from '../view/drawing'
import styles from './field-marks.module.css'
import { SIDES, TURN_HANDLE } from './strokes'

const SIGNS = {
  fault: 'M0-4.500V1M0 4.500v.01',
  falling: 'M0-4.500V4.500M-3.5 1 0 4.5 3.5 1',
  lost: 'M-3-3 3 3M3-3-3 3',
}

type Sign = keyof typeof SIGNS

export interface Scaled {
  /** Pixels to a metre, which keeps a mark the same size at any zoom. */
  readonly scale: number
}

export function Badge({ at, sign, scale }: Scaled & { readonly at: Cell; readonly sign: Sign }): ReactNode {
  return (
    <g className={styles.badge} data-sign={sign} transform={`${placedAt(drawn(at))} scale(${1 / scale})`}>
      <circle r={8} />
      <path d={SIGNS[sign]} />
    </g>
  )
}

export function Halo({ piece }: { readonly piece: Body }): ReactNode {
  return <path className={styles.halo} transform={posedAt(piece)} d={bodyPath(piece)} />
}

/** Where a piece will be. */
export function Ghost({ piece }: { readonly piece: Body }): ReactNode {
  return <path className={styles.ghost} transform={posedAt(piece)} d={bodyPath(piece)} />
}

export function FlightLine({ points }: { readonly points: readonly Cell[] }): ReactNode {
  return <path className={styles.flightLine} d={lineThrough(points)} />
}

interface HandlesProps extends Scaled {
  readonly piece: Body
  readonly resizes: boolean
  readonly turns: boolean
}

/** They stand off from the piece, so that a thin one can still be picked up between them. */
export function Handles({ piece, scale, resizes, turns }: HandlesProps): ReactNode {
  const [across, up] = [piece.width / METRE / 2 + 6 / scale, piece.height / METRE / 2 + 6 / scale]
  const knob = -up - 18 / scale
  return (
    <g className={styles.handles} transform={posedAt(piece)}>
      {turns && <path d={`M0 ${-up}V${knob}`} />}
      {turns && <circle data-handle={TURN_HANDLE} cy={knob} r={5 / scale} />}
      {Object.entries(resizes ? SIDES : {}).map(([side, { x, y }]) => (
        <rect key={side} data-handle={side} {...grown({ x: x * across, y: -y * up, width: 0, height: 0 }, 4 / scale)} />
      ))}
    </g>
  )
}
