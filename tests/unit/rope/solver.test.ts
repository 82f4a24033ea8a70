import { beforeAll, expect, test } from 'vitest'
import { prove } from '@/core/proof'
import { boardOf, draft } from '@/kinds/rope/building'
import { rope } from '@/kinds/rope/kind'
import { planIn } from '@/kinds/rope/plan'
import { LEAST_WINDOW, WINDOW_REACH, widthOf } from '@/kinds/rope/solver/windows'
import { cut, DROP, FOUR_ROPES, playMoves, SWING } from '../../support/rope'

const proofOf = (board) => prove({ kind: 'rope', board, budget: 1_000_000 }, new Map([['rope', rope]]))

beforeAll(() => rope.prepare())

test.each([
  ['a swing', SWING, 2],
  ['four ropes', FOUR_ROPES, 4],
])('%s: each window is just the ticks that win by the rules', (_, board, actions) => {
  const { solution, insight } = proofOf(board)
  expect(solution).toHaveLength(actions)
  for (const [index, act] of planIn(board, insight.marks).entries()) {
    const shiftedTo = (tick) =>
      solution.map((move, at) => (at < index ? move : { ...move, tick: move.tick + tick - act.tick }))
    const wins = (tick) => playMoves(board, shiftedTo(tick)).ending === 'goal'
    expect(widthOf(act)).toBeGreaterThanOrEqual(LEAST_WINDOW)
    for (let tick = act.from; tick <= act.to; tick++) expect(wins(tick)).toBe(true)
    if (act.to < act.tick + WINDOW_REACH) expect(wins(act.to + 1)).toBe(false)
    if (act.from > Math.max(act.tick - WINDOW_REACH, solution[index - 1]?.tick ?? 0))
      expect(wins(act.from - 1)).toBe(false)
  }
})

test('a win is called solvable only if trying every tick finds a window of a tenth of a second', () => {
  const headlines = new Set()
  for (let x = 3000; x <= 9000; x += 250) {
    const board = boardOf(
      { x: 1000, y: 8500 },
      { x, y: 1000 },
      [draft('rope', 4000, 9000), draft('pickup', 5600, 5200)],
      { width: 12_000 },
    )
    const won = Array.from({ length: 300 }, (_, tick) => Number(playMoves(board, [cut(1, tick)]).ending === 'goal'))
    const { type, insight } = proofOf(board)
    expect(type).toBe(won.join('').includes('1'.repeat(LEAST_WINDOW)) ? 'solved' : 'unknown')
    headlines.add(insight.headline)
  }
  expect([...headlines]).toEqual(expect.arrayContaining(['Solvable in 1 action', 'Only a fluke wins']))
})

test('with no win it says how near it came, and never that there is none', () => {
  const { type, insight } = proofOf({ ...DROP, goal: { x: 7000, y: 1000 } })
  expect([type, insight.headline]).toEqual(['unknown', 'No win found'])
  expect(insight.explanation).toContain('missed the goal by 2.3 m')
  const far = { ...DROP, pieces: [DROP.pieces[0], { ...DROP.pieces[1], x: 7000 }] }
  expect(proofOf(far).insight.explanation).toContain('took 0 of the 1 pick-up')
})

test('a level that needs no action says so', () => {
  const board = boardOf(DROP.load, DROP.goal, [draft('blower', 1000, 1000)])
  expect(proofOf(board)).toMatchObject({ moves: 0, insight: { headline: 'Wins itself' } })
})

test('it goes on from a position that a player has reached', () => {
  const state = playMoves(SWING, [cut(1, 777)])
  const { solution } = rope.solve(SWING, state, { nodes: 1_000_000 })
  expect(playMoves(SWING, [cut(1, 777), ...solution]).ending).toBe('goal')
})

test.each(['bubble', 'blower', 'bumper', 'spikes'])(
  'a generated level has its %s, and the actions asked for',
  (role) => {
    const board = rope.generator.generate(2, { features: role === 'spikes' ? role : `${role}s` }, 'seed')
    expect(board.pieces.map((piece) => piece.role)).toContain(role)
    expect(proofOf(board).insight.measures.Actions).toBe(2)
  },
)
