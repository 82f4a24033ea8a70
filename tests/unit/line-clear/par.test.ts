import { expect, test } from 'vitest'
import { autoPar } from '@/core/play/stars'
import { prove, replaySolution } from '@/core/proof'
import { lineClear } from '@/kinds/line-clear/kind'
import { queueOf } from '@/kinds/line-clear/queue'
import { usualBag } from '@/kinds/line-clear/sets'
import { playUnaided } from '@/kinds/line-clear/solver/player'

const BUDGET = { nodes: 100_000 }
const KINDS = new Map([['lineClear', lineClear]])
const proofOf = (board, isBrief = false) =>
  prove({ kind: 'lineClear', board, budget: BUDGET.nodes }, KINDS, { isBrief })
const parOf = (proof) => autoPar(proof, { parSlack: 0 })
const piecesOf = (...shapes) => shapes.map((shape) => ({ rows: shape.split('/') }))

const RULES = { mode: 'place', rotate: false }
const SQUARE = lineClear.board.parse({
  ...RULES,
  rows: Array(8).fill('........'),
  pieces: usualBag(RULES),
  deal: { seed: 2, count: 24 },
  lines: 6,
})

test('par is a real game that was played without seeing the whole queue', () => {
  const [proof, game] = [proofOf(SQUARE), playUnaided(SQUARE, BUDGET)]
  expect(parOf(proof)).toBe(replaySolution(lineClear, SQUARE, game).moves)
  expect(parOf(proof)).toBeGreaterThan(proof.moves)
  expect(proof.insight.facts).toContain(`${game.length} seeing only the next pieces`)
  expect(parOf(proofOf(SQUARE, true))).toBe(game.length)
})

test('pieces that are never shown do not change the game', () => {
  const game = playUnaided(SQUARE, BUDGET)
  const shown = queueOf(SQUARE).map(({ shape }, at) => (at < game.length + 5 ? shape.key : '#'))
  expect(playUnaided({ ...SQUARE, deal: undefined, pieces: piecesOf(...shown) }, BUDGET)).toEqual(game)
})

test('the solution sets par when the player is shown all that it needs', () => {
  const proof = proofOf({ ...SQUARE, lines: 1, preview: 6 })
  expect([proof.optimal, parOf(proof)]).toEqual([true, proof.moves])
})

test('par is the whole queue when the bot finds no win', () => {
  const { par, facts } = lineClear.examine(SQUARE, proofOf(SQUARE), { nodes: 0 })
  expect(par).toBe(24)
  expect(facts).toContain('no win found seeing only the next pieces')
})
