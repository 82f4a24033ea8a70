import { expect, test } from 'vitest'
import { game } from '@/kinds/dots/game'
import { dots } from '@/kinds/dots/kind'
import { selectionActions } from '@/kinds/shared/matching/editing/actions'

test('a copied board is pasted with its colours and goals, and other text is declined', () => {
  const { copy, paste } = selectionActions(game)
  const board = dots.board.parse({ rows: ['#..', '.ff', '.1.'], colours: 6, seed: 9, goals: { score: 50 } })
  const session = { board: dots.blank(), selection: [], edit: (change) => Object.assign(session, change) }
  expect(paste(session, copy({ board }))).toBe(true)
  for (const text of ['', 'AA..', '{}']) expect(paste(session, text)).toBe(false)
  expect(() => paste(session, '{"matchingBoard":{"rows":["."]}}')).toThrow('A dots board has 3 to 10 rows')
  expect(session.board).toEqual(board)
})
