import type { CSSProperties, ReactNode } from 'react'
import { type Cell, ORIGIN } from '@/core/grid'
import { placedAt } from '@/ui/grid/svg'
import type { Board } from '../board'
import { masked } from '../colours'
import { boxOf } from '../layout'
import { partOf } from '../pointing'
import { isFinished, lockOn, type State } from '../rules'
import { Glass } from './Glass'
import styles from './rack.module.css'
import { Cork, Numeral, Padlock } from './Stoppers'

/** How a tube differs from its place and its contents in the state. */
export interface Pose {
  readonly offset?: Cell
  /** In degrees, about the middle of its mouth. */
  readonly tilt?: number
  readonly layers?: string
  readonly level?: number
  /** It follows the pointer or a clock, so it must not also glide. */
  readonly isDriven?: boolean
  readonly isRefused?: boolean
}

interface RackProps {
  readonly board: Board
  readonly state: State
  /** Only for a designer's eyes. */
  readonly showsHidden?: boolean
  /** A board that is being drawn has its locks as they are set, and no corks. */
  readonly isDraft?: boolean
  readonly hasNumbers?: boolean
  readonly poses?: ReadonlyMap<number, Pose>
  readonly picked?: number
}

export function Rack({ board, state, showsHidden, isDraft, hasNumbers, poses, picked }: RackProps): ReactNode {
  const tubes = board.tubes.map((tube, at) => {
    const { x, y, height } = boxOf(board, at)
    const { offset = ORIGIN, tilt, level, isDriven, isRefused, layers = state[at] ?? '' } = poses?.get(at) ?? {}
    const { lockCount, lockColour } = (isDraft ? tube : lockOn(board, state, at)) ?? {}
    const isLocked = Boolean(lockCount ?? lockColour)
    const style: CSSProperties | undefined = poses && {
      transform: `translate(${offset.x}px, ${offset.y}px) rotate(${tilt ?? 0}deg)`,
    }
    const drawn = (
      <g key={partOf(at)} transform={placedAt({ x: x + 0.5, y })} pointerEvents="none">
        <g className={poses && styles.tube} style={style} data-driven={isDriven} data-refused={isRefused}>
          <g transform={placedAt({ x: -0.5, y: height })} opacity={isLocked ? 0.72 : undefined}>
            <Glass
              {...{ tilt, level }}
              style={board.style}
              capacity={tube.capacity}
              layers={showsHidden ? layers : masked(layers)}
            />
          </g>
          {isLocked && <Padlock {...{ lockCount, lockColour }} />}
          {!isLocked && !isDraft && isFinished(board, state[at] ?? '') && <Cork />}
        </g>
      </g>
    )
    return { drawn, isAbove: isDriven === true && offset !== ORIGIN }
  })
  return (
    <>
      {hasNumbers &&
        board.tubes.map((_, at) => {
          const { x, y, height } = boxOf(board, at)
          // What points at a tube takes in its lock, or what is lifted. Clicks fall through the glass to this box.
          const above = at === picked || lockOn(board, state, at) ? 1 : 0
          return (
            <g key={partOf(at)} transform={placedAt({ x: x + 0.5, y })}>
              <rect x={-0.6} y={-above} width={1.2} height={height + above} fill="transparent" data-part={partOf(at)} />
              <Numeral number={at + 1} y={height + 0.52} fill="var(--muted)" />
            </g>
          )
        })}
      {tubes.sort((one, other) => Number(one.isAbove) - Number(other.isAbove)).map(({ drawn }) => drawn)}
    </>
  )
}
