import { type Cell, drawRows, sizeOfRows } from '@/core/grid'
import type { Pose, Shape } from '../shared/polyomino/shape'
import type { Spot } from '../shared/polyomino/spot'
import { type Board, EMPTY } from './board'

type Rows = readonly string[]

/** Full rows and columns, by number. */
export interface Lines {
  readonly rows: readonly number[]
  readonly columns: readonly number[]
}

export function cellsWith(rows: Rows, test: (mark: string) => boolean): Cell[] {
  return rows.flatMap((row, y) => [...row].flatMap((mark, x) => (test(mark) ? [{ x, y }] : [])))
}

export const countOf = (rows: Rows, wanted: string): number => rows.join('').split(wanted).length - 1
export const filledCount = (rows: Rows): number => rows.join('').length - countOf(rows, EMPTY)

export function hasRoom(rows: Rows, { shape, to }: Spot): boolean {
  return shape.cells.every(({ x, y }) => rows[to.y + y]?.[to.x + x] === EMPTY)
}

/** Where a shape comes to rest when it falls straight from above. That may be partly above the board. */
export function restingPlace(rows: Rows, shape: Shape, column: number): Cell {
  const topOf = (x: number): number => {
    const y = rows.findIndex((row) => row[x] !== EMPTY)
    return y < 0 ? rows.length : y
  }
  return { x: column, y: Math.min(...shape.cells.map(({ x, y }) => topOf(column + x) - 1 - y)) }
}

export function painted(rows: Rows, cells: readonly Cell[], mark: string): string[] {
  const grid = rows.map((row) => [...row])
  for (const { x, y } of cells) grid[y]?.fill(mark, x, x + 1)
  return grid.map((row) => row.join(''))
}

/** Columns count only where pieces are placed. */
export function fullLines(mode: Board['mode'], rows: Rows): Lines {
  const columns = mode === 'place' ? [...Array(sizeOfRows(rows).width).keys()] : []
  return {
    rows: rows.flatMap((row, y) => (row.includes(EMPTY) ? [] : [y])),
    columns: columns.filter((x) => rows.every((row) => row[x] !== EMPTY)),
  }
}

export const lineCount = ({ rows, columns }: Lines): number => rows.length + columns.length
export const isIn = ({ rows, columns }: Lines, { x, y }: Cell): boolean => rows.includes(y) || columns.includes(x)

/** Where pieces are dropped, each row above a cleared one moves down whole. */
export function cleared(mode: Board['mode'], rows: Rows, lines: Lines): string[] {
  const size = sizeOfRows(rows)
  if (mode === 'place') return drawRows(size, (cell) => (isIn(lines, cell) ? EMPTY : (rows[cell.y]?.[cell.x] ?? EMPTY)))
  return [...lines.rows.map(() => EMPTY.repeat(size.width)), ...rows.filter((_, y) => !lines.rows.includes(y))]
}

export function posedRows(rows: Rows, { turns, flipped }: Pose): string[] {
  let result = rows.map((row) => (flipped ? [...row].reverse().join('') : row))
  for (let turn = 0; turn < turns; turn++) {
    const [before, { width, height }] = [result, sizeOfRows(result)]
    result = drawRows({ width: height, height: width }, ({ x, y }) => before[height - 1 - x]?.[y] ?? EMPTY)
  }
  return result
}
