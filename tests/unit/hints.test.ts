import { describe, expect, test } from 'vitest'
import { inEnglish } from '@/core/messages/phrasebook'
import { Hinter } from '@/core/play/hint'
import { isHintPaidFor } from '@/core/play/run'
import { resolve } from '@/core/resources/resolve'
import { blocks } from '@/kinds/blocks/kind'
import { fit } from '@/kinds/fit/kind'
import { match3 } from '@/kinds/match3/kind'
import { nonogram } from '@/kinds/nonogram/kind'
import { kinds } from '@/kinds/rules'
import { sudoku } from '@/kinds/sudoku/kind'
import { wordGuess } from '@/kinds/word-guess/kind'
import { wordWheel } from '@/kinds/word-wheel/kind'
import { FOUR_MOVES, keypad, level, TWO_MOVES, WALLED_OFF } from '../support/fixtures'
import { playerOf } from '../support/playing'
import { prepareLevels } from '../support/resources'

const HINT = { type: 'hint' }
const UNDO = { type: 'undo' }
const GEMS = { rows: Array(6).fill('......'), colours: 5, seed: 3, goals: { collect: [18] } }
const DIGITS = { rows: ['1..4', '34..', '2.4.', '4..1'] }
const PICTURE = { picture: ['##.##', '#...#', '.....', '#....', '##...'] }

const playing = (kind, board, fields = {}) => playerOf([level('a', board, { kind: kind.id, parMoves: 0, ...fields })])
const make = (player, move) => player.act({ type: 'move', move })
const isPaid = ({ rules, run }) => isHintPaidFor(rules.level('a'), run)

const prepared = await prepareLevels([{ kind: wordGuess.id, board: wordGuess.blank() }])

function hintFor({ rules, run }, hinter = new Hinter(), solvers = prepared) {
  const { kind, board, budget, maxMoves } = rules.level('a')
  const positions = [...run.undoable, run].reverse()
  return hinter.hint(
    { ...resolve({ kind: kind.id, board }, rules, kinds), budget, maxMoves, positions, lastPaid: run.hinted.at(-1) },
    solvers,
  )
}

describe('a hint says that a position is lost only on proof', () => {
  test('a way over the limit proves nothing unless it is the shortest', () => {
    const unsure = { ...blocks, solve: (...given) => ({ ...blocks.solve(...given), optimal: false }) }
    const player = playing(blocks, TWO_MOVES, { maxMoves: 3 }).slide('A', 1, 2).slide('A', 0, 2)
    expect(hintFor(player)).toEqual({ type: 'undo', steps: 1 })
    expect(hintFor(player, new Hinter(), new Map([['blocks', unsure]]))).toEqual({ type: 'unknown' })
  })

  test('nor does a search that gave up, though an earlier position is known to win', () => {
    let searches = 0
    const tired = { ...blocks, solve: (...given) => (searches++ ? { type: 'unknown' } : blocks.solve(...given)) }
    const [hinter, solvers, player] = [new Hinter(), new Map([['blocks', tired]]), playing(blocks, TWO_MOVES)]
    expect(hintFor(player, hinter, solvers).type).toBe('move')
    expect(hintFor(player.slide('A', 1, 2), hinter, solvers)).toEqual({ type: 'unknown' })
  })

  test.each([
    [50, { type: 'undo', steps: 2 }],
    [0, { type: 'restart' }],
  ])('a solver that never proves a loss still offers a way back, with %i undos', (undoLimit, back) => {
    const solve = (board, state, budget) =>
      JSON.stringify(state) === JSON.stringify(blocks.start(board))
        ? blocks.solve(board, state, budget)
        : { type: 'unknown' }
    const [hinter, solvers] = [new Hinter(), new Map([['blocks', { ...blocks, isOpenEnded: true, solve }]])]
    const player = playerOf([level('a', FOUR_MOVES, { parMoves: 0 })], { settings: { undoLimit } })
    hintFor(player, hinter, solvers)
    expect(hintFor(player.slide('H', 0, 1).slide('H', 1, 1), hinter, solvers)).toEqual({ type: 'unknown', back })
  })

  test.each([
    [WALLED_OFF, 0],
    [FOUR_MOVES, 3],
  ])('a restart is not advised where the start is lost too', (board, maxMoves) => {
    const player = playerOf([level('a', board, { maxMoves, parMoves: 0 })], { settings: { undoLimit: 0 } })
    const moved = board === WALLED_OFF ? player.slide('A', 1, 2) : player.slide('H', 0, 1)
    expect([moved.run.moves, hintFor(moved)]).toEqual([1, { type: 'unknown' }])
  })

  test('match 3 never advises going back, and finds a way within a limit below its usual best', () => {
    const board = match3.board.parse(GEMS)
    const best = match3.solve(board, match3.start(board), { nodes: 20_000 }).solution.length
    const [hinter, player] = [new Hinter(), playing(match3, GEMS, { maxMoves: best - 1, budget: 20_000 })]
    while (player.run.phase === 'playing') {
      const hint = hintFor(player, hinter)
      expect(hint.type).toBe('move')
      make(player, hint.move)
    }
    expect(player.run.phase).toBe('won')
    expect(hintFor(playing(match3, GEMS, { maxMoves: 1, budget: 20_000 }))).toEqual({ type: 'unknown' })
  })

  test('a fit piece is not taken back because the search gave up', () => {
    const bar = (y) => ({ rows: ['####'], at: { x: 0, y } })
    const board = { rows: Array(4).fill('####'), pieces: [0, 1, 2, 3].map(bar), rotate: true, flip: false }
    const hintWith = (budget) =>
      hintFor(make(playing(fit, board, { budget }), { piece: 0, to: { x: 0, y: 0 }, turns: 1 }))
    expect(hintWith(1_000_000).move.to).not.toBe('tray')
    const { state } = fit.apply(board, fit.start(), { piece: 0, to: { x: 0, y: 0 }, turns: 1 })
    expect(fit.solve(board, state, { nodes: 0 })).toEqual({ type: 'unknown' })
  })

  test('a word guess is given its answer on the last move that the limit allows', () => {
    const player = make(playing(wordGuess, wordGuess.blank(), { maxMoves: 2 }), { word: 'MUMMY' })
    expect(hintFor(player)).toEqual({ type: 'move', move: { word: 'LIGHT' } })
  })
})

