import { drawnShape, type Piece, pieceOf } from '../shared/polyomino/piece'
import { type StockSet, TETROMINOES } from '../shared/polyomino/stock'
import type { Board } from './board'
import { turnsOf } from './queue'

/** What games of free placing deal besides the tetrominoes. */
export const BLOCKS: StockSet = {
  name: 'block',
  names: 'blocks',
  shapes: {
    single: '#',
    'two-cell': '##',
    'three-cell': '###',
    'five-cell': '#####',
    'small corner': '#./##',
    'large corner': '#../#../###',
    'large square': '###/###/###',
  },
}

/** The genre's usual bag. Pieces that a player cannot turn come in two of the ways that they can lie. */
export function usualBag({ mode, rotate }: Pick<Board, 'mode' | 'rotate'>): Piece[] {
  const sets = mode === 'drop' ? [TETROMINOES] : [BLOCKS, TETROMINOES]
  const pieces = sets.flatMap(({ shapes }) => Object.values(shapes)).map(pieceOf)
  if (rotate) return pieces
  return pieces.flatMap((piece) =>
    turnsOf(drawnShape(piece))
      .slice(0, 2)
      .map(({ key }) => pieceOf(key)),
  )
}
