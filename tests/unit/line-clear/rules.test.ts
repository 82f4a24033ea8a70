import { expect, test } from 'vitest'
import { keepDeal, reorder, resizeBoard, selectionActions } from '@/kinds/line-clear/editing/actions'
import { lineClear } from '@/kinds/line-clear/kind'
import { queueOf } from '@/kinds/line-clear/queue'
import { usualBag } from '@/kinds/line-clear/sets'

const boardOf = (rows, shapes, fields = {}) =>
  lineClear.board.parse({ rows, pieces: shapes.map((shape) => ({ rows: shape.split('/') })), ...fields })
const play = (board, ...moves) =>
  moves.reduce((state, move) => lineClear.apply(board, state, move).state, lineClear.start(board, ''))
const plain = ({ rows }) => rows.map((row) => row.replace(/[a-z]/g, 'o'))

test('a dropped piece stops on the first thing under it, and rows above a cleared one sink whole', () => {
  const board = boardOf(['....', '*...', '##.#', '.###'], ['#/#', '#'], { lines: 2 })
  const state = play(board, { x: 2 })
  expect([plain(state), state.lines]).toEqual([['....', '....', '*.o.', '.###'], 1])
  expect(plain(play(board, { x: 2 }, { x: 0 }))).toEqual(['....', 'o...', '*.o.', '.###'])
})

test('a row and a column clear together, and nothing falls', () => {
  const board = boardOf(['#.*', '#..', '.##'], ['#'], { mode: 'place', lines: 2 })
  const state = play(board, { x: 0, y: 2 })
  expect([state.rows, lineClear.status(board, state)]).toEqual([['..*', '...', '...'], 'won'])
})

test('a new hand comes when the last is used up', () => {
  const board = boardOf(['.....', '.....'], ['#', '#', '#'], { mode: 'place', hand: 2 })
  const first = { slot: 1, x: 0, y: 0 }
  expect(play(board, first).hand).toEqual([0])
  expect(lineClear.apply(board, play(board, first), { ...first, x: 1 }).rejected.id).toBe('lineClear.noPiece')
  expect(play(board, first, { x: 1, y: 0 })).toMatchObject({ played: 2, hand: [0] })
})

test('the game is lost when the queue ends or nothing fits, and an empty start is no win', () => {
  const statusAfter = (board, ...moves) => lineClear.status(board, play(board, ...moves))
  expect(statusAfter(boardOf(['...'], ['#']), { x: 0 })).toBe('lost')
  expect(statusAfter(boardOf(['...'], ['#', '##']), { x: 1 })).toBe('lost')
  const empty = boardOf(['...'], ['###'], { goal: 'empty' })
  expect([statusAfter(empty), statusAfter(empty, { x: 0 })]).toEqual(['playing', 'won'])
})

test.each([null, 'x', {}, { x: 0.5 }, { x: -1 }, { x: 2 }, { x: 0, turns: 1 }, { x: 0, slot: '0' }, { x: 1e9 }])(
  'the move %j is rejected',
  (move) => {
    const board = boardOf(['...', '...'], ['##'], { rotate: false })
    expect(lineClear.apply(board, play(board), move)).toHaveProperty('rejected')
  },
)

test('faults name a full line and a goal with no gems', () => {
  const faults = lineClear.check(boardOf(['#.', '##'], ['#'], { mode: 'place', goal: 'gems' }))
  expect(faults.map(({ message }) => message.slice(0, 16))).toEqual([
    'Row 2 is full be',
    'Column 1 is full',
    'The goal is to c',
  ])
})

const dealt = { ...lineClear.blank(), pieces: usualBag({ mode: 'drop', rotate: true }), deal: { seed: 1, count: 10 } }

test('a deal is the one that the manual gives, and goes through the whole bag each time round', () => {
  const order = queueOf(dealt).map(({ piece }) => piece)
  expect(order.slice(0, 7).sort()).toEqual([0, 1, 2, 3, 4, 5, 6])
  expect(order).toEqual([3, 0, 4, 5, 1, 2, 6, 1, 3, 0])
})

test('mirror images are the same puzzle, and so are turned boards where nothing falls', () => {
  const form = (rows, shapes, mode) => lineClear.canonical(boardOf(rows, shapes, { mode, rotate: false }))
  expect(form(['...', '#..'], ['#./##'], 'drop')).toBe(form(['...', '..#'], ['.#/##'], 'drop'))
  expect(form(['...', '#..'], ['#./##'], 'drop')).not.toBe(form(['...', '..#'], ['#./##'], 'drop'))
  expect(form(['...', '#..'], ['#', '##'], 'place')).toBe(form(['#.', '..', '..'], ['#/#', '#'], 'place'))
})

function edited(board, selection, act) {
  let result
  act({ board, selection, edit: (change) => (result = change), select: () => undefined })
  return result
}

test('a well is resized at its top, and says what it drops', () => {
  const board = boardOf(['*..', '#.#'], ['#'])
  const resized = (size) => edited(board, [], (session) => resizeBoard(session, size))
  expect(resized({ width: 3, height: 3 }).board.rows).toEqual(['...', '*..', '#.#'])
  expect(resized({ width: 2, height: 1 })).toMatchObject({ board: { rows: ['#.'] }, loss: 'Removed 2 filled cells' })
})

test('pieces are reordered, copied and pasted, and a deal can become a queue', () => {
  const board = boardOf(['....'], ['#', '##', '###'])
  const order = (change) => change.board.pieces.map(({ rows }) => rows[0].length)
  const moved = edited(board, ['piece-0', 'piece-2'], (session) => reorder(session, -1))
  expect([order(moved), moved.selection]).toEqual([
    [1, 3, 2],
    ['piece-0', 'piece-1'],
  ])
  const paste = (text) => edited(board, [], (session) => selectionActions.paste(session, text))
  expect(order(paste(selectionActions.copy({ board, selection: ['piece-1'] })))).toEqual([1, 2, 3, 2])
  expect(paste(selectionActions.copy({ board: dealt, selection: [] })).board).toEqual(dealt)
  expect(() => paste('{"lineClearPieces":[{"rows":["x"]}]}')).toThrow('A piece holds "x"')
  const kept = edited(dealt, [], keepDeal).board
  expect([kept.deal, lineClear.canonical(kept)]).toEqual([undefined, lineClear.canonical(dealt)])
})
