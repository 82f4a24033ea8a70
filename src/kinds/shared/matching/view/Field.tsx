import { type CSSProperties, type ReactNode, useContext, useId } from 'react'
import { isBare } from '@/core/art/skin'
import { type Cell, cellKey } from '@/core/grid'
import { placedAt, squareIn, squaresPath } from '@/ui/grid/svg'
import contrast from '@/ui/skin/contrast.module.css'
import { SkinContext, useLooks } from '@/ui/skin/looks'
import { allCells, type Board, HOLE, indexOf, markAt } from '../board'
import type { GameId } from '../game'
import { floorKey, layerKeys } from '../slots'
import type { State } from '../state'
import type { Cast } from './cast'
import motions from './motions.module.css'
import { Blocker, Floor, Jelly } from './pieces'
import styles from './pieces.module.css'
import { middleOf } from './shapes'

/** How what stands in a cell is moving. The style sheet has an animation for each name. */
export interface Motion {
  readonly name: 'held' | 'lifted' | 'slide' | 'refuse' | 'pop' | 'crack' | 'fall' | 'gather' | 'scatter' | 'dim'
  /** In cells, from where it is drawn. */
  readonly from?: Cell
  readonly to?: Cell
}

interface FieldProps {
  readonly cast: Cast
  readonly board: Board
  readonly state: State
  /** Animations start again when it changes. */
  readonly take?: number
  /** Drawn under the gems. */
  readonly children?: ReactNode
  motionAt?(cell: Cell): Motion | undefined
}

function styleOf({ from, to }: Motion): CSSProperties {
  const shift = (offset?: Cell): string => `translate(${offset?.x ?? 0}px, ${offset?.y ?? 0}px)`
  return { '--from': shift(from), '--to': shift(to) } as CSSProperties
}

/** The board in full, in cells, for play and for the editor. */
export function Field({ cast, board, state, take = 0, children, motionAt }: FieldProps): ReactNode {
  const { id } = cast.game
  const clip = useId()
  const cells = allCells(board).filter((cell) => markAt(board, cell) !== HOLE)
  const floor = squaresPath(cells)
  const lookOf = useLooks()
  const ground = lookOf(floorKey(id))
  const isSkinned = !isBare(useContext(SkinContext))
  const buried = cells.filter((cell) => state.jelly[indexOf(board, cell)] && state.blockers[indexOf(board, cell)])
  const layer = (
    values: readonly number[],
    Piece: (props: { id: GameId; value: number }) => ReactNode,
    moves = true,
  ): ReactNode =>
    cells.map((cell) => {
      const value = values[indexOf(board, cell)]
      const motion = value && moves ? motionAt?.(cell) : undefined
      return value ? (
        <g key={cellKey(cell)} transform={placedAt(middleOf(cell))}>
          <g key={motion ? take : 0} className={motion && motions[motion.name]} style={motion && styleOf(motion)}>
            <Piece id={id} value={value} />
          </g>
        </g>
      ) : undefined
    })
  return (
    <g className={isSkinned ? contrast.underMarks : undefined}>
      <clipPath id={clip}>
        <path d={floor} />
      </clipPath>
      <Floor id={id} d={floor} />
      {cast.isChequered && !ground?.url && (
        <path
          fill={ground?.ink ?? 'var(--board-cell)'}
          opacity={ground && 0.07}
          pointerEvents="none"
          d={squaresPath(cells.filter(({ x, y }) => (x + y) % 2))}
        />
      )}
      {layer(state.jelly, Jelly, false)}
      {children}
      <g clipPath={`url(#${clip})`}>{layer(state.gems, cast.Gem)}</g>
      {layer(state.blockers, Blocker)}
      {cells.map((cell) => (
        <rect key={cellKey(cell)} data-part={cellKey(cell)} {...squareIn(cell)} fill="transparent" />
      ))}
      <path
        className={styles.buried}
        d={squaresPath(buried, 0.05)}
        style={{ stroke: lookOf(...layerKeys(id, 'jelly', 1))?.colour }}
      />
    </g>
  )
}
