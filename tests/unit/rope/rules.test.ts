import { beforeAll, expect, test } from 'vitest'
import { playMoves as playAttempt } from '@/core/play/moves'
import { distanceBetween } from '@/kinds/rope/board'
import { boardOf, draft } from '@/kinds/rope/building'
import { actions, mirror, resizeField } from '@/kinds/rope/editing/actions'
import { rope } from '@/kinds/rope/kind'
import { filmOf } from '@/kinds/rope/physics/film'
import { Scene } from '@/kinds/rope/physics/scene'
import { describeLeeway } from '@/kinds/rope/plan'
import { cordOf, crossingOf } from '@/kinds/rope/view/cord'
import { cued, showOf, withState } from '@/kinds/rope/view/show'
import { cut, DROP, playMoves, SWING } from '../../support/rope'

const wait = (tick) => ({ tick, action: 'wait' })
const ASIDE = { x: 7000, y: 9000 }
/** The load hangs on rope 1, and falls on these once that is cut. */
const above = (...drafts) => boardOf(DROP.load, ASIDE, [draft('rope', 4000, 9200), ...drafts])
const film = (board, acts, until) => filmOf(new Scene(board), rope.start(board, ''), acts, until)

beforeAll(() => rope.prepare())

test('a win that comes after the last action counts at once, even at the move limit', () => {
  expect(playAttempt(rope, DROP, 1, [cut(1, 30)])).toMatchObject({ status: 'won', moves: 1 })
})

test('a loss waits for its tick, and an action that comes after it is not made', () => {
  const board = above(draft('spikes', 4000, 3000), draft('blower', 1000, 1000))
  const falling = playMoves(board, [cut(1, 0)])
  expect(rope.status(board, falling)).toBe('playing')
  for (const move of [wait(200), { tick: 200, action: 'puff', piece: 3 }])
    expect(rope.apply(board, falling, move)).toMatchObject({ state: { ending: 'spikes' }, cost: 0 })
  expect(playMoves(above(), [cut(1, 0), wait(200)]).ending).toBe('out')
})

test('the goal is shut until enough pick-ups are taken', () => {
  const board = { ...DROP, pieces: [...DROP.pieces, { id: 3, ...draft('pickup', 7000, 4000) }] }
  const ending = (needs) => playMoves({ ...board, needs }, [cut(1, 0), wait(200)]).ending
  expect([0, 1, 2, 9].map(ending)).toEqual(['goal', 'goal', 'out', 'out'])
})

test('a swing keeps to its rope and has the period of a pendulum', () => {
  const pin = { x: 4000, y: 9000 }
  const board = boardOf({ x: 4300, y: 6000 }, ASIDE, [draft('rope', pin.x, pin.y)])
  const [path, length] = [film(board, [], 300), distanceBetween(pin, board.load)]
  for (const at of path) expect(distanceBetween(pin, at)).toBeCloseTo(length, 6)
  const back = path.find(({ vx }, tick) => vx < 0 && path[tick - 1].vx > 0)
  expect(back.tick / 60).toBeCloseTo(2 * Math.PI * Math.sqrt(length / 10_000), 1)
})

test('bubbles lift, blowers push, ropes catch, rocks stop and bumpers throw', () => {
  const end = (piece, until, ...acts) => film(above(piece), [cut(1, 0), ...acts], until).at(-1)
  const bubble = draft('bubble', 4000, 5000)
  expect(end(bubble, 120).vy).toBeGreaterThan(2000)
  expect(end(bubble, 150, { tick: 120, piece: 2 }).vy).toBeLessThan(0)
  const puffed = (turn) => end(draft('blower', 2000, 6800, { turn }), 1, { tick: 0, piece: 2 }).vx
  expect([Math.round(puffed(-900)), puffed(900)]).toEqual([2700, 0])
  expect(end(draft('rope', 4000, 4500, { reach: 1000 }), 200).y).toBeCloseTo(3500)
  expect(end(draft('rock', 4000, 3000), 200).y).toBeCloseTo(3550, 0)
  const bounced = film(above(draft('bumper', 4000, 3000)), [cut(1, 0)], 130).slice(60)
  expect(Math.max(...bounced.map(({ y }) => y))).toBeGreaterThan(6200)
})

