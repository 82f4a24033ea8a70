import { expect, test } from 'vitest'
import { blocks } from '@/kinds/blocks/kind'
import { layoutOf } from '@/kinds/blocks/layout'
import { pieceToward, steer } from '@/kinds/shared/sliding/view/steering'
import { TWO_MOVES } from '../../support/fixtures'

const CORNER = { rows: ['A..', '##.', '...'], goal: { piece: 'A', x: 0, y: 2 } }
const move = (board, piece, x, y) => blocks.apply(board, blocks.start(board), { piece, to: { x, y } })

test.each([
  ['path', 1],
  ['slide', 3],
  ['step', 6],
])('a trip round two corners costs by %s', (metric, cost) => {
  expect(move({ ...CORNER, metric }, 'A', 0, 2).cost).toBe(cost)
})

test.each([
  ['through a piece', 'A', 4, 2],
  ['off its axis', 'A', 0, 1],
  ['off the board', 'B', 3, 5],
  ['to where it is', 'A', 0, 2],
  ['of no piece', 'Z', 0, 0],
])('a move %s is rejected', (_, piece, x, y) => {
  expect(move(TWO_MOVES, piece, x, y)).toHaveProperty('rejected')
})

test.each([
  [{ rows: ['A.'] }, /no goal piece/],
  [{ rows: ['A.'], goal: { piece: 'Z', x: 1, y: 0 } }, /no goal piece/],
  [{ rows: ['A#'], goal: { piece: 'A', x: 1, y: 0 } }, /wall at column 2, row 1/],
  [{ rows: ['A.'], goal: { piece: 'A', x: 2, y: 0 } }, /off the board/],
  [{ rows: ['AB.B'], goal: { piece: 'A', x: 2, y: 0 } }, /B has a loose part at column 4/],
  [{ rows: ['A.'], horizontal: 'A', vertical: 'A', goal: { piece: 'A', x: 1, y: 0 } }, /both/],
])('the check names the fault in %j', (board, message) => {
  expect(blocks.check(board).map((fault) => fault.message)).toEqual([expect.stringMatching(message)])
})

test('a held piece follows the hand between cells, stops at an obstacle and goes round corners', () => {
  const pull = (board, wanted) => {
    const layout = layoutOf(board)
    const corner = blocks.start(board).A
    const { piece, ...held } = steer(layout, blocks.start(board), { piece: layout.parts[0], corner }, wanted)
    return held
  }
  expect(pull(TWO_MOVES, { x: 0.75, y: 4 })).toEqual({ corner: { x: 1, y: 2 }, drawnAt: { x: 0.75, y: 2 } })
  expect(pull(TWO_MOVES, { x: 5, y: 2 }).drawnAt).toEqual({ x: 1, y: 2 })
  expect(pull(CORNER, { x: 2, y: 2 }).corner).toEqual({ x: 2, y: 2 })
  expect(pull(CORNER, { x: 0, y: 2 }).corner).toEqual({ x: 0, y: 0 })
})

test('an arrow key leads to the nearest piece that way, or stays', () => {
  const layout = layoutOf(TWO_MOVES)
  const toward = (x) => pieceToward(layout, blocks.start(TWO_MOVES), layout.parts[0], { x, y: 0 }).id
  expect([toward(1), toward(-1)]).toEqual(['B', 'A'])
})
