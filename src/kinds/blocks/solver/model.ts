import { type Cell, DIRECTIONS, indexOfCell, plus, type Size, sameCell } from '@/core/grid'
import { piecesOf, shapeOf } from '../../shared/sliding/layout'
import type { Layout, Part } from '../layout'

export const NONE = -1

/**
 * A layout compiled into flat tables. A placement is one shape at one corner, and a position is a set of placements,
 * kept as a key with a bit for each. Cells are numbered in reading order, so each fits in a byte.
 */
export interface Model {
  readonly keyWords: number
  /** The placement that each piece starts on, in the order of `piecesOf`. */
  readonly start: Int32Array
  readonly goal: number
  /** Pieces that stand in for each other, and the first of their placements, which run up to the next group's. */
  readonly groups: readonly { readonly pieces: readonly Part[]; readonly first: number }[]
  readonly corners: readonly Cell[]
  /** Four for each placement: the placement one cell away in each direction, or `NONE`. */
  readonly neighbours: Int32Array
  /** Placement p covers `cells` from `cellsStart[p]` up to `cellsStart[p + 1]`. */
  readonly cellsStart: Int32Array
  readonly cells: Uint8Array
  /** A byte for each direction: a cell that must be empty for a step that way, or the piece's own if there is no step. */
  readonly probes: Int32Array
  /** 1 where a step enters just one new cell, so that the probe is the whole test. */
  readonly narrow: Uint8Array
  /** The columns (low 16 bits) and rows (high 16 bits) that each placement touches. */
  readonly spans: Int32Array
  /** The part of its span that a slide runs along: its rows if it can go across, its columns if it can go down. */
  readonly lanes: Int32Array
  readonly hashBits: Int32Array
}

/** The model's tables while they are being filled. */
type Tables = Record<'neighbours' | 'cellsStart' | 'cells' | 'probes' | 'narrow' | 'spans' | 'lanes', number[]> & {
  readonly corners: Cell[]
}

export function compile(layout: Layout): Model {
  const pieces = piecesOf(layout)
  const corners: Cell[] = []
  const tables: Tables = {
    corners,
    neighbours: [],
    cellsStart: [0],
    cells: [],
    probes: [],
    narrow: [],
    spans: [],
    lanes: [],
  }
  const walls = new Uint8Array(layout.width * layout.height)
  for (const { motion, cells } of layout.parts) if (motion === 'wall') walls[indexOfCell(cells[0]!, layout.width)] = 1
  const start = new Int32Array(pieces.length)
  const groups: Model['groups'][number][] = []
  let goal = NONE
  for (const group of interchangeable(pieces)) {
    const first = corners.length
    groups.push({ pieces: group, first })
    for (const piece of group) start[pieces.indexOf(piece)] = corners.push(shapeOf(piece).corner) - 1
    addPlacements(tables, first, group[0]!, layout, walls)
    const { target } = layout
    if (group[0]!.isGoal && target) goal = corners.findIndex((corner, at) => at >= first && sameCell(corner, target))
  }
  return {
    keyWords: Math.ceil(corners.length / 32),
    start,
    goal,
    groups,
    corners,
    neighbours: new Int32Array(tables.neighbours),
    cellsStart: new Int32Array(tables.cellsStart),
    cells: new Uint8Array(tables.cells),
    probes: new Int32Array(tables.probes),
    narrow: new Uint8Array(tables.narrow),
    spans: new Int32Array(tables.spans),
    lanes: new Int32Array(tables.lanes),
    hashBits: new Int32Array(corners.length).map((_, placement) => scramble(placement + 1)),
  }
}

/**
 * Fills the tables for the corners from `first` on, and for all that the piece could get to from them if only the walls
 * were in its way. It counts in plain numbers, because with cells and iterators each thread took longer to optimise
 * this than to run it for a thousand boards.
 */
function addPlacements(tables: Tables, first: number, piece: Part, { width, height }: Size, walls: Uint8Array): void {
  const { corners } = tables
  const { motion } = piece
  const shape = shapeOf(piece)
  const offsets = Array.from(shape.cells, (cell) => indexOfCell(cell, width))
  const ahead = Array.from(DIRECTIONS, (direction) => indexOfCell(cellAhead(shape.cells, direction), width))
  const isNarrow = (shape.height === 1 || motion === 'vertical') && (shape.width === 1 || motion === 'horizontal')
  const placements = new Map<number, number>()
  for (let known = first; known < corners.length; known++) placements.set(indexOfCell(corners[known]!, width), known)
  const placementAt = (x: number, y: number): number => {
    if (x < 0 || y < 0 || x + shape.width > width || y + shape.height > height) return NONE
    const at = y * width + x
    for (let cell = 0; cell < offsets.length; cell++) if (walls[at + offsets[cell]!] !== 0) return NONE
    if (!placements.has(at)) placements.set(at, corners.push({ x, y }) - 1)
    return placements.get(at)!
  }
  for (let placement = first; placement < corners.length; placement++) {
    const { x, y } = corners[placement]!
    const at = y * width + x
    let probe = 0
    for (let direction = 0; direction < DIRECTIONS.length; direction++) {
      const step = DIRECTIONS[direction]!
      const isOffAxis = motion === (step.x === 0 ? 'horizontal' : 'vertical')
      const neighbour = isOffAxis ? NONE : placementAt(x + step.x, y + step.y)
      tables.neighbours.push(neighbour)
      probe |= (at + (neighbour === NONE ? offsets[0]! : ahead[direction]!)) << (direction * 8)
    }
    tables.probes.push(probe)
    tables.narrow.push(isNarrow ? 1 : 0)
    const columns = ((1 << shape.width) - 1) << x
    const rows = ((1 << shape.height) - 1) << (y + 16)
    tables.spans.push(columns | rows)
    tables.lanes.push((motion === 'horizontal' ? 0 : columns) | (motion === 'vertical' ? 0 : rows))
    for (let cell = 0; cell < offsets.length; cell++) tables.cells.push(at + offsets[cell]!)
    tables.cellsStart.push(tables.cells.length)
  }
}

/** Free pieces of one shape are interchangeable. Pieces on an axis cannot swap places, so each is its own group. */
function interchangeable(pieces: readonly Part[]): Part[][] {
  const groups = new Map<string, Part[]>()
  for (const piece of pieces) {
    const name = piece.motion === 'free' && !piece.isGoal ? shapeOf(piece).key : piece.id
    groups.set(name, [...(groups.get(name) ?? []), piece])
  }
  return [...groups.values()]
}

/** A cell just past the shape's leading edge. */
function cellAhead(cells: readonly Cell[], direction: Cell): Cell {
  const lead = ({ x, y }: Cell): number => x * direction.x + y * direction.y
  return plus(
    cells.reduce((best, cell) => (lead(cell) > lead(best) ? cell : best)),
    direction,
  )
}

/** MurmurHash3's finaliser: fixed, well-spread bits for Zobrist hashing. */
function scramble(value: number): number {
  let bits = Math.imul(value, 0x9e3779b1)
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b)
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
  return bits ^ (bits >>> 16)
}
