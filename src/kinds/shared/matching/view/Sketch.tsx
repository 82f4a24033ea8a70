import type { ReactNode } from 'react'
import type { Cell } from '@/core/grid'
import { Drawing } from '@/ui/grid/Drawing'
import { squaresPath } from '@/ui/grid/svg'
import { useLooks } from '@/ui/skin/looks'
import { SlotPath } from '@/ui/skin/SlotShapes'
import { allCells, type Board, HOLE, markAt, sizeOf } from '../board'
import type { GameId } from '../game'
import { gemKey, layerKeys } from '../slots'
import { COLOUR, type State } from '../state'
import { Floor, paintOf } from './pieces'
import styles from './pieces.module.css'
import { GEM_COLOURS, middleOf } from './shapes'

interface SketchProps {
  readonly id: GameId
  readonly board: Board
  readonly state: State
  readonly children?: ReactNode
  shapeOf(colour: number, middle: Cell): string
}

export function cellsWhere(board: Board, values: readonly number[], isWanted: (value: number) => unknown): Cell[] {
  return allCells(board).filter((_, index) => isWanted(values[index] ?? 0))
}

/** One path for all that looks alike, since a list shows many of these. */
export function Sketch({ id, board, state, children, shapeOf }: SketchProps): ReactNode {
  const lookOf = useLooks()
  const jelly = lookOf(...layerKeys(id, 'jelly', 1))
  return (
    <Drawing area={sizeOf(board)} margin={0.2}>
      <Floor id={id} d={squaresPath(allCells(board).filter((cell) => markAt(board, cell) !== HOLE))} />
      <SlotPath
        look={jelly}
        fill="var(--matching-jelly)"
        opacity={jelly?.url ? 1 : 0.5}
        d={squaresPath(cellsWhere(board, state.jelly, Boolean))}
      />
      {[...new Set(state.blockers)].filter(Boolean).map((layers) => (
        <SlotPath
          key={layers}
          look={lookOf(...layerKeys(id, 'blocker', layers))}
          className={styles.blocker}
          fill="var(--matching-crate-1)"
          d={squaresPath(
            cellsWhere(board, state.blockers, (each) => each === layers),
            0.06,
          )}
        />
      ))}
      {GEM_COLOURS.map((colour) => {
        const [gems, look] = [
          cellsWhere(board, state.gems, (gem) => (gem & COLOUR) === colour),
          lookOf(gemKey(id, colour)),
        ]
        return look?.url ? (
          <SlotPath key={colour} look={look} fit="contain" d={squaresPath(gems, 0.03)} />
        ) : (
          <path
            key={colour}
            {...paintOf(colour, look)}
            d={gems.map((cell) => shapeOf(colour, middleOf(cell))).join('')}
          />
        )
      })}
      {children}
    </Drawing>
  )
}
