import type { Piece } from './board'

export interface StockSet {
  readonly name: string
  /** Rows with slashes between them, by the piece's usual letter. */
  readonly shapes: Readonly<Record<string, string>>
}

export const STOCK: readonly StockSet[] = [
  {
    name: 'tetromino',
    shapes: { I: '####', O: '##/##', T: '###/.#.', L: '###/#..', J: '###/..#', S: '.##/##.', Z: '##./.##' },
  },
  {
    name: 'pentomino',
    shapes: {
      F: '.##/##./.#.',
      I: '#####',
      L: '#.../####',
      N: '##../.###',
      P: '##/##/#.',
      T: '###/.#./.#.',
      U: '#.#/###',
      V: '#../#../###',
      W: '#../##./.##',
      X: '.#./###/.#.',
      Y: '.#../####',
      Z: '##./.#./.##',
    },
  },
]

export const stockPiece = (shape: string): Piece => ({ rows: shape.split('/') })
