import { type Cell, cellKey, connectedGroups, DIRECTIONS, plus } from '@/core/grid'
import { allCells, type Board, HOLE, indexOf, markAt } from '../shared/matching/board'
import type { State } from '../shared/matching/state'

const keysBeside = (cell: Cell): string[] => DIRECTIONS.map((step) => cellKey(plus(cell, step)))

/** The cells that could ever be struck, if every dot came in just the colour that the player wished for. */
function withinReach(board: Board, state: State): Set<string> {
  const cells = allCells(board).filter((cell) => markAt(board, cell) !== HOLE)
  let open = cells.filter((cell) => !state.blockers[indexOf(board, cell)])
  for (;;) {
    const keys = new Set(open.map(cellKey))
    const links = open.map((cell) => keysBeside(cell).filter((key) => keys.has(key)).length)
    // Without a loop, each group has one link fewer than it has cells.
    const canLoop = links.reduce((sum, count) => sum + count, 0) / 2 > open.length - connectedGroups(open).length
    const cleared = new Set(open.filter((_, at) => canLoop || links[at]).map(cellKey))
    const broken = cells.filter((cell) => !keys.has(cellKey(cell)) && keysBeside(cell).some((key) => cleared.has(key)))
    if (broken.length === 0) return cleared
    open = [...open, ...broken]
  }
}

/** The numbers of the cells whose jelly or blocker is a goal that no luck could meet. Any proves a level unsolvable. */
export function sealedCells(board: Board, state: State): number[] {
  const { jelly, blockers } = board.goals
  const wanted = allCells(board).filter((_, at) => (jelly && state.jelly[at]) || (blockers && state.blockers[at]))
  const reached = wanted.length > 0 ? withinReach(board, state) : undefined
  return wanted.filter((cell) => !reached?.has(cellKey(cell))).map((cell) => indexOf(board, cell))
}
