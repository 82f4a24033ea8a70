export interface Cell {
  readonly x: number
  readonly y: number
}

export interface Size {
  readonly width: number
  readonly height: number
}

export interface Box extends Cell, Size {}

export const ORIGIN: Cell = { x: 0, y: 0 }

/** Clockwise from the right. */
export const DIRECTIONS: readonly Cell[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
]

export function plus(cell: Cell, offset: Cell): Cell {
  return { x: cell.x + offset.x, y: cell.y + offset.y }
}

export function minus(cell: Cell, offset: Cell): Cell {
  return { x: cell.x - offset.x, y: cell.y - offset.y }
}

export function sameCell(left: Cell, right: Cell): boolean {
  return left.x === right.x && left.y === right.y
}

/** Of cells that are numbered row by row, from 0. */
export function cellAtIndex(index: number, width: number): Cell {
  return { x: index % width, y: Math.floor(index / width) }
}

export function indexOfCell({ x, y }: Cell, width: number): number {
  return y * width + x
}

export function cellKey({ x, y }: Cell): string {
  return `${x},${y}`
}

/** As a designer counts: from 1. */
export function describeCell({ x, y }: Cell): string {
  return `column ${x + 1}, row ${y + 1}`
}

export function isInside({ x, y }: Cell, { width, height }: Size): boolean {
  return x >= 0 && y >= 0 && x < width && y < height
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value))
}

/** The nearest corner at which something of this size lies wholly in the area. */
export function clampInto(corner: Cell, area: Size, size: Size = { width: 1, height: 1 }): Cell {
  return { x: clamp(corner.x, 0, area.width - size.width), y: clamp(corner.y, 0, area.height - size.height) }
}

export function boundsOf(cells: readonly Cell[]): Box {
  const xs = cells.map((cell) => cell.x)
  const ys = cells.map((cell) => cell.y)
  const x = Math.min(...xs)
  const y = Math.min(...ys)
  return { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 }
}

export type Turn = 'rotate' | 'mirror' | 'flip'

/** Turns a cell within a box whose top-left corner stays put. Rotation is clockwise; mirroring is left to right. */
export function turnCell(cell: Cell, box: Box, turn: Turn): Cell {
  const x = cell.x - box.x
  const y = cell.y - box.y
  if (turn === 'rotate') return plus(box, { x: box.height - 1 - y, y: x })
  return plus(box, turn === 'mirror' ? { x: box.width - 1 - x, y } : { x, y: box.height - 1 - y })
}

/** Where each cell goes when a whole board of this size is turned. */
export function turning({ width, height }: Size, turn: Turn): (cell: Cell) => Cell {
  return (cell) => turnCell(cell, { ...ORIGIN, width, height }, turn)
}

/** Row by row. A plain size lies at the origin. */
export function cellsOf({ x = 0, y = 0, width, height }: Size & Partial<Cell>): Cell[] {
  return Array.from({ length: width * height }, (_, at) => ({ x: x + (at % width), y: y + Math.floor(at / width) }))
}

/** The cells after `from` up to `to`, each sharing a side with the one before, so that a fast stroke has no gaps. */
export function lineBetween(from: Cell, to: Cell): Cell[] {
  const { x: across, y: down } = minus(to, from)
  const cells: Cell[] = []
  for (let x = 0, y = 0; x < Math.abs(across) || y < Math.abs(down); ) {
    if ((x + 0.5) * Math.abs(down) < (y + 0.5) * Math.abs(across)) x++
    else y++
    cells.push(plus(from, { x: x * Math.sign(across), y: y * Math.sign(down) }))
  }
  return cells
}

/** Splits cells into groups that are joined side to side. The first group holds the first cell. */
export function connectedGroups(cells: readonly Cell[]): Cell[][] {
  // Several times faster than `cellKey`, and no board is nearly this wide.
  const numberOf = (cell: Cell): number => indexOfCell(cell, 2 ** 16)
  const left = new Set(cells.map(numberOf))
  const groups: Cell[][] = []
  for (const first of cells) {
    if (!left.delete(numberOf(first))) continue
    const group = [first]
    for (const cell of group) {
      for (const direction of DIRECTIONS) {
        const neighbour = plus(cell, direction)
        if (left.delete(numberOf(neighbour))) group.push(neighbour)
      }
    }
    groups.push(group)
  }
  return groups
}

export function sizeOfRows(rows: readonly string[]): Size {
  return { width: rows[0]?.length ?? 0, height: rows.length }
}

export function drawRows({ width, height }: Size, markAt: (cell: Cell) => string): string[] {
  return Array.from({ length: height }, (_, y) => {
    let row = ''
    for (let x = 0; x < width; x++) row += markAt({ x, y })
    return row
  })
}
