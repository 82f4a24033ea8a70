import { boundsOf, type Cell, cellKey, DIRECTIONS, plus } from '@/core/grid'
import type { Random } from '@/core/random'
import { shapeOf } from '../shared/polyomino/shape'
import type { Board, Piece } from './board'
import { boardCells, familiesOf } from './model'

/** Shared among the tries, so that a large board takes no longer than a small one. */
const CELLS_TO_TRY = 2400

/** A piece that remembers where on the board these cells are. */
export function cutPiece(cells: readonly Cell[]): Piece {
  const { x, y } = boundsOf(cells)
  return { rows: shapeOf(cells).key.split('/'), at: { x, y } }
}

/** Replaces the pieces with `count` of much the same size, with few twins or rectangles. Each island takes at least one. */
export function cutAtRandom(board: Board, count: number, random: Random): Board {
  const cells = boardCells(board)
  const tries = Array.from({ length: Math.min(40, Math.ceil(CELLS_TO_TRY / cells.length)) }, () => {
    const regions = mergeCells(cells, count, random)
    const cut = { ...board, pieces: random.shuffled(regions).map(cutPiece) }
    const unevenness = regions.reduce((sum, { length }) => sum + (length - cells.length / regions.length) ** 2, 0)
    const rectangles = cut.pieces.filter(({ rows }) => !rows.join('').includes('.')).length
    return { cut, flaws: unevenness + 2 * rectangles + 4 * (regions.length - familiesOf(cut).length) }
  })
  return tries.reduce((best, each) => (each.flaws < best.flaws ? each : best)).cut
}

/** Starts with a region for each cell, and keeps joining the smallest to its smallest neighbour. */
function mergeCells(cells: readonly Cell[], count: number, random: Random): Cell[][] {
  const owners = new Map(cells.map((cell) => [cellKey(cell), [cell]]))
  const growing = new Set(random.shuffled([...owners.values()]))
  const islands: Cell[][] = []
  const smallest = (regions: readonly Cell[][]): Cell[] =>
    regions.reduce((best, region) => (region.length < best.length ? region : best))
  while (growing.size > 0 && growing.size + islands.length > count) {
    const region = smallest([...growing])
    const neighbours = region
      .flatMap((cell) => DIRECTIONS.map((direction) => owners.get(cellKey(plus(cell, direction)))))
      .filter((other): other is Cell[] => other !== undefined && other !== region)
    growing.delete(region)
    const host = neighbours.length > 0 ? smallest(random.shuffled(neighbours)) : undefined
    if (!host) islands.push(region)
    host?.push(...region)
    for (const cell of region) owners.set(cellKey(cell), host ?? region)
  }
  return [...growing, ...islands]
}
