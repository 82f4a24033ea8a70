import { expect, test } from 'vitest'
import { prove } from '@/core/proof'
import { Random } from '@/core/random'
import { cluesAfter, cluesFrom } from '@/kinds/nonogram/board'
import { changesIn, painted } from '@/kinds/nonogram/edits'
import { nonogram } from '@/kinds/nonogram/kind'
import { lineLogic } from '@/kinds/nonogram/solver/logic'
import { naiveSolutions, randomPicture } from '../../support/nonogram'

const proofOf = (board) => prove({ kind: 'nonogram', board, budget: 1_000_000 }, new Map([['nonogram', nonogram]]))
const makeUnique = (board) => nonogram.makeUnique(board, { nodes: 1_000_000 }, () => undefined)
const flipped = (picture, cells) =>
  picture.map((row, y) =>
    row.replace(/./g, (mark, x) => (cells.includes(y * row.length + x) === (mark === '#') ? '.' : '#')),
  )
const needsGuess = (picture) => lineLogic(cluesFrom(picture)).open.length > 0

test('any picture ends unique with no guess, and differs in just the cells that are marked', () => {
  const random = new Random('unique')
  let mended = 0
  for (let round = 0; round < 120; round++) {
    const picture = randomPicture(random, 1 + random.below(12), 1 + random.below(12), 0.1 + 0.5 * random.next())
    const { board, selection } = makeUnique({ picture, by: 'Designer' })
    expect(board !== undefined).toBe(needsGuess(picture))
    if (!board) continue
    mended++
    const changes = changesIn(selection)
    expect(board).toEqual({ picture: flipped(picture, changes), by: 'Designer' })
    expect(proofOf(board).insight.headline).toBe('Unique')
    // No change is idle.
    for (const cell of changes) expect(needsGuess(flipped(board.picture, [cell]))).toBe(true)
  }
  expect(mended).toBeGreaterThan(40)
})

test('a naive search agrees, and one cell is changed wherever one is enough', () => {
  const random = new Random('least')
  const pictures = Array.from({ length: 150 }, () => randomPicture(random, 5, 5, 0.35)).filter(needsGuess)
  expect(pictures.length).toBeGreaterThan(40)
  for (const picture of pictures) {
    const { board, selection } = makeUnique({ picture })
    expect(naiveSolutions(cluesFrom(board.picture))).toEqual([board.picture])
    const isOneEnough = [...Array(25).keys()].some((cell) => !needsGuess(flipped(picture, [cell])))
    expect(selection.length === 1).toBe(isOneEnough)
  }
})

test('clues alone get a picture, and clues that nothing fits are left alone', () => {
  const { board, words } = makeUnique({ clues: cluesFrom(['#.', '.#']) })
  expect([board.clues, proofOf(board).insight.headline]).toEqual([undefined, 'Unique'])
  expect(words).toContain('The clues now follow the picture.')
  expect(makeUnique({ clues: { rows: [[2]], columns: [[1], []] } })).toEqual({
    words: expect.stringContaining('No picture was found'),
  })
})

test('clues that are brought up to date after a stroke match fresh ones', () => {
  const random = new Random('stroke')
  for (let round = 0; round < 50; round++) {
    const before = randomPicture(random, 7, 5)
    const cells = Array.from({ length: 4 }, () => ({ x: random.below(7), y: random.below(5) }))
    const after = painted(before, cells, random.pick(['#', '.']))
    expect(cluesAfter(before, cluesFrom(before), after)).toEqual(cluesFrom(after))
  }
})

test('a thin drawing is thickened, though rubbing out its lone dots would take fewer changes', () => {
  const picture = Array.from({ length: 10 }, (_, y) => '#'.padStart(y + 1, '.').padEnd(10, '.'))
  expect(makeUnique({ picture }).words).toMatch(/^Filled \d+ cells\./)
})
