import { describe, expect, test } from 'vitest'
import { replaySolution } from '@/core/proof'
import { Random } from '@/core/random'
import { hasLock, stockOf } from '@/kinds/sort/board'
import { COLOURS } from '@/kinds/sort/colours'
import { shuffled, sortedBoard } from '@/kinds/sort/deal'
import { sort } from '@/kinds/sort/kind'
import { stuckShare } from '@/kinds/sort/solver/random-player'
import { isStuck } from '@/kinds/sort/stuck'
import { naiveSort, rack, randomRack } from '../../support/sort'

const BUDGET = { nodes: 1_000_000 }
const ROUNDS = Number(process.env.PUZZLEWRIGHT_ROUNDS ?? 500)

const solve = (board, budget = BUDGET) => sort.solve(board, sort.start(board), budget)
const examine = (board) => sort.examine(board, solve(board), BUDGET, 'full')

test('the solver agrees with a naive search on random small boards with every feature', () => {
  const random = new Random('naive')
  const met = new Set()
  for (let round = 0; round < ROUNDS; round++) {
    const board = randomRack(random)
    if (sort.check(board).length > 0) continue
    const [verdict, moves] = [solve(board), naiveSort(board)]
    expect([board, verdict.type, verdict.solution?.length, verdict.optimal]).toEqual(
      moves === undefined ? [board, 'unsolvable', undefined, undefined] : [board, 'solved', moves, true],
    )
    if (moves !== undefined) {
      const { states } = replaySolution(sort, board, verdict.solution)
      expect(states.some((state) => isStuck(board, state))).toBe(false)
    }
    const features = {
      locks: board.tubes.some(hasLock),
      heights: new Set(board.tubes.map(({ capacity }) => capacity)).size > 1,
      twoTubes: [...stockOf(board).values()].some(({ total, batch }) => total > batch),
    }
    for (const [name, has] of Object.entries(features)) if (has) met.add(`${name} ${board.style} ${verdict.type}`)
  }
  expect(met.size).toBe(12)
})

test('like tubes count as one', () => {
  const board = rack('ball', 'RBY', 'BYR', 'YRB', ...Array(21).fill('...'))
  expect(solve(board, { nodes: 60 })).toMatchObject({ type: 'solved', optimal: true })
})

test('a search that runs out says neither "shortest" nor "unsolvable" wrongly', () => {
  const board = shuffled(sortedBoard('ball', COLOURS.slice(0, 12), 4, 2), new Random('deal 1'))
  const shortest = solve(board).solution.length
  const verdicts = [10, 300, 2000, 4000, 8000].map((nodes) => solve(board, { nodes }))
  for (const { type, optimal, solution } of verdicts) {
    expect(type).not.toBe('unsolvable')
    if (solution) replaySolution(sort, board, solution)
    if (optimal) expect(solution).toHaveLength(shortest)
  }
  expect(verdicts.some(({ optimal }) => optimal === false)).toBe(true)
})

describe('the verdict', () => {
  test('says how often random play gets stuck, the same each time', () => {
    const board = rack('water', 'RRBB', 'BBRR', '....')
    const hard = shuffled(sortedBoard('water', COLOURS.slice(0, 10), 4, 2), new Random('a'))
    expect([stuckShare(board), stuckShare(rack('water', 'RB', 'BR'))]).toEqual([0, 1])
    expect(stuckShare(hard)).toBeGreaterThan(0.3)
    expect(stuckShare(structuredClone(hard))).toBe(stuckShare(hard))
    expect(examine(board)).toMatchObject({
      headline: 'Solvable in 3 pours',
      facts: ['random play gets stuck in 0% of games'],
    })
  })

  test('sets par for a player who cannot see the hidden colours', () => {
    const tubes = ['obbB', 'rocY', 'gcgB', 'gycY', 'royR', 'cgrO', '....', '....']
    const board = rack('ball', ...tubes)
    const { par, facts } = examine(board)
    expect(par).toBeGreaterThan(solve(board).solution.length)
    expect(facts[0]).toBe(`about ${par} without seeing the hidden colours`)
    expect(sort.examine(board, solve(board), BUDGET, 'brief').par).toBe(par)
    expect(examine(rack('ball', ...tubes.map((tube) => tube.toUpperCase()))).par).toBeUndefined()
    // Here the colours that show give the hidden one away.
    expect(examine(rack('water', 'rB', 'BR', '..')).par).toBe(3)
  })

  test('names a cure that is proven', () => {
    expect(examine(rack('water', 'RB', 'BR')).explanation).toBe(
      'The player is stuck from the start. With one more spare tube it can be solved in 3 pours.',
    )
    expect(examine(rack('water', 'RB', 'BR', '.. lock 1')).explanation).toContain('Without the locks')
  })

  test('warns of a colour that fills no tube, and marks a spare tube that is not needed', () => {
    expect(examine(rack('water', 'RBR', 'BR.', '...')).warnings).toEqual([expect.stringMatching(/^Blue has 2 layers/)])
    const idleIn = (board) => sort.idleParts(board, solve(board).solution, BUDGET)
    expect([idleIn(rack('water', 'RB', 'BR', '..')), idleIn(rack('water', 'RB', 'BR', '..', '..'))]).toEqual([
      [],
      ['4'],
    ])
  })
})

test.each([
  {},
  { style: 'ball', capacity: '5', hidden: 'half', locks: 'count' },
  { colours: '6', heights: 'mixed', hidden: 'all', locks: 'colour' },
  { spare: '1', capacity: '3' },
])('the generator hits its target with %j', (chosen) => {
  const { options, range, generate } = sort.generator
  const choices = { ...Object.fromEntries(options.map(({ id, choices }) => [id, choices[0].value])), ...chosen }
  const target = range(choices).from + 3
  const board = generate(target, choices, 'seed')
  expect([sort.check(board), examine(board).warnings, solve(board).solution.length]).toEqual([[], [], target])
  expect(board.tubes.some(hasLock)).toBe('locks' in chosen)
  expect(examine(board).measures['Hidden layers'] > 0).toBe('hidden' in chosen)
})
