import { describe, expect, test } from 'vitest'
import { advance, secondsPlayed, startRun } from '@/core/play/run'
import { autoPar, resolvePars, starsFor } from '@/core/play/stars'
import { configSchema } from '@/core/project/schema'
import { blocks } from '@/kinds/blocks/kind'
import { TWO_MOVES } from '../support/fixtures'

describe('stars', () => {
  const solvedIn = (moves) => ({ type: 'solved', moves, optimal: true })

  test('three up to par, two up to one and a half times par unrounded, else one', () => {
    expect([5, 6, 7, 8].map((moves) => starsFor({ moves: 5, seconds: 0 }, moves, 0))).toEqual([3, 2, 2, 1])
    expect([20, 20.01, 30, 30.01].map((time) => starsFor({ moves: 0, seconds: 20 }, 1, time))).toEqual([3, 2, 2, 1])
    expect(starsFor({ moves: 0, seconds: 0 }, 1, 1)).toBe(1)
  })

  test.each([
    ['fallback', 5, 1],
    ['fallback', 'auto', 1],
    ['fallback', 0, 3],
    ['never', 0, 1],
    ['best', 5, 3],
  ])('with time set to %s and par %s, a fast but wasteful player gets %i', (timeStars, parMoves, stars) => {
    expect(starsFor(resolvePars({ parMoves, parTime: 20 }, solvedIn(5), { timeStars, parSlack: 0 }), 50, 10)).toBe(
      stars,
    )
  })

  test.each([
    [12, 0, 12],
    [12, 10, 14],
    [50, 10, 55],
    [3000, 1.1, 3033],
  ])('the automatic par of %i moves with %d%% slack is %i', (moves, parSlack, par) => {
    expect(autoPar(solvedIn(moves), { parSlack })).toBe(par)
  })
})

describe('a run', () => {
  const slide = (piece, x, y) => ({ type: 'move', move: { piece, to: { x, y } } })
  const [clear, other, win, undo] = [slide('B', 3, 0), slide('B', 3, 4), slide('A', 4, 2), { type: 'undo' }]
  const rulesWith = (fields) => ({
    kind: blocks,
    board: TWO_MOVES,
    maxMoves: 0,
    undoLimit: 50,
    stakes: { ...configSchema.parse({}), maxAttempts: 0 },
    ...fields,
  })
  const play = (actions, fields) =>
    actions.reduce(
      (run, action, index) => advance(rulesWith(fields), run, { at: (index + 1) * 1000, ...action }),
      startRun(rulesWith(fields), 's', 0),
    )

  test('a win stops the clock and the board', () => {
    const run = play([win, clear, win, undo, { type: 'restart' }])
    expect([run.phase, run.moves, secondsPlayed(run, 99_000), run.events.length]).toEqual(['won', 2, 3, 2])
  })

  test('the last allowed move may win, and fails the attempt if it does not', () => {
    expect(play([clear, win], { maxMoves: 2 }).phase).toBe('won')
    expect(play([clear, other, undo], { maxMoves: 2 }).phase).toBe('resetting')
  })

  test('a drag that passes the limit on its way to the goal fails', () => {
    expect(play([clear, win], { maxMoves: 4, board: { ...TWO_MOVES, metric: 'step' } }).phase).toBe('resetting')
  })

  test('the next attempt starts after the reset delay, with a new clock', () => {
    const retry = (at) => play([clear, { type: 'tick', at }], { maxMoves: 1 })
    expect(retry(2999).phase).toBe('resetting')
    expect(retry(3000)).toMatchObject({
      phase: 'playing',
      attempt: 2,
      moves: 0,
      startedAt: 3000,
      state: blocks.start(TWO_MOVES),
    })
  })

  test('undo takes back the count, as far as the limit', () => {
    expect(play([clear, other, clear, undo, undo, undo], { undoLimit: 2 }).moves).toBe(1)
    expect(play([clear, undo], { undoLimit: 0 }).moves).toBe(1)
  })

  test('restarting resets the board and the moves, but not the clock or the attempt', () => {
    const run = play([clear, { type: 'restart' }])
    expect(run).toMatchObject({ moves: 0, attempt: 1, undoable: [], state: blocks.start(TWO_MOVES) })
    expect(secondsPlayed(run, 5000)).toBe(5)
  })

  test('its events replay to the same run', () => {
    const run = play([win, other, undo, clear, win])
    expect(play(JSON.parse(JSON.stringify(run.events)))).toEqual(run)
  })
})