test('waiting in pieces, through JSON, gives the same bits as one wait', () => {
  const board = above(draft('rock', 4000, 5000, { turn: 100, width: 4000 }))
  let state = playMoves(board, [cut(1, 0)])
  for (let tick = 7; tick <= 98; tick += 7)
    state = JSON.parse(JSON.stringify(rope.apply(board, state, wait(tick)).state))
  expect({ ...state, trail: [] }).toEqual({ ...playMoves(board, [cut(1, 0), wait(98)]), trail: [] })
})

test('moves out of time, or on what is not there, are refused', () => {
  const state = playMoves(SWING, [cut(1, 20)])
  const refusal = (move) => rope.apply(SWING, state, move).rejected.id
  for (const tick of [19, 20.5, 1e12, '30', undefined]) expect(refusal(cut(2, tick))).toBe('rope.badTime')
  for (const move of [cut(1, 30), cut(3, 30), cut(99, 30), { tick: 30, action: 'pop', piece: 2 }, { tick: 30 }])
    expect(refusal(move)).toBe('rope.badAction')
})

test('faults say what to do', () => {
  const faults = (board) => rope.check(board).map(({ message }) => message)
  expect(faults(rope.blank())).toEqual([expect.stringContaining('Drag a rope in')])
  expect(faults(above(draft('spikes', 4000, 6800)))).toEqual(['The load overlaps spikes 2. Move them apart.'])
  expect(faults({ ...DROP, goal: DROP.load })).toEqual(['The load starts in the goal. Move them apart.'])
})

test('a hint takes the load back if its moment has passed, and an undo waits for the player', () => {
  const state = playMoves(SWING, [cut(1, 0)])
  const late = { ...showOf(state), moment: playMoves(SWING, [cut(1, 0), wait(300)]) }
  expect(cued(new Scene(SWING), late, cut(2, 100))).toMatchObject({ moment: { tick: 0 }, isPaused: false })
  expect(withState(late, playMoves(SWING, [cut(2, 9)]))).toMatchObject({ moment: { tick: 9 }, isPaused: true })
})

test.each([
  [94, 115, 'can come 0.1 s earlier or 0.25 s later'],
  [100, 160, 'can come at least 1 s later'],
  [100, 100, 'wins at this moment only'],
])('a window from %i to %i is put in words', (from, to, words) => {
  expect(describeLeeway({ ...cut(2, 100), from, to })).toBe(`Cut rope 2 ${words}.`)
})

test('a swipe cuts a rope where it hangs', () => {
  const slack = cordOf({ x: 0, y: 5000 }, { x: 4000, y: 5000 }, 5000)
  expect(crossingOf(slack, { x: 2000, y: 5500 }, { x: 2000, y: 4500 })).toBeUndefined()
  expect(crossingOf(slack, { x: 2000, y: 5500 }, { x: 2000, y: 3000 })).toBeGreaterThan(0.5)
})

test('a pasted piece hides neither its original nor an earlier copy', () => {
  const session = { board: above(), selection: [], edit: (change) => Object.assign(session, change) }
  const text = actions.selection.copy(session)
  for (let times = 0; times < 3; times++) actions.selection.paste(session, text)
  expect(new Set(session.board.pieces.map(({ x, y }) => `${x},${y}`)).size).toBe(4)
})

test('mirroring keeps the puzzle, pasting renumbers, and shrinking says what it drops', () => {
  const board = above(draft('blower', 7500, 6000, { turn: 900 }), draft('bumper', 3000, 2000, { turn: 150 }))
  const session = { board, selection: [], edit: (change) => Object.assign(session, change) }
  mirror(session)
  expect(session.board.pieces[1]).toMatchObject({ x: 500, turn: -900 })
  expect(rope.canonical(session.board)).toBe(rope.canonical(board))
  mirror(session)
  actions.selection.paste(session, actions.selection.copy(session))
  expect(session.selection).toEqual(['4', '5', '10'])
  resizeField(session, { width: 6000 })
  expect([session.loss, session.board.goal.x]).toEqual(['Shrinking the field removed 2 pieces.', 5300])
})
