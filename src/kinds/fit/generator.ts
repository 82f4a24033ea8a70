import { sizeIn, typedSizeOption } from '@/core/generation/board-options'
import { type Generator, option, type Range } from '@/core/generation/generator'
import { boundsOf, type Cell, cellKey, cellsOf, clamp, connectedGroups, DIRECTIONS, plus, type Size } from '@/core/grid'
import { Random } from '@/core/random'
import { shapeOf } from '../shared/polyomino/shape'
import type { Board } from './board'
import { cutAtRandom } from './cut'

const [FEWEST, MOST] = [2, 20]
/** The cells to a piece on a board of a given size. */
const PIECE = { least: 3, usual: 5, most: 12 }

export const generator: Generator<Board> = {
  measure: 'Pieces',
  options: [
    option('shape', 'Board', { rectangle: 'Rectangle', ragged: 'Ragged edge', holes: 'With holes' }),
    option('turning', 'Pieces may', { turn: 'Turn', flip: 'Turn and flip', none: 'Neither turn nor flip' }),
    typedSizeOption(3, 12, 'To suit each level'),
  ],
  range({ size, shape = 'rectangle' }): Range {
    const { width, height } = sizeIn(size) ?? {}
    if (!width || !height) return { least: FEWEST, most: MOST, from: 4, to: 9 }
    const area = width * height - gapsIn(width * height, shape)
    const piecesOf = (cells: number): number => clamp(Math.floor(area / cells), FEWEST, MOST)
    const [least, most] = [piecesOf(PIECE.most), piecesOf(PIECE.least)]
    return { least, most, from: piecesOf(PIECE.usual + 2), to: piecesOf(PIECE.usual - 1) }
  },
  look: ({ rows, pieces }) => [rows.join('/'), ...pieces.map((piece) => piece.rows.join('/'))],
  generate(target, { shape = 'rectangle', turning, size }, seed): Board {
    const random = new Random(seed)
    const count = clamp(Math.round(target), FEWEST, MOST)
    const given = sizeIn(size)
    const area = given ? given.width * given.height : count * (4.5 + random.next())
    const gaps = gapsIn(area, shape)
    const rows = shapeOf(drawBoard(given ?? sizeFor(area + gaps, random), gaps, shape, random)).key.split('/')
    return cutAtRandom({ rows, pieces: [], rotate: turning !== 'none', flip: turning === 'flip' }, count, random)
  },
}

const gapsIn = (area: number, shape: string): number =>
  shape === 'rectangle' ? 0 : Math.ceil(area / (shape === 'holes' ? 14 : 4))

function sizeFor(area: number, random: Random): Size {
  const height = Math.max(3, Math.round(Math.sqrt(area) - random.next()))
  return { width: Math.max(3, Math.round(area / height)), height }
}

/** The cells are all joined, and reach each side. */
function drawBoard(size: Size, gaps: number, shape: string, random: Random): Cell[] {
  let cells = cellsOf(size)
  for (let gap = 0; gap < gaps; gap++) {
    const present = new Set(cells.map(cellKey))
    const sidesOf = (cell: Cell): number => DIRECTIONS.filter((step) => present.has(cellKey(plus(cell, step)))).length
    // Holes are cut from the interior. Edges are cut only at corners, which avoids narrow inlets.
    const choices = cells.filter((cell) => (shape === 'holes' ? sidesOf(cell) === 4 : sidesOf(cell) <= 2))
    const gone = random.pick(choices)
    const rest = cells.filter((cell) => cell !== gone)
    const { width, height } = boundsOf(rest)
    if (width === size.width && height === size.height && connectedGroups(rest).length === 1) cells = rest
  }
  return cells
}
