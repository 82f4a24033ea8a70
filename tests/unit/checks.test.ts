import { expect, test } from 'vitest'
import { checkProject } from '@/core/checks/project'
import { levelWorth } from '@/core/checks/worth'
import { readProject } from '@/core/project/file'
import { prove } from '@/core/proof'
import { kinds } from '@/kinds/rules'
import { FOUR_MOVES, level, pack, projectText, TOO_HARD, TWO_MOVES, WALLED_OFF } from '../support/fixtures'
import { gate } from '../support/stories'

const proofOf = (each) => prove(each, kinds)
const problemsIn = (...packs) =>
  checkProject(readProject(projectText(packs)), proofOf, kinds).problems.map(
    (problem) => `${problem.severity} ${problem.code} ${(problem.level ?? problem.pack).name}`,
  )

test.each([
  [FOUR_MOVES, {}, [], 3],
  [FOUR_MOVES, { parMoves: 0 }, [], 1],
  [FOUR_MOVES, { parMoves: 0, parTime: 5 }, [], 3],
  [FOUR_MOVES, { parMoves: 4, maxMoves: 4 }, [], 3],
  [FOUR_MOVES, { parMoves: 3 }, ['warning par-unreachable a'], 2],
  [FOUR_MOVES, { parMoves: 2, parTime: 5 }, ['warning par-unreachable a'], 1],
  [FOUR_MOVES, { maxMoves: 3 }, ['error move-limit-too-low a'], 0],
  [WALLED_OFF, { maxMoves: 1 }, ['error unsolvable a'], 0],
  [WALLED_OFF, { draft: true }, [], 0],
  [{ rows: ['A.'] }, {}, ['error invalid-board a'], 0],
  [{ rows: ['A.', '.'] }, {}, ['error invalid-board a'], 0],
  ['text', {}, ['error invalid-board a'], 0],
  [{ rows: ['A.'], goal: { piece: 'A', x: 0, y: 0 } }, {}, ['error invalid-board a'], 0],
  [TOO_HARD, { budget: 100 }, ['error no-par a'], 3],
  [TOO_HARD, { budget: 100, parMoves: 9 }, ['warning unproven a'], 3],
  [FOUR_MOVES, { budget: 64, maxMoves: 1 }, ['warning unproven a'], 3],
  [{}, { kind: 'hologram', parMoves: 0 }, ['warning unproven a'], 1],
])('level %# has its problems and its worth', (board, fields, problems, worth) => {
  const packs = [pack('p', [level('a', board, fields)])]
  const project = readProject(projectText(packs))
  const [only] = project.packs[0].levels
  expect(problemsIn(...packs)).toEqual(problems)
  expect(levelWorth(only, proofOf(only), project.settings)).toBe(worth)
})

test('a duplicate is reported on each later copy, in file order', () => {
  const mirrored = {
    ...TWO_MOVES,
    rows: TWO_MOVES.rows.map((row) => [...row].reverse().join('')),
    goal: { piece: 'A', x: 0, y: 2 },
  }
  expect(
    problemsIn(
      pack('p', [level('draft', TWO_MOVES, { draft: true }), level('a', TWO_MOVES), level('b', mirrored)]),
      pack('p', [level('a', FOUR_MOVES, { name: 'c' }), level('d', TWO_MOVES)], { name: 'q' }),
    ),
  ).toEqual(['warning duplicate-level b', 'error duplicate-id q', 'error duplicate-id c', 'warning duplicate-level d'])
})

test('gates open in the order of their stars, and a pack cannot pay for itself', () => {
  const [open, second] = [
    pack('open', [level('a', TWO_MOVES)]),
    (stars) => pack('second', [level('b', FOUR_MOVES)], gate(stars)),
  ]
  expect(problemsIn(pack('third', [], gate(6)), second(3), open)).toEqual([])
  expect(problemsIn(open, second(4))).toEqual(['error gate-unreachable second'])
  expect(problemsIn(open, pack('unlocked', [], { starsToUnlock: 99 }))).toEqual([])
})

test('a gate is reported once, not again on a pack that only waits behind it', () => {
  const packs = [pack('open', [level('a', TWO_MOVES)]), pack('second', [level('b', FOUR_MOVES)], gate(4))]
  expect(problemsIn(...packs, pack('third', [], gate(6)))).toEqual(['error gate-unreachable second'])
  expect(problemsIn(...packs, pack('third', [], gate(7)))).toEqual([
    'error gate-unreachable second',
    'error gate-unreachable third',
  ])
})

test('two packs behind the same gate cannot pay for each other, and both are reported', () => {
  const behind = (id, board) => pack(id, [level(id, board)], gate(2))
  expect(problemsIn(behind('p', TWO_MOVES), behind('q', FOUR_MOVES))).toEqual([
    'error gate-unreachable p',
    'error gate-unreachable q',
  ])
})
