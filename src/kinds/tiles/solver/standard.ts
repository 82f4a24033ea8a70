import type { Size } from '@/core/grid'
import { type Board, homeOf, type Tiles } from '../board'

/** A puzzle turned so that it is no taller than wide and its gap ends at the top left. A tile's number is its home. */
export interface Standard extends Size {
  readonly tiles: Tiles
  /** For each cell, the board's own. */
  readonly sources: readonly number[]
}

/** Where a cell lands when the grid is mirrored in its main diagonal. */
export function transposed({ width, height }: Size, cell: number): number {
  return (cell % width) * height + Math.floor(cell / width)
}

export function standardOf(board: Board, isMirrored = board.height > board.width): Standard {
  const place = (cell: number): number => {
    const turned = board.goal === 'blank-last' ? board.tiles.length - 1 - cell : cell
    return isMirrored ? transposed(board, turned) : turned
  }
  const sources = [...board.tiles.keys()].sort((left, right) => place(left) - place(right))
  return {
    width: isMirrored ? board.height : board.width,
    height: isMirrored ? board.width : board.height,
    tiles: sources.map((cell) => place(homeOf(board, board.tiles[cell]!))),
    sources,
  }
}

export function canonicalForm(board: Board): string {
  const forms = [standardOf(board, false), standardOf(board, true)].map(({ width, tiles }) => `${width}:${tiles}`)
  return forms.sort()[0]!
}
