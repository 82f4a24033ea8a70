import { boundsOf, type Cell, cellKey, minus, plus, type Size } from '@/core/grid'

/** Cells in reading order, pushed against the top and the left. */
export interface Shape extends Size {
  readonly cells: readonly Cell[]
  /** Equal for equal shapes. */
  readonly key: string
}

/** Mirrored left to right if flipped, and then given quarter turns clockwise. */
export interface Pose {
  readonly turns: number
  readonly flipped: boolean
}

export const AS_DRAWN: Pose = { turns: 0, flipped: false }

export function posesFor({ rotate, flip }: { readonly rotate: boolean; readonly flip: boolean }): Pose[] {
  return (flip ? [false, true] : [false]).flatMap((flipped) =>
    (rotate ? [0, 1, 2, 3] : [0]).map((turns) => ({ turns, flipped })),
  )
}

export const turned = ({ turns, flipped }: Pose): Pose => ({ turns: (turns + 1) % 4, flipped })

/** Left to right as it now lies, which reverses the turns that it has had. */
export const mirrored = ({ turns, flipped }: Pose): Pose => ({ turns: (4 - turns) % 4, flipped: !flipped })

export function cellsIn(rows: readonly string[]): Cell[] {
  return rows.flatMap((row, y) => [...row].flatMap((symbol, x) => (symbol === '#' ? [{ x, y }] : [])))
}

/** Cells outside the size are left out. */
export function rowsOf(cells: readonly Cell[], { width, height }: Size): string[] {
  const grid = Array.from({ length: height }, () => Array<string>(width).fill('.'))
  for (const { x, y } of cells) if (x >= 0 && x < width) grid[y]?.fill('#', x, x + 1)
  return grid.map((row) => row.join(''))
}

export function shapeOf(loose: readonly Cell[]): Shape {
  if (loose.length === 0) return { cells: [], width: 1, height: 1, key: '.' }
  const box = boundsOf(loose)
  const cells = loose.map((cell) => minus(cell, box)).sort((left, right) => left.y - right.y || left.x - right.x)
  return { cells, width: box.width, height: box.height, key: rowsOf(cells, box).join('/') }
}

/** About the origin. */
export function poseCell(cell: Cell, { turns, flipped }: Pose): Cell {
  let [x, y] = [flipped ? -cell.x : cell.x, cell.y]
  for (let turn = 0; turn < turns; turn++) [x, y] = [-y, x]
  return { x, y }
}

export function posed({ cells }: Shape, pose: Pose): Shape {
  return shapeOf(cells.map((cell) => poseCell(cell, pose)))
}

export function cellsAt({ cells }: Shape, corner: Cell): Cell[] {
  return cells.map((cell) => plus(cell, corner))
}

export function without(cells: readonly Cell[], taken: readonly Cell[]): Cell[] {
  const keys = new Set(taken.map(cellKey))
  return cells.filter((cell) => !keys.has(cellKey(cell)))
}
