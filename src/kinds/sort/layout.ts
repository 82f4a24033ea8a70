import type { Box, Cell, Size } from '@/core/grid'
import { memoize } from '@/core/memo'
import { type Board, tallestOf } from './board'

// A layer is 1 by 1.

/** From one tube to the next. */
const PITCH = 1.7
/** The glass above the top layer. */
export const NECK = 0.35
/** Above a row, for a lifted ball, a cork or a lock. */
const HEADROOM = 1.45
/** Below a row, for its numbers. */
const FOOTROOM = 0.8

export interface Layout extends Size {
  /** Each tube's bottom left corner. */
  readonly feet: readonly Cell[]
  readonly columns: number
  readonly rowHeight: number
}

/** Short tubes wrap to stay wide enough for a finger. Tall ones wrap only where that draws them larger in a square. */
function rowsFor(count: number, rowHeight: number): number {
  const sideFor = (rows: number): number => Math.max(Math.ceil(count / rows) * PITCH, rows * rowHeight)
  let rows = count <= 7 ? 1 : count <= 18 ? 2 : 3
  while (rows > 1 && sideFor(rows - 1) < sideFor(rows)) rows--
  return rows
}

export const layoutOf = memoize((board: Board): Layout => {
  const count = board.tubes.length
  const rowHeight = HEADROOM + tallestOf(board) + FOOTROOM
  const rows = rowsFor(count, rowHeight)
  const columns = Math.ceil(count / rows)
  const feet = board.tubes.map((_, tube) => {
    const row = Math.floor(tube / columns)
    const lacking = Math.max(0, (row + 1) * columns - count)
    return { x: ((tube % columns) + lacking / 2) * PITCH + (PITCH - 1) / 2, y: (row + 1) * rowHeight - FOOTROOM }
  })
  return { width: columns * PITCH, height: rows * rowHeight, feet, columns, rowHeight }
})

/** The inside of a tube, up to its mouth. */
export function boxOf(board: Board, tube: number): Box {
  const { x = 0, y = 0 } = layoutOf(board).feet[tube] ?? {}
  const height = (board.tubes[tube]?.capacity ?? 0) + NECK
  return { x, y: y - height, width: 1, height }
}

/** A tube takes the presses of its whole share of the row. */
export function tubeAt(board: Board, { x, y }: Cell): number | undefined {
  const { feet, rowHeight } = layoutOf(board)
  const tube = feet.findIndex(
    (foot) => Math.abs(x - foot.x - 0.5) <= PITCH / 2 && Math.floor(y / rowHeight) === Math.floor(foot.y / rowHeight),
  )
  return tube < 0 ? undefined : tube
}

/** The tube that an arrow key leads to. Left and right go round, from one row to the next. */
export function tubeBeside(board: Board, tube: number, arrow: Cell): number {
  const count = board.tubes.length
  if (arrow.x !== 0) return (tube + arrow.x + count) % count
  const { columns } = layoutOf(board)
  const row = Math.floor(tube / columns) + arrow.y
  return row < 0 || row * columns >= count ? tube : Math.min(count - 1, tube + arrow.y * columns)
}
