import {
  type Box,
  type Cell,
  cellsOf,
  connectedGroups,
  drawRows,
  isInside,
  minus,
  type Size,
  sameCell,
  sizeOfRows,
} from '@/core/grid'
import { type Board, MAX_SIDE } from './board'
import { BLANK, FILLED, markAt, type Rows, transposed } from './rows'

/** From then on the clues follow the picture. */
export function withPicture({ clues: _clues, ...board }: Board, picture: Rows): Board {
  return { ...board, picture: [...picture] }
}

const CHANGED = 'changed '

/** The id under which a selection holds a cell that Make it unique changed. */
export const changeId = (cell: number): string => `${CHANGED}${cell}`

export function changesIn(selection: readonly string[]): number[] {
  return selection.filter((id) => id.startsWith(CHANGED)).map((id) => Number(id.slice(CHANGED.length)))
}

export function painted(rows: Rows, cells: readonly Cell[], mark: string): Rows {
  const touched: string[][] = []
  for (const { x, y } of cells.filter((cell) => isInside(cell, sizeOfRows(rows)))) {
    const marks = touched[y] ?? [...(rows[y] ?? '')]
    marks[x] = mark
    touched[y] = marks
  }
  return rows.map((row, y) => touched[y]?.join('') ?? row)
}

/** The cells that are joined to this one and alike. */
export function areaAround(rows: Rows, start: Cell): Cell[] {
  const alike = cellsOf(sizeOfRows(rows)).filter(
    (cell) => markAt(rows, cell) === markAt(rows, start) && !sameCell(cell, start),
  )
  return connectedGroups([start, ...alike])[0] ?? []
}

export function cropped(rows: Rows, box: Box): Rows {
  return drawRows(box, ({ x, y }) => markAt(rows, { x: box.x + x, y: box.y + y }))
}

export function stamped(rows: Rows, patch: Rows, corner: Cell): Rows {
  return drawRows(sizeOfRows(rows), (cell) => {
    const within = minus(cell, corner)
    return isInside(within, sizeOfRows(patch)) ? markAt(patch, within) : markAt(rows, cell)
  })
}

export const mirrored = (rows: Rows): Rows => rows.map((row) => [...row].reverse().join(''))
export const flippedVertically = (rows: Rows): Rows => [...rows].reverse()
export const rotated = (rows: Rows): Rows => mirrored(transposed(rows))
export const inverted = (rows: Rows): Rows =>
  rows.map((row) => row.replace(/./g, (mark) => (mark === FILLED ? BLANK : FILLED)))

export function trimmed(rows: Rows): Rows {
  const trim = (lines: Rows): Rows => {
    const used = lines.flatMap((line, at) => (line.includes(FILLED) ? [at] : []))
    return lines.slice(used[0], (used.at(-1) ?? lines.length) + 1)
  }
  return transposed(trim(transposed(trim(rows))))
}

/** Rows of `#` and `.`, as they are copied. */
export function parseRows(text: string): Rows | undefined {
  const rows = text.trim().split(/\s+/)
  const size: Size = sizeOfRows(rows)
  const isGrid = rows.every((row) => row.length === size.width && /^[#.]+$/.test(row))
  return isGrid && Math.max(size.width, size.height) <= MAX_SIDE ? rows : undefined
}
