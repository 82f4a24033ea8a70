import { type Cell, connectedGroups, describeCell, isInside, sameCell } from '@/core/grid'
import type { BoardFault, Rejected, Step } from '@/core/kind'
import { cellName } from '@/core/messages/board'
import { message } from '@/core/messages/message'
import { cellsAt, partAt, piecesOf, shapeOf } from '../shared/sliding/layout'
import { cornerOf, findRoute } from '../shared/sliding/moving'
import type { Board } from './board'
import { goalOf, type Layout, layoutOf } from './layout'

/** Each piece's corner, by letter. */
export type State = Readonly<Record<string, Cell>>

export interface Move {
  readonly piece: string
  readonly to: Cell
}

export function check(board: Board): BoardFault[] {
  const layout = layoutOf(board)
  const faults: BoardFault[] = []
  for (const { id, cells } of piecesOf(layout)) {
    const cell = connectedGroups(cells)[1]?.[0]
    if (cell) faults.push({ message: `Piece ${id} has a loose part at ${describeCell(cell)}. Join or erase it.`, cell })
    if (board.horizontal?.includes(id) && board.vertical?.includes(id)) {
      faults.push({ message: `Piece ${id} is both horizontal and vertical. Choose how it moves.`, cell: cells[0] })
    }
  }
  const goal = goalOf(layout)
  if (!goal || !layout.target) {
    return [...faults, { message: 'There is no goal piece. Choose one with the Goal tool.' }]
  }
  const landing = cellsAt(goal, layout.target)
  const cell = landing.find((covered) => partAt(layout, covered)?.motion === 'wall')
  if (cell) faults.push({ message: `A wall at ${describeCell(cell)} covers the goal. Move one of them.`, cell })
  if (!landing.every((covered) => isInside(covered, layout))) {
    faults.push({ message: 'The goal lies off the board. Place it again with the Goal tool.' })
  }
  return faults
}

export function start(board: Board): State {
  return Object.fromEntries(piecesOf(layoutOf(board)).map((piece) => [piece.id, shapeOf(piece).corner]))
}

export function status(board: Board, state: State): 'playing' | 'won' {
  const corner = board.goal && state[board.goal.piece]
  return board.goal && corner && sameCell(corner, board.goal) ? 'won' : 'playing'
}

export function apply(board: Board, state: State, move: Move): Step<State> | Rejected {
  const layout = layoutOf(board)
  const route = findRoute(layout, state, move)
  if (!route) return { rejected: message('blocks.blocked', { name: String(move.piece), cell: cellName(move.to) }) }
  return { state: { ...state, [move.piece]: move.to }, cost: costOf(layout, route) }
}

/** A route's legs are single steps in that metric, and straight slides in the others. */
export function costOf({ metric }: Layout, route: readonly Cell[]): number {
  return metric === 'path' ? 1 : route.length - 1
}

/** The layout with its pieces where the state has them. */
export function arranged(layout: Layout, state: State): Layout {
  const parts = Array.from(layout.parts, (part) => {
    const corner = cornerOf(state, part)
    // A part that has not moved keeps its identity, and so its known shape.
    return sameCell(corner, shapeOf(part).corner) ? part : { ...part, cells: cellsAt(part, corner) }
  })
  return { ...layout, parts }
}
