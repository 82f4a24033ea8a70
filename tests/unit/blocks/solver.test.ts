import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { DEFAULT_BUDGET } from '@/core/project/schema'
import { countOf, idlePartsOf, isSettled, prove } from '@/core/proof'
import { blocks } from '@/kinds/blocks/kind'
import { boardOf, layoutOf } from '@/kinds/blocks/layout'
import { BreadthFirst } from '@/kinds/blocks/solver/breadth-first'
import { compile, NONE } from '@/kinds/blocks/solver/model'
import { turnLayout } from '@/kinds/blocks/transform'
import { kinds } from '@/kinds/rules'
import { LETTERS } from '@/kinds/shared/sliding/rows'
import { FOUR_MOVES, TOO_HARD, TWO_MOVES } from '../../support/fixtures'
import { naiveSearch } from '../../support/naive-search'
import { smallBoards } from '../../support/random-boards'

const puzzle = (board, budget = DEFAULT_BUDGET) => ({ kind: 'blocks', board, budget })
const movesOf = (board, budget) => prove(puzzle(board, budget), kinds).moves
const isSmall = (board) => countOf(puzzle(board, 1500), kinds).complete

/** The board in the far corner of a 16×16 one that is otherwise wall. */
function inLargestBoard(board) {
  const [left, top] = [16 - board.rows[0].length, 16 - board.rows.length]
  const rows = [...Array(top).fill(''), ...board.rows].map((row) => row.padStart(16, '#'))
  return { ...board, rows, goal: { piece: 'A', x: board.goal.x + left, y: board.goal.y + top } }
}

describe('against a naive search', () => {
  test('verdicts, lengths and counts agree, at either end of the grid', () => {
    const verdicts = { solved: 0, unsolvable: 0, long: 0 }
    fc.assert(
      fc.property(smallBoards.filter(isSmall), (board) => {
        const naive = naiveSearch(board, true)
        for (const form of [board, inLargestBoard(board)]) {
          const proof = prove(puzzle(form), kinds)
          expect([proof.type, proof.moves]).toEqual([naive.moves === undefined ? 'unsolvable' : 'solved', naive.moves])
          expect(countOf(puzzle(form), kinds)).toEqual({ of: 'states', total: naive.positions, complete: true })
        }
        verdicts[naive.moves === undefined ? 'unsolvable' : 'solved']++
        if (naive.moves >= 4) verdicts.long++
      }),
      { numRuns: 600 },
    )
    expect(Math.min(...Object.values(verdicts))).toBeGreaterThan(30)
  })

  test('a small budget, which brings in the search with fewer pieces, never claims more than is true', () => {
    fc.assert(
      fc.property(smallBoards.filter(isSmall), fc.integer({ min: 1, max: 60 }), (board, budget) => {
        const proof = prove(puzzle(board, budget), kinds)
        const { moves } = naiveSearch(board)
        if (isSettled(proof)) expect(proof.moves).toBe(moves)
        else if (proof.type === 'solved')
          expect([proof.moves >= moves, proof.solution.length]).toEqual([true, proof.moves])
      }),
      { numRuns: 600 },
    )
  })

  test('the idle pieces are those whose removal leaves the length alone', () => {
    fc.assert(
      fc.property(
        smallBoards.filter((board) => isSmall(board) && movesOf(board) > 0),
        (board) => {
          const proof = prove(puzzle(board), kinds)
          const others = [...new Set(board.rows.join('').match(/[B-G]/g))].sort()
          const without = (letter) => ({ ...board, rows: board.rows.map((row) => row.replaceAll(letter, '.')) })
          const idle = others.filter((letter) => naiveSearch(without(letter)).moves === proof.moves)
          expect(idlePartsOf(puzzle(board), proof, kinds)).toEqual(idle)
        },
      ),
      { numRuns: 150 },
    )
  })
})

test('turning or mirroring a board keeps its answer and its canonical form', () => {
  fc.assert(
    fc.property(
      smallBoards,
      fc.array(fc.constantFrom('rotate', 'mirror', 'flip'), { maxLength: 4 }),
      (board, turns) => {
        const turned = boardOf(turns.reduce(turnLayout, layoutOf(board)))
        expect(movesOf(turned)).toBe(movesOf(board))
        expect(blocks.canonical(turned)).toBe(blocks.canonical(board))
      },
    ),
  )
})

