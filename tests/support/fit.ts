import { referenceText } from './reference'

/** Every placement of every piece, as the indices of the cells that it covers. It shares no code with the solver. */
export function naivePlacements({ rows, pieces, rotate, flip }) {
  const cellsIn = (grid) => grid.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '#' ? [[x, y]] : [])))
  const cells = cellsIn(rows)
  const indices = new Map(cells.map((cell, index) => [String(cell), index]))
  const placements = pieces.map((piece) => {
    const found = new Map()
    for (const sign of flip ? [1, -1] : [1]) {
      let shape = cellsIn(piece.rows).map(([x, y]) => [x * sign, y])
      for (let turn = 0; turn < (rotate ? 4 : 1); turn++, shape = shape.map(([x, y]) => [-y, x])) {
        for (const [left, top] of cells) {
          const covered = shape.map(([x, y]) => indices.get(String([x - shape[0][0] + left, y - shape[0][1] + top])))
          if (!covered.includes(undefined)) found.set(String(covered.sort((a, b) => a - b)), covered)
        }
      }
    }
    return [...found.values()]
  })
  return { area: cells.length, placements }
}

/** Tries every piece everywhere, and counts the different pictures that result. */
export function naiveCount(board) {
  const { area, placements } = naivePlacements(board)
  const pictures = new Set()
  const place = (chosen) => {
    const taken = new Set(chosen.flat())
    if (chosen.length < placements.length) {
      for (const next of placements[chosen.length]) if (!next.some((cell) => taken.has(cell))) place([...chosen, next])
    } else if (taken.size === area) pictures.add(chosen.map(String).sort().join(' '))
  }
  place([])
  return pictures.size
}

export function pentominoBoards() {
  const { pieces, boards } = JSON.parse(referenceText('polyomino/pentominoes.json'))
  return boards.map(({ name, board, computedAll }) => ({
    name,
    total: computedAll,
    board: { rows: board, pieces: Object.values(pieces).map((rows) => ({ rows })), rotate: true, flip: true },
  }))
}
