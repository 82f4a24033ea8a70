import { memo, type ReactNode, useId } from 'react'
import type { Size } from '@/core/grid'
import { placedAt } from '@/ui/grid/svg'
import { useLook } from '@/ui/skin/use-look'
import { METRE } from '../body'
import { GroundArt, SkyArt } from './art'
import { SAND } from './drawing'
import styles from './field.module.css'
import './tokens.css'

/** In metres: more than any window shows around the field. */
export const BLEED = 40
const HORIZON = -1.5
const CLOUD = 'M0 0a.45.45 0 0 1 .25-.85a.7.7 0 0 1 1.3-.15a.52.52 0 0 1 .55 1z'

/** The kind's slots for them. */
export type SceneryKeys = Readonly<Record<'sky' | 'ground', string>>

/** The size is the field's, in millimetres. */
interface SceneryProps extends Size {
  readonly keys: SceneryKeys
  /** How far the beach runs on around the field, in metres. */
  readonly bleed: number
}

export const Scenery = memo(function Scenery(props: SceneryProps): ReactNode {
  const { keys, bleed } = props
  const [width, height] = [props.width / METRE, props.height / METRE]
  const [sky, ground] = [useLook(keys.sky), useLook(keys.ground)]
  const across = { x: -bleed, width: width + 2 * bleed }
  return (
    <g className={sky && styles.painted}>
      {sky ? (
        <SkyArt
          key={width}
          look={sky}
          slot={keys.sky}
          sky={{ ...across, y: -height - bleed, height: height + bleed + 0.1 }}
          isEndless={bleed > 0}
        />
      ) : (
        <Seaside {...{ width, height, keys, bleed }} />
      )}
      {ground ? (
        <GroundArt look={ground} slot={keys.ground} {...across} height={SAND + bleed} />
      ) : (
        <g data-slot={keys.ground}>
          <rect fill="var(--field-sand)" {...across} y={0} height={SAND + bleed} />
          <rect fill="var(--field-shore)" {...across} y={0} height={0.12} />
        </g>
      )}
    </g>
  )
})

/** Its size is in metres. */
function Seaside({ width, height, keys, bleed }: SceneryProps): ReactNode {
  const sky = useId()
  const across = { x: -bleed, width: width + 2 * bleed }
  return (
    <g>
      <linearGradient id={sky} gradientUnits="userSpaceOnUse" x1={0} x2={0} y1={-height - 2} y2={HORIZON}>
        <stop stopColor="var(--field-zenith)" />
        <stop stopColor="var(--field-haze)" offset={1} />
      </linearGradient>
      <rect {...across} y={-height - bleed} height={height + bleed} fill={`url(#${sky})`} data-slot={keys.sky} />
      <circle fill="var(--field-sun)" cx={width * 0.86} cy={1.6 - height} r={0.65} />
      <path fill="var(--field-cloud)" d={CLOUD} transform={placedAt({ x: width * 0.12, y: 2.4 - height })} />
      <path
        fill="var(--field-cloud)"
        d={CLOUD}
        transform={`${placedAt({ x: width * 0.55, y: 1.6 - height })} scale(.75)`}
      />
      <path
        fill="var(--field-headland)"
        transform={placedAt({ x: 0, y: HORIZON })}
        d="M0 .1V0Q.3-.5.8-.55l.1-1h-.08l.23-.35.23.35h-.08l.1 1Q2.2-.5 2.9 .1z"
      />
      <rect fill="var(--field-sea)" {...across} y={HORIZON} height={-HORIZON + 0.1} />
      <path
        className={styles.waves}
        d={`M${0.4 - bleed} -1.05H${width + bleed}M${1.7 - bleed} -.55H${width + bleed}`}
      />
    </g>
  )
}
