export interface StockSet {
  readonly name: string
  readonly names: string
  /** Rows with slashes between them, by the piece's usual letter. */
  readonly shapes: Readonly<Record<string, string>>
}

export const TETROMINOES: StockSet = {
  name: 'tetromino',
  names: 'tetrominoes',
  shapes: { I: '####', O: '##/##', T: '###/.#.', L: '###/#..', J: '###/..#', S: '.##/##.', Z: '##./.##' },
}

export const PENTOMINOES: StockSet = {
  name: 'pentomino',
  names: 'pentominoes',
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
}