test.each([
  [['#.', '#.', '##'], { rotate: false, flip: true }, ', and flip it if need be'],
  [['#.', '#.', '##'], { rotate: true, flip: false }, ', and turn it if need be'],
  [['#.', '#.', '##'], { rotate: true, flip: true }, ', and turn or flip it if need be'],
  [['###', '.#.'], { rotate: true, flip: true }, ', and turn it if need be'],
  [['###', '.#.'], { rotate: false, flip: true }, ''],
  [['##', '##'], { rotate: true, flip: true }, ''],
])('a fit hint for %j with %j names only what helps', (rows, allowed, words) => {
  const board = { rows, pieces: [{ rows }], ...allowed }
  expect(inEnglish(fit.gesture(board, fit.start(), { piece: 0, to: { x: 0, y: 0 } }).words, fit)).toBe(
    `Drag it to the lit cells${words}.`,
  )
})

describe('a position is paid for once', () => {
  test('after an undo, a restart or leaving', () => {
    const player = playing(blocks, FOUR_MOVES).act(HINT).slide('H', 0, 1)
    expect(isPaid(player)).toBe(false)
    player.act(UNDO).act(HINT).slide('H', 0, 1).act({ type: 'restart' }).act(HINT)
    expect([isPaid(player.act({ type: 'leave' }).enter('a')), player.act(HINT).game.hintsUsed]).toEqual([true, 1])
  })

  test('in the next attempt, and whenever a light was pressed', () => {
    expect(
      playerOf([keypad('a')])
        .act(HINT)
        .fail()
        .wait(2)
        .act(HINT).game.hintsUsed,
    ).toBe(1)
    const lights = playing({ id: 'patternMatch' }, { width: 3, height: 3, pattern: [0, 4, 8] })
    make(make(lights, { key: 0, at: 100 }).act(HINT).act(UNDO), { key: 0, at: 900 })
    expect(isPaid(lights)).toBe(true)
  })

  test('in whichever order the pieces were put down', () => {
    const [first, second] = fit.blank().pieces.map(({ at }, piece) => ({ piece, to: at }))
    const player = make(make(playing(fit, fit.blank()), first), second)
      .act(HINT)
      .act(UNDO)
      .act(UNDO)
    expect(isPaid(make(make(player, second), first))).toBe(true)
  })

  test('a word stays paid for through a shuffle, a bonus word and another word, until it is found', () => {
    const player = playing(wordWheel, wordWheel.blank()).act(HINT)
    const { move } = hintFor(player)
    for (const other of [{ order: [3, 2, 1, 0] }, { word: 'EON' }, { word: 'TONE' }]) make(player, other)
    expect([player.run.events.length, isPaid(player), hintFor(player).move]).toEqual([4, true, move])
    expect(isPaid(make(player, move))).toBe(false)
  })

  test('a digit stays paid for through a pencil mark and an entry elsewhere, until it is entered', () => {
    const player = playing(sudoku, DIGITS).act(HINT)
    const { move } = hintFor(player)
    const other = sudoku.solve(DIGITS, player.run.state, { nodes: 1000 }).solution.find(({ y }) => y !== move.y)
    expect([isPaid(make(player, { ...other, pencil: true })), player.run.events.length]).toEqual([true, 2])
    expect(hintFor(make(player, other))).toEqual({ type: 'move', move, isPaidFor: true })
    expect([hintFor(make(player, move)).isPaidFor, isPaid(player)]).toEqual([undefined, false])
  })

  test('a line stays paid for while it is filled stroke by stroke', () => {
    const player = playing(nonogram, PICTURE).act(HINT)
    const row = (start, marks) => ({ axis: 'row', index: 0, start, marks })
    expect(hintFor(player).move).toMatchObject(row(0, '##x##'))
    expect(hintFor(make(player, row(0, '##')))).toMatchObject({ move: row(2, 'x##'), isPaidFor: true })
    expect(hintFor(make(player, row(2, 'x##'))).isPaidFor).toBeUndefined()
  })
})