test('the canonical form ignores letters, and tells apart goals, axes and metrics', () => {
  const relettered = { ...TWO_MOVES, rows: TWO_MOVES.rows.map((row) => row.replace('B', 'Z')), vertical: 'Z' }
  expect(blocks.canonical(relettered)).toBe(blocks.canonical(TWO_MOVES))
  const changes = [{}, { vertical: '' }, { metric: 'step' }, { goal: { piece: 'A', x: 3, y: 2 } }]
  expect(new Set(changes.map((change) => blocks.canonical({ ...TWO_MOVES, ...change }))).size).toBe(4)
})

describe('large boards', () => {
  const scattered = Array.from({ length: 10 }, (_, y) =>
    Array.from({ length: 16 }, (_, x) => (x % 3 === 0 && y % 2 === 1 ? LETTERS[30 + y * 6 + x / 3] : '.')).join(''),
  )
  const roomy = { ...FOUR_MOVES, rows: [...FOUR_MOVES.rows.map((row) => row.padEnd(16, '.')), ...scattered] }

  test('a short solution is proven among thirty pieces that have nothing to do with it', () => {
    expect(countOf(puzzle(roomy, 50_000), kinds).complete).toBe(false)
    const alone = { ...roomy, rows: roomy.rows.map((row, y) => (y < 6 ? row : '.'.repeat(16))) }
    expect(prove(puzzle(roomy), kinds)).toMatchObject({
      type: 'solved',
      optimal: true,
      moves: naiveSearch(alone).moves,
    })
  })

  test('a goal that a piece on the same rail blocks is proven unsolvable', () => {
    const rows = roomy.rows.map((row, y) => (y === 2 ? 'AALG..ZZ........' : row))
    expect(prove(puzzle({ ...roomy, rows, horizontal: 'AHZ', goal: { piece: 'A', x: 14, y: 2 } }), kinds).type).toBe(
      'unsolvable',
    )
  })

  test('a full board of 255 single pieces has enough letters, and is solved', () => {
    const cells = ['A', LETTERS[1], '.', ...LETTERS.slice(2, 255)]
    const rows = Array.from({ length: 16 }, (_, y) => cells.slice(y * 16, y * 16 + 16).join(''))
    expect(movesOf({ rows, goal: { piece: 'A', x: 1, y: 0 } })).toBe(2)
  })

  test.each(['slide', 'step', 'path'])(
    'a huddle in a corner of an empty board is solved by %s, if not proven shortest',
    (metric) => {
      const rows = ['AABCC', 'AADE.', '..DFG', '#.HHG', ...Array(12).fill('')].map((row) => row.padEnd(16, '.'))
      const proof = prove(puzzle({ rows, goal: { piece: 'A', x: 14, y: 14 }, metric }, 200_000), kinds)
      expect(proof).toMatchObject({ type: 'solved', optimal: false })
      expect(proof.moves).toBeLessThanOrEqual({ slide: 12, step: 76, path: 8 }[metric])
    },
  )

  test('running out of budget is unknown', () => {
    expect(prove(puzzle(TOO_HARD, 20_000), kinds).type).toBe('unknown')
  })
})

test('it solves from any position, not only the start', () => {
  const { state } = blocks.apply(TWO_MOVES, blocks.start(TWO_MOVES), { piece: 'B', to: { x: 3, y: 0 } })
  expect(blocks.solve(TWO_MOVES, state, { nodes: 100 }).solution).toEqual([{ piece: 'A', to: { x: 4, y: 2 } }])
})

test('a search takes over the memory of the one before, and none of its positions', () => {
  const searchOf = (board) => new BreadthFirst(compile(layoutOf(board)), 'step', NONE, 50_000)
  const large = searchOf(TOO_HARD)
  expect(large.run()).toBe('gave-up')
  const small = searchOf(FOUR_MOVES)
  expect(small.run()).toBe('exhausted')
  expect(small.positions.size).toBe(naiveSearch(FOUR_MOVES, true).positions)
  expect(small.positions.records.buffer === large.positions.records.buffer).toBe(true)
})
