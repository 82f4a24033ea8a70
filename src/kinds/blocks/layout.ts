import type { Cell } from '@/core/grid'
import { memoize } from '@/core/memo'
import {
  type Motion,
  partsIn,
  rowsOf,
  type Layout as SlidingLayout,
  type Part as SlidingPart,
} from '../shared/sliding/layout'
import type { Board, Metric } from './board'

export interface Part extends SlidingPart {
  readonly isGoal?: boolean
  /** Where it had to go when it was last the goal piece. */
  readonly formerTarget?: Cell
}

export interface Layout extends SlidingLayout<Part> {
  /** The corner at which the goal piece wins. */
  readonly target?: Cell
  readonly metric: Metric
}

export const layoutOf: (board: Board) => Layout = memoize((board: Board): Layout => {
  const { pieces, walls } = partsIn(board.rows)
  const { formerGoal } = board
  const moving = Array.from(
    pieces,
    ({ id, cells }): Part => ({
      id,
      motion: motionOf(board, id),
      cells,
      isGoal: id === board.goal?.piece,
      ...(id === formerGoal?.piece && { formerTarget: { x: formerGoal.x, y: formerGoal.y } }),
    }),
  )
  return {
    width: board.rows[0]?.length ?? 0,
    height: board.rows.length,
    parts: [...moving, ...walls],
    target: board.goal && moving.some((piece) => piece.isGoal) ? { x: board.goal.x, y: board.goal.y } : undefined,
    metric: board.metric ?? 'slide',
  }
})

function motionOf(board: Board, letter: string): Motion {
  if (board.horizontal?.includes(letter)) return 'horizontal'
  return board.vertical?.includes(letter) ? 'vertical' : 'free'
}

/** The stored form, with defaults left out and the unknown keys of `previous` kept. */
export function boardOf(layout: Layout, previous?: Board): Board {
  const letters = (motion: Motion): string | undefined =>
    layout.parts
      .flatMap((part) => (part.motion === motion ? part.id : []))
      .sort()
      .join('') || undefined
  const piece = goalOf(layout)?.id
  const { target } = layout
  const former = piece ? undefined : layout.parts.find((part) => part.formerTarget)
  const known: Board = {
    rows: rowsOf(layout),
    horizontal: letters('horizontal'),
    vertical: letters('vertical'),
    goal: piece && target ? { ...previous?.goal, piece, x: target.x, y: target.y } : undefined,
    formerGoal: former?.formerTarget && { piece: former.id, ...former.formerTarget },
    metric: layout.metric === 'slide' ? undefined : layout.metric,
  }
  return { ...known, ...previous, ...known }
}

export function goalOf(layout: Layout): Part | undefined {
  return layout.parts.find((part) => part.isGoal)
}
