import { expect, test } from 'vitest'
import { limitFor, NO_GAMES, playMore, rateAt, winnableLimit } from '@/core/bots'
import { drawRows } from '@/core/grid'
import { Random } from '@/core/random'
import { game } from '@/kinds/match3/game'
import { match3 } from '@/kinds/match3/kind'
import { apply } from '@/kinds/match3/rules'
import { swapsOf } from '@/kinds/match3/solver/swaps'
import { painted, resized, withColours } from '@/kinds/shared/matching/edits'
import { engineAt, playGame } from '@/kinds/shared/matching/solver/games'
import { search } from '@/kinds/shared/matching/solver/solve'

const boardOf = (rows, fields = {}) =>
  match3.board.parse({ rows, colours: 6, seed: 1, goals: { collect: [999] }, ...fields })
const { moveOf } = game
const DOWN = { from: { x: 2, y: 0 }, to: { x: 2, y: 1 } }

/** The first clearing of the move `DOWN`, with some gems replaced, by index. */
function firstClearing(board, gems = {}) {
  const [start, beats] = [match3.start(board, ''), []]
  apply(board, { ...start, gems: Object.assign([...start.gems], gems) }, DOWN, beats)
  return beats[1]
}

test.each([
  ['three leave nothing', ['bcade', 'aabcd', 'cdefb'], 0],
  ['four leave a row gem', ['bcade', 'aabad', 'cdefb'], 9],
  ['five leave a rainbow', ['bcade', 'aabaa', 'cdefb'], 32],
  ['a corner leaves a cross', ['bcade', 'aabcd', 'cdafb', 'deabc'], 25],
])('%s', (_, rows, gem) => expect(firstClearing(boardOf(rows)).state.gems[7]).toBe(gem))

test.each([
  ['two lines', { 2: 9, 7: 18 }, '..x..xxxxx..x..'],
  ['a rainbow and a gem', { 2: 32 }, 'x.x....x......x'],
  ['a rainbow and a line', { 2: 32, 7: 10 }, 'xxxxx..x..xxxxx'],
  ['two rainbows', { 2: 32, 7: 32 }, 'xxxxxxxxxxxxxxx'],
])('%s combine', (_, gems, struck) =>
  expect(
    firstClearing(boardOf(['bcade', 'aabcd', 'cdefb']), gems)
      .struck.map((is) => (is ? 'x' : '.'))
      .join(''),
  ).toBe(struck),
)

test('a match takes one layer of jelly under it and of a blocker beside it', () => {
  const { state } = firstClearing(boardOf(['bcade', 'aab2d', 'cdef1'], { jelly: ['1....', '21...', '.....'] }))
  expect([state.blockers[8], state.blockers[14], state.jelly[0], state.jelly[5], state.jelly[6], state.score]).toEqual([
    1, 1, 1, 1, 0, 30,
  ])
})

test.each([null, 3, {}, { from: DOWN.from }, { ...DOWN, to: { x: 4, y: 2 } }, { ...DOWN, to: { x: 3, y: 0 } }])(
  '%j is rejected',
  (move) => {
    const board = boardOf(['bcade', 'aabcd', 'cdefb'])
    expect(match3.apply(board, match3.start(board, ''), move)).toHaveProperty('rejected')
  },
)

test('on any playable board, every move leaves it full, with a move and no match', () => {
  const random = new Random('boards')
  let played = 0
  for (let seed = 0; seed < 300; seed++) {
    const size = { width: 3 + random.below(8), height: 3 + random.below(8) }
    const marks = [...`##12ab${'.'.repeat(1 + random.below(40))}`]
    const board = boardOf(
      drawRows(size, () => random.pick(marks)),
      { seed, colours: 3 + random.below(4), goals: { score: 999_999 } },
    )
    if (match3.check(board).length > 0) continue
    let state = match3.start(board, '')
    for (let move = 0; move < 12 && match3.status(board, state) === 'playing'; move++, played++) {
      const colour = (x, y) => (x < size.width ? state.gems[y * size.width + x] & 7 : 0)
      const isSound = [...board.rows.join('')].every((mark, at) => {
        const [x, y] = [at % size.width, Math.floor(at / size.width)]
        const isRun = (dx, dy) =>
          colour(x, y) > 0 && [1, 2].every((far) => colour(x + dx * far, y + dy * far) === colour(x, y))
        return !isRun(1, 0) && !isRun(0, 1) && state.gems[at] > 0 === (mark !== '#' && !state.blockers[at])
      })
      expect(isSound).toBe(true)
      state = match3.apply(
        board,
        state,
        moveOf(random.pick(swapsOf(engineAt(game, board, state).engine.position))),
      ).state
    }
  }
  expect(played).toBeGreaterThan(2000)
})

test.each([false, true])('a bot (skilled: %s) chooses the same whatever the refills will be', (isSkilled) => {
  for (let seed = 0; seed < 20; seed++) {
    const board = { ...match3.blank(), seed }
    const choices = [1, 22, 333, 4444].map(
      (random) =>
        playGame(game, board, { ...match3.start(board, ''), random }, { isSkilled, choiceSeed: 1, mostMoves: 1 })
          .moves[0],
    )
    expect(new Set(choices).size).toBe(1)
  }
})

test('the solution and the deeper search both win by the rules', () => {
  const board = match3.blank()
  const start = match3.start(board, '')
  for (const moves of [
    match3.solve(board, start, { nodes: 1e6 }).solution,
    search(game, board, start, 1e5).map(moveOf),
  ])
    expect(
      match3.status(
        board,
        moves.reduce((state, move) => match3.apply(board, state, move).state, start),
      ),
    ).toBe('won')
  expect(match3.solve(board, start, { nodes: 0 })).toEqual({ type: 'unknown' })
})

test('unknown keys survive an edit', () => {
  const board = boardOf(['...', '...', '...'], { note: 'kept', goals: { note: 'kept' } })
  const edited = withColours(resized(painted(board, 'jelly', [DOWN.to], 1, false), { width: 4, height: 4 }), 4)
  expect(edited).toMatchObject({ note: 'kept', goals: { note: 'kept' } })
})

test('tallies give Wilson intervals and least limits, however the games are batched', () => {
  const tally = { games: 100, wins: [0, 20, 30, 10] }
  expect(Object.values(rateAt(tally, 2)).map((value) => value.toFixed(4))).toEqual(['0.5000', '0.4038', '0.5962'])
  expect([0.2, 0.5, 0.6, 0.7].map((rate) => limitFor(tally, rate))).toEqual([1, 2, 3, undefined])
  expect([0.2, 0.6, 0.7].map((rate) => winnableLimit(tally, rate, 2))).toEqual([2, 3, undefined])
  const more = (from, count) => playMore(match3.bots, match3.blank(), 'greedy', from, count)
  expect(more(more(NO_GAMES, 10), 20)).toEqual(more(NO_GAMES, 30))
})
