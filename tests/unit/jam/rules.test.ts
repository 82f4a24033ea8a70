import { describe, expect, test } from 'vitest'
import { inEnglish } from '@/core/messages/phrasebook'
import { benchOf, resizeBoard, selectionActions, turn } from '@/kinds/jam/editing/actions'
import { effectOf } from '@/kinds/jam/gestures'
import { jam } from '@/kinds/jam/kind'
import { jamBoard, solveJam } from '../../support/jam'

/** Moves are as "A 2,0". Gives the state after them, or why one was rejected. */
function play(board, ...moves) {
  let state = jam.start(board, '')
  for (const move of moves) {
    const [block, x, y] = move.split(/[ ,]/)
    const step = jam.apply(board, state, { block, to: { x: Number(x), y: Number(y) } })
    if (step.rejected) return inEnglish(step.rejected, jam)
    state = step.state
  }
  return state
}

const examined = (board) => jam.examine(board, solveJam(board), { nodes: 100_000 }, 'full')

describe('leaving', () => {
  test('a block leaves only through a gate of its colour that it fits', () => {
    const board = jamBoard('A.. A.. ...', { A: 'red' }, 'red right 2,0 1', 'blue right 2,1 2', 'red bottom 1,2 1')
    expect([play(board, 'A 2,0').A.isGone, play(board, 'A 2,1').A.isGone]).toEqual([undefined, undefined])
    expect(jam.status(board, play(board, 'A 1,1'))).toBe('won')
    expect(play(board, 'A 1,1', 'A 0,0')).toBe('That block is not on the board.')
    expect(play(board, 'A 0,0')).toBe('That block cannot get to column 1, row 1.')
  })

  test('what lies in the crook of a block keeps it in', () => {
    const board = jamBoard('AB. AA.', { A: 'red', B: 'blue' }, 'red top 0,0 2', 'blue left 0,1 1')
    expect(play(board, 'A 0,0')).toContain('cannot get')
    expect(play(board, 'B 2,0', 'A 0,0').A.isGone).toBe(true)
    expect(examined(board).facts).toEqual(['to win in 3, move the blue block aside'])
    const twoBlue = jamBoard('AB.. AA.C', { A: 'red', B: 'blue', C: 'blue' }, 'red top 0,0 2', 'blue left 0,1 1')
    expect(examined(twoBlue).facts).toEqual(['to win in 4, move the marked block aside'])
  })

  test('a gate can be in a wall, and gates that lie end to end are one', () => {
    const board = jamBoard('A.#. A.#.', { A: 'red' }, 'red right 1,0 1', 'red right 1,1 1')
    expect(solveJam(board).solution).toEqual([{ block: 'A', to: { x: 1, y: 0 } }])
  })

  test('an outer colour leaves the rest at the gate, and neither thaws ice nor brings a key', () => {
    const blocks = {
      A: { colours: ['red', 'blue'], key: true },
      B: { colours: ['red'], ice: 1 },
      C: { colours: ['red'], lock: 1 },
    }
    const board = jamBoard('A.. B.. C..', blocks, 'red right 2,0 3', 'blue top 1,0 1')
    expect(play(board, 'A 2,0').A).toEqual({ x: 2, y: 0, shed: 1 })
    expect(play(board, 'A 2,0', 'B 2,1')).toBe('It is frozen until 1 more block has left.')
    expect(play(board, 'A 2,0', 'C 2,2')).toBe('It is locked until 1 more key has left.')
    expect(jam.status(board, play(board, 'A 2,0', 'A 1,0', 'B 2,1', 'C 2,2'))).toBe('won')
  })
})

test.each([
  ['has no gate', jamBoard('A.', { A: 'red' }, 'blue top 0,0 1')],
  ['The blue layer of the red block', jamBoard('A.', { A: 'red blue' }, 'red top 0,0 1')],
  ['too wide', jamBoard('AA', { A: 'red' }, 'red top 0,0 1')],
  ['keeps to an axis', jamBoard('A.', { A: { colours: ['red'], axis: 'horizontal' } }, 'red top 0,0 1')],
  ['kept by walls', jamBoard('A#.', { A: 'red' }, 'red top 2,0 1')],
  ['never thaws', jamBoard('AB', { A: 'red', B: { colours: ['red'], ice: 2 } }, 'red top 0,0 2')],
  ['never unlocked', jamBoard('AB', { A: 'red', B: { colours: ['red'], lock: 1, key: true } }, 'red top 0,0 2')],
  ['cannot both get out', jamBoard('AB.', { A: 'red', B: 'blue' }, 'red right 2,0 1', 'blue left 0,0 1')],
])('a board with no solution is explained: %s', (words, board) => {
  expect(examined(board).explanation).toContain(words)
})

