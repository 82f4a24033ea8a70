import { expect, test } from 'vitest'
import { drawRows } from '@/core/grid'
import { replaySolution } from '@/core/proof'
import { Random } from '@/core/random'
import { lineClear } from '@/kinds/line-clear/kind'
import { usualBag } from '@/kinds/line-clear/sets'
import { naiveFewest } from '../../support/line-clear'

const SHAPES = ['#', '##', '#/#', '###', '#./##', '##/.#', '##/##', '###/.#.', '##/#./##', '#.#', '.##/##.']
const solve = (board, nodes = 1_000_000) => lineClear.solve(board, lineClear.start(board, ''), { nodes })
const boardOf = (fields) => lineClear.board.parse(fields)
const piecesOf = (...shapes) => shapes.map((shape) => ({ rows: shape.split('/') }))

function randomBoard(mode, goal, random) {
  for (;;) {
    const size = { width: 3 + random.below(2), height: 3 + random.below(mode === 'drop' ? 3 : 2) }
    const share = random.next() * 0.6
    const mark = ({ y }) => ((mode === 'drop' && y < 2) || random.next() > share ? '.' : random.pick(['#', '*']))
    const board = boardOf({
      mode,
      goal,
      rows: drawRows(size, mark),
      pieces: piecesOf(...Array.from({ length: 2 + random.below(mode === 'drop' ? 5 : 3) }, () => random.pick(SHAPES))),
      rotate: random.next() < 0.5,
      hand: 1 + random.below(3),
      lines: 1 + random.below(4),
    })
    if (lineClear.check(board).length === 0) return board
  }
}

const BOARDS = 80

test.each(['drop', 'place'].flatMap((mode) => ['lines', 'gems', 'empty'].map((goal) => [mode, goal])))(
  'agrees with a naive search on random small boards: %s, %s',
  (mode, goal) => {
    const random = new Random(`${mode} ${goal}`)
    const answers = new Set()
    for (let round = 0; round < BOARDS; round++) {
      const board = randomBoard(mode, goal, random)
      const fewest = naiveFewest(board)
      answers.add(fewest)
      // A small budget may settle less, but never wrongly.
      for (const nodes of [30, 1_000_000]) {
        const { type, solution, optimal } = solve(board, nodes)
        if (solution) replaySolution(lineClear, board, solution)
        if (optimal || type === 'unsolvable') expect(solution?.length, JSON.stringify(board)).toBe(fewest)
        else expect(nodes).toBe(30)
      }
    }
    expect(answers).toContain(undefined)
    expect(answers.size).toBeGreaterThan(3)
  },
)

test('finds a good win for 20 lines in a classic well, and does not call it shortest', () => {
  const rows = drawRows({ width: 10, height: 20 }, () => '.')
  const board = boardOf({
    rows,
    pieces: usualBag({ mode: 'drop', rotate: true }),
    deal: { seed: 1, count: 80 },
    lines: 20,
  })
  const { solution, optimal } = solve(board, 40_000)
  // Fifty tetrominoes are exactly twenty rows.
  expect(solution.length).toBeLessThanOrEqual(54)
  expect(optimal).toBe(solution.length === 50)
  expect(replaySolution(lineClear, board, solution).states.at(-1).lines).toBeGreaterThanOrEqual(20)
})

test('solves from a hand that is partly used', () => {
  const board = boardOf({
    mode: 'place',
    rows: ['...', '...', '...'],
    pieces: piecesOf('#', '###', '##', '###'),
    lines: 3,
  })
  const { state } = lineClear.apply(board, lineClear.start(board, ''), { slot: 1, x: 0, y: 0 })
  const { solution, optimal } = lineClear.solve(board, state, { nodes: 10_000 })
  const end = solution.reduce((at, move) => lineClear.apply(board, at, move).state, state)
  expect([solution.length, optimal, lineClear.status(board, end)]).toEqual([3, true, 'won'])
})

test.each([
  [{ rows: ['....', '....'], pieces: piecesOf('###') }, 'Pieces are 1 cell short'],
  [{ rows: ['...', '...'], pieces: piecesOf('####', '###') }, 'A piece is too large'],
  [{ rows: ['.#.', '.#.'], pieces: piecesOf('##/##') }, 'No first move'],
  [{ rows: ['....', '#...'], pieces: piecesOf('##', '##'), goal: 'empty' }, 'The cells never make whole rows'],
])('says why there is no way: %j', (fields, headline) => {
  const board = boardOf(fields)
  expect(lineClear.examine(board, solve(board), { nodes: 1000 }).headline).toBe(headline)
})

test.each(['drop', 'place'].flatMap((mode) => ['lines', 'gems', 'empty'].map((goal) => ({ mode, goal }))))(
  'generates a board of the length and size asked for: %j',
  (options) => {
    const board = lineClear.generator.generate(3, { ...options, size: '7x8' }, 'seed', {})
    expect(board).toMatchObject(options)
    expect([lineClear.check(board), board.rows[0].length, board.rows.length]).toEqual([[], 7, 8])
    expect(solve(board).solution).toHaveLength(3)
  },
)
