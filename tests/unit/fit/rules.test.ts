import { expect, test } from 'vitest'
import { Random } from '@/core/random'
import { InputError } from '@/core/text/input-error'
import { cutRegion, paintBoard, resize } from '@/kinds/fit/edits'
import { nextPose, snap } from '@/kinds/fit/handling'
import { fit } from '@/kinds/fit/kind'
import { shapeIn } from '@/kinds/fit/model'
import { readBoards, readPieces, writeBoard, writePieces } from '@/kinds/fit/text'
import { dealOf } from '@/kinds/fit/tray'
import { AS_DRAWN } from '@/kinds/shared/polyomino/shape'

const BOARD = { rows: ['###', '##.'], pieces: [{ rows: ['##', '#.'] }, { rows: ['##'] }], rotate: true, flip: false }
const HOME = { x: 0, y: 0 }

test.each([
  null,
  'piece',
  {},
  { piece: '0', to: HOME },
  { piece: 2, to: HOME },
  { piece: 0 },
  { piece: 0, to: 'tray' },
  { piece: 0, to: { x: 0.5, y: 0 } },
  { piece: 0, to: { x: 2, y: 0 } },
  { piece: 0, to: HOME, turns: 4 },
  { piece: 0, to: HOME, flipped: true },
])('the move %j is rejected', (move) => {
  expect(fit.apply(BOARD, fit.start(), move)).toHaveProperty('rejected')
})

test('a dropped piece snaps to a near free place, or to none', () => {
  const { state } = fit.apply(BOARD, fit.start(), { piece: 0, to: HOME })
  expect(snap(BOARD, fit.start(), 1, AS_DRAWN, { x: 1.7, y: -0.4 })).toEqual({ x: 1, y: 0 })
  expect(snap(BOARD, fit.start(), 1, AS_DRAWN, { x: 0, y: 3 })).toBeUndefined()
  expect(snap(BOARD, state, 1, AS_DRAWN, HOME)).toBeUndefined()
})

test('taps reach every way that a piece can lie', () => {
  const board = { ...fit.blank(), flip: true }
  const seen = new Set()
  for (let tap = 0, pose = AS_DRAWN; tap < 8; tap++, pose = nextPose(board, 0, pose))
    seen.add(shapeIn(board, 0, pose).key)
  expect(seen.size).toBe(8)
})

test('neither the tray nor the canonical form depends on how the pieces were drawn', () => {
  const board = fit.blank()
  const halfTurn = (rows) => rows.map((row) => [...row].reverse().join('')).reverse()
  const redrawn = { ...board, pieces: board.pieces.map(({ rows }) => ({ rows: halfTurn(rows) })).reverse() }
  const tray = (each) => dealOf(each).map(({ piece, pose }) => shapeIn(each, piece, pose).key)
  expect(tray(redrawn)).toEqual(tray(board))
  expect(fit.canonical(redrawn)).toBe(fit.canonical(board))
  expect(fit.canonical({ ...board, flip: true })).not.toBe(fit.canonical(board))
})

test('a cut takes cells from other regions, and what falls apart becomes pieces', () => {
  const row = (...xs) => xs.map((x) => ({ x, y: 0 }))
  const regions = ({ pieces }) => pieces.map(({ rows, at }) => `${at.x}${rows}`)
  const whole = cutRegion({ ...BOARD, rows: ['#####'], pieces: [] }, row(0, 1, 2, 3, 4), true)
  const split = cutRegion(whole, row(2), false)
  expect(regions(split)).toEqual(['0##', '3##', '2#'])
  expect(regions(cutRegion(split, row(1, 2, 3), true))).toEqual(['0####', '4#'])
  expect(regions(paintBoard(whole, row(1), false))).toEqual(['0#', '2###'])
  expect(regions(resize(split, { width: 2, height: 1 }))).toEqual(['0##'])
})

test('text goes out and comes back, whatever a spreadsheet or a note does to it', () => {
  const text = writeBoard(fit.blank())
  const dressed = `My levels\n# a note\n\n${text.replaceAll('\n', ';;  // note\n\n').replaceAll(' ', '\t')}name: Hull #2, aft;;`
  expect(readBoards(text + dressed).boards.map(({ name, board }) => [name, board])).toEqual([
    [undefined, fit.blank()],
    ['Hull #2, aft', fit.blank()],
  ])
  expect(readPieces(writePieces(BOARD.pieces))).toEqual(BOARD.pieces)
  expect(() => readPieces(`${writePieces(BOARD.pieces)}${text}`)).toThrow('line 7: This line is no part')
  for (const other of ['fit for a king\n1 2 3', 'width 2\nheight 2', '.'.repeat(81)])
    expect(readBoards(other).boards).toEqual([])
})

test.each([
  ['fit 2x2\n**\n*', 3],
  ['fit 2x2\n##\n##', 1],
  ['fit\n**', 1],
  ['fit 99x1\n*', 1],
  ['fit 2x1\n**\n**', 3],
  ['fit 2x1\n**\npiece 2\n**', 3],
  ['fit 2x1\n**\nflip: maybe', 3],
  ['fit 2x1\n**\nrotat: no', 3],
])('%j is refused with its line', (text, line) => {
  expect(() => readBoards(text)).toThrow(`line ${line}:`)
})

test('damaged text gives valid boards or an input error', () => {
  const random = new Random('fuzz')
  for (let round = 0; round < 3000; round++) {
    const letters = [...writeBoard(fit.blank())]
    for (let slip = random.below(4); slip >= 0; slip--)
      letters.splice(random.below(letters.length), random.below(3), random.pick([...'*.#\n x09,-é', '']))
    try {
      for (const { board } of readBoards(letters.join('')).boards) fit.board.parse(board)
    } catch (error) {
      expect(error).toBeInstanceOf(InputError)
    }
  }
})
