import { expect, test } from 'vitest'
import { resized, scrambled, withOtherGoal } from '@/kinds/tiles/arrange'
import { GOALS, inOrder } from '@/kinds/tiles/board'
import { tiles } from '@/kinds/tiles/kind'
import { isSolvable, withParityFixed } from '@/kinds/tiles/parity'
import { solveTiles, tilesBoard } from '../../support/tiles'

const square = (...numbers) => tilesBoard([0, 3, 6].map((start) => numbers.slice(start, start + 3)))
const NEAR = square(1, 2, 3, 4, 5, 6, 0, 7, 8)

test('pushing a far tile slides the run, at one move for each tile', () => {
  expect(tiles.apply(NEAR, NEAR.tiles, { tile: 8 })).toEqual({ state: inOrder(NEAR).tiles, cost: 2 })
  expect(tiles.apply(NEAR, NEAR.tiles, { tile: 1 })).toEqual({ state: [0, 2, 3, 1, 5, 6, 4, 7, 8], cost: 2 })
})

test.each([null, 7, {}, { tile: '7' }, { tile: 0 }, { tile: 5 }, { tile: 6 }, { tile: 9 }, { tile: 1.5 }])(
  '%j is rejected',
  (move) => {
    expect(tiles.apply(NEAR, NEAR.tiles, move)).toHaveProperty('rejected')
  },
)

test('a repeated tile is a fault of a board that still loads', () => {
  const board = tiles.board.parse(square(1, 2, 3, 4, 4, 6, 0, 7, 8))
  expect(tiles.check(board)).toEqual([{ message: expect.stringContaining('tile 5'), cell: { x: 1, y: 1 } }])
  expect(tiles.board.safeParse({ ...board, width: 4 }).success).toBe(false)
})

test('a wrong parity is explained, and its fix leaves something to do', () => {
  const board = square(1, 2, 3, 4, 5, 6, 8, 7, 0)
  expect(tiles.examine(board, solveTiles(board)).explanation).toContain('such as 6 and 8')
  expect(solveTiles(withParityFixed(board)).solution.length).toBeGreaterThan(0)
})

test('a mirror image and the other goal are the same puzzle', () => {
  const twins = [NEAR, square(1, 2, 0, 4, 5, 3, 7, 8, 6), withOtherGoal(NEAR)]
  expect(new Set(twins.map(tiles.canonical)).size).toBe(1)
  expect(tiles.canonical(square(1, 2, 3, 4, 5, 6, 7, 0, 8))).not.toBe(tiles.canonical(NEAR))
})

test.each(GOALS)('resizing gives a whole, solvable set, and growing can be taken back (%s)', (goal) => {
  for (const seed of 'abcdef') {
    const board = scrambled({ width: 4, height: 3, goal }, seed)
    for (const width of [2, 3, 4, 5])
      for (const height of [2, 3, 4, 5]) {
        const changed = resized(board, { width, height })
        expect([tiles.check(changed), isSolvable(changed), changed.tiles.length]).toEqual([[], true, width * height])
      }
    expect(resized(resized(board, { width: 5, height: 5 }), { width: 4, height: 3 })).toEqual(board)
  }
})