test.each([
  ['no blocks yet', jam.blank()],
  ['no gates yet', jamBoard('A.', { A: 'red' })],
  ['has no colour', jamBoard('A.', {}, 'red top 0,0 1')],
  ['loose part', jamBoard('A.A', { A: 'red' }, 'red top 0,0 1')],
  ['not in the rim', jamBoard('A.', { A: 'red' }, 'red right 0,0 1')],
  ['lies on another', jamBoard('A.', { A: 'red' }, 'red top 0,0 2', 'blue top 1,0 1')],
])('a fault is named: %s', (words, board) => {
  expect(jam.check(board).map(({ message }) => message)).toEqual([expect.stringContaining(words)])
})

describe('editing', () => {
  function sessionOn(board, selection = []) {
    const session = {
      board,
      selection,
      edit: (change) => Object.assign(session, change),
      select: (ids) => Object.assign(session, { selection: ids }),
    }
    return session
  }
  function stroke(session, tool, colour, cells, isShifted = false) {
    const bench = benchOf(session)
    const effect = effectOf({ tool, trail: cells.map(([x, y]) => ({ x, y })), isShifted }, { ...bench, colour })
    bench.commit(effect.label, effect)
  }
  const gatesOf = ({ board }) =>
    board.gates.map(({ colour, side, x, y, length }) => `${colour} ${side} ${x},${y} ${length}`)

  test('a gate follows the stroke out of a corner, is painted whole, and goes with its floor', () => {
    const session = sessionOn(jamBoard('... ... ...', {}))
    stroke(session, 'gate', 'red', [
      [0, 0],
      [0, 1],
    ])
    stroke(session, 'gate', 'blue', [
      [2, -1],
      [1, -1],
    ])
    stroke(session, 'paint', 'green', [[1, -1]])
    expect(gatesOf(session)).toEqual(['red left 0,0 2', 'green top 1,0 2'])
    stroke(session, 'wall', 'red', [[0, 1]])
    expect(session.loss).toBe('Removed 1 cell of gate, which no longer lay in the rim.')
    stroke(session, 'erase', 'red', [[2, -1]])
    expect(gatesOf(session)).toEqual(['red left 0,0 1'])
  })

  test('resizing and turning keep the gates in the rim', () => {
    const session = sessionOn(jamBoard('A.B ...', { A: 'red', B: 'red' }, 'red right 2,0 2'))
    resizeBoard(session, { width: 2, height: 2 })
    expect([gatesOf(session), session.loss]).toEqual([['red right 1,0 2'], 'Shrinking the board removed 1 block.'])
    turn(session, 'rotate')
    expect([gatesOf(session), session.board.rows]).toEqual([['red bottom 0,1 2'], ['.A', '..']])
  })

  test('a copy of everything brings its gates to a blank level, and only adds blocks to another', () => {
    const from = sessionOn(jamBoard('AB ..', { A: 'red', B: 'red' }, 'red top 0,0 2'), ['A', 'B'])
    const [blank, clip] = [sessionOn(jam.blank()), selectionActions.copy(from)]
    for (const session of [blank, from]) selectionActions.paste(session, clip)
    expect([blank.board.rows, gatesOf(blank)]).toEqual([['AB', '..'], ['red top 0,0 2']])
    expect(from.board.rows).toEqual(['AB', 'CD'])
  })

  test('a block is pasted with all that it is, and a new one inherits nothing with its letter', () => {
    const block = { colours: ['red', 'blue'], axis: 'vertical', ice: 2, key: true, sound: 'thud' }
    const from = sessionOn(jamBoard('A.', { A: block }), ['A'])
    const to = sessionOn(jamBoard('A.', { A: 'green' }))
    expect([selectionActions.paste(to, '{"jam":1}'), selectionActions.paste(to, selectionActions.copy(from))]).toEqual([
      false,
      true,
    ])
    expect(to.board.blocks).toEqual({ A: { colours: ['green'] }, B: block })
    selectionActions.remove(from)
    stroke(from, 'draw', 'pink', [[0, 0]])
    stroke(from, 'paint', 'teal', [[0, 0]], true)
    expect(from.board.blocks).toEqual({ A: { colours: ['teal', 'pink'] } })
  })
})

test('a move is described by the colour that its block has by then', () => {
  const board = jamBoard('A.. ...', { A: 'red blue' }, 'red right 2,0 1', 'blue bottom 0,1 1')
  const moves = [
    [1, 0],
    [2, 0],
    [2, 1],
    [0, 1],
  ].map(([x, y]) => ({ block: 'A', to: { x, y } }))
  expect(moves.map((move, at) => jam.describeMove(move, board, moves.slice(0, at)))).toEqual([
    'red aside',
    'red layer →',
    'blue aside',
    'blue out ↓',
  ])
})
