import { type Cell, lineBetween, minus, sameCell } from '@/core/grid'
import type { Board } from '../../shared/matching/board'
import type { State } from '../../shared/matching/state'
import { middleOf } from '../../shared/matching/view/shapes'
import { type Path, steppedTo } from '../line'

/** In cells. A pointer that only brushes a cell's corner does not take its dot. */
const REACH = 0.48

/** The path once the pointer is at a point. A quick hand may skip dots in a straight run, or cut one corner. */
export function draggedTo(board: Board, state: State, path: Path, point: Cell): Path {
  const [last, cell] = [path.at(-1), { x: Math.floor(point.x), y: Math.floor(point.y) }]
  const off = minus(point, middleOf(cell))
  if (!last || Math.hypot(off.x, off.y) > REACH) return path
  const along = (route: readonly Cell[]): Path =>
    route.reduce((sofar, next) => steppedTo(board, state, sofar, next) ?? sofar, path)
  const { x, y } = minus(cell, last)
  if (x === 0 || y === 0) return along(lineBetween(last, cell))
  if (Math.abs(x * y) > 1) return path
  const corners = [
    { x: cell.x, y: last.y },
    { x: last.x, y: cell.y },
  ]
  const ways = corners.map((corner) => along([corner, cell])).filter((way) => sameCell(way.at(-1) ?? last, cell))
  // Going back comes before going round, so that no loop is closed by accident.
  return ways.sort((one, other) => one.length - other.length)[0] ?? path
}
