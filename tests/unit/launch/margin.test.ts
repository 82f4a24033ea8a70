import { beforeAll, expect, test } from 'vitest'
import { Hinter } from '@/core/play/hint'
import { prove } from '@/core/proof'
import { AIMS } from '@/kinds/launch/aims'
import { boardOf, standing, targetOn } from '@/kinds/launch/building'
import { launch } from '@/kinds/launch/kind'
import { APART } from '../../support/launch'

const kinds = new Map([['launch', launch]])
const proofOf = (board) => prove({ kind: 'launch', board, budget: 1_000_000 }, kinds)

/** One aim knocks the high target on to the low one. */
const FLUKE = boardOf([standing('box', 'rock', 8000, 0, 600, 4000), targetOn(8000, 4000), targetOn(13_500, 0)], 2)

const around = (aim) =>
  AIMS.filter(({ angle, power }) => Math.max(Math.abs(angle - aim.angle) / 3, Math.abs(power - aim.power)) === 1)
const wins = (board, aims) =>
  launch.status(
    board,
    aims.reduce((state, aim) => launch.apply(board, state, aim).state ?? state, launch.start(board, '')),
  ) === 'won'

beforeAll(() => launch.prepare())

test.each([
  ['apart', APART],
  ['fluke', FLUKE],
])('each shot of the solution has neighbours that also lead to the win: %s', (_, board) => {
  const [first, last] = proofOf(board).solution
  const firsts = around(first).filter((slip) => [last, ...around(last)].some((aim) => wins(board, [slip, aim])))
  expect(firsts.length).toBeGreaterThanOrEqual(2)
  expect(around(last).filter((slip) => wins(board, [first, slip])).length).toBeGreaterThanOrEqual(2)
})

test('par does not count on a lucky aim, and the verdict names it', () => {
  const { moves, optimal, insight } = proofOf(FLUKE)
  expect([moves, optimal, insight.facts, insight.warnings]).toEqual([2, false, ['a lucky aim does it in 1'], []])
  const [angle, power] = /\((-?\d+)°, power (\d+)\)/.exec(insight.explanation).slice(1).map(Number)
  expect(wins(FLUKE, [{ angle, power }])).toBe(true)
  expect(around({ angle, power }).filter((aim) => wins(FLUKE, [aim])).length).toBeLessThan(2)
})

test('a level that only luck wins is solved, with a warning', () => {
  const { moves, insight } = proofOf({ ...FLUKE, shots: 1 })
  expect([moves, insight.facts]).toEqual([1, ['only with a lucky aim']])
  expect(insight.warnings).toEqual([expect.stringContaining('Give more shots')])
})

test('a hint gives the lucky aim when the move limit leaves no other way', () => {
  const positions = [{ state: launch.start(FLUKE, ''), moves: 0 }]
  const question = { kind: 'launch', key: 'fluke', board: FLUKE, budget: 1_000_000, maxMoves: 1, positions }
  expect(wins(FLUKE, [new Hinter().hint(question, kinds).move])).toBe(true)
})
