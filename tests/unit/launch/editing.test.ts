import { beforeAll, expect, test } from 'vitest'
import { Random } from '@/core/random'
import { dropped, field } from '@/kinds/launch/arranging'
import { posesOf } from '@/kinds/launch/board'
import { boardOf, standing, targetOn } from '@/kinds/launch/building'
import { actions, letSettle, resizeField } from '@/kinds/launch/editing/actions'
import { launch } from '@/kinds/launch/kind'
import { settle } from '@/kinds/launch/physics/shot'
import {
  asCopies,
  everything,
  mirrored,
  resized,
  shifted,
  turnedBy,
  withPieces,
} from '@/kinds/shared/physics/arranging'
import { outlineOf } from '@/kinds/shared/physics/geometry'
import { EVERY_SORT, HUT } from '../../support/launch'

function sessionOn(board, selection = []) {
  const session = {
    board,
    selection,
    select: (ids) => Object.assign(session, { selection: ids }),
    edit: (change) => Object.assign(session, change),
    refuse: (refusal) => Object.assign(session, { refusal }),
  }
  return session
}

beforeAll(() => launch.prepare())

test('a dropped piece snaps, climbs out of what it overlaps, and falls a short way', () => {
  const drop = (x, y) => dropped(HUT, [{ id: 9, ...standing('box', 'wood', 0, -500, 1000) }], { x, y })[0]
  expect(drop(8030, 100)).toMatchObject({ x: 8000, y: 500 })
  expect(drop(12_000, 1900)).toMatchObject({ x: 12_000, y: 2500 })
  expect(drop(12_000, 2800)).toMatchObject({ x: 12_000, y: 2500 })
  expect(drop(12_000, 4000)).toMatchObject({ x: 12_000, y: 4000 })
  expect(drop(99_000, 99_000)).toMatchObject({ x: 15_500, y: 8500 })
})

test('no drop of any shape at any turn makes a fault', () => {
  const random = new Random('drops')
  let board = HUT
  for (let drops = 0; drops < 15; drops++) {
    const copy = turnedBy(asCopies(board, [random.pick(EVERY_SORT.pieces)]), 150 * random.below(24))
    board = withPieces(field, board, dropped(board, copy, { x: 2000 - random.below(9000), y: random.below(1000) }))
    expect(launch.check(launch.board.parse(board))).toEqual([])
  }
})

test('resizing keeps the opposite side, and a mirrored ramp faces the other way', () => {
  expect(resized({ ...HUT.pieces[0], turn: 900 }, { height: 2100 }, { x: 0, y: 1 })).toMatchObject({
    x: 10_950,
    y: 850,
  })
  const [ramp] = mirrored([EVERY_SORT.pieces[0]])
  const corners = outlineOf(ramp).points.map(({ x, y }) => `${Math.round(x)} ${Math.round(y)}`)
  expect(corners.sort()).toEqual(['7400 0', '7400 600', '8600 0'])
})

test('settling leaves a structure that stands, and announces what it broke', () => {
  const leaning = { ...standing('box', 'wood', 9000, 300, 300, 1700), turn: 300 }
  const session = sessionOn(boardOf([targetOn(14_000, 0), leaning, standing('box', 'glass', 12_000, 6000, 1000)], 1))
  letSettle(session)
  const poses = posesOf(launch.board.parse(session.board))
  expect([session.loss, launch.check(session.board)]).toEqual(['Settling broke or lost 1 piece.', []])
  expect(settle(session.board, poses).poses).toBe(poses)
  letSettle(session)
  expect(session.refusal).toBe('Everything already stands still.')
})

test('unknown keys survive an edit', () => {
  const noted = (value) => ({ ...value, note: 'kept' })
  const stored = noted({ ...HUT, sling: noted(HUT.sling), pieces: HUT.pieces.map(noted) })
  const session = sessionOn(launch.board.parse(stored))
  actions.commit(session, 'Move', shifted(everything(field, session.board), { x: 100, y: 0 }))
  const { board } = session
  expect(board.sling.x).toBe(HUT.sling.x + 100)
  for (const value of [board, board.sling, ...board.pieces]) expect(value.note).toBe('kept')
})

test('copies paste clear of their originals, and other text is declined', () => {
  const session = sessionOn(HUT, ['1', '2', '3'])
  expect(actions.selection.paste(session, actions.selection.copy(session))).toBe(true)
  expect([session.selection, launch.check(session.board)]).toEqual([['5', '6', '7'], []])
  for (const text of ['', 'AA..', '{"launchPieces":[{}]}']) expect(actions.selection.paste(session, text)).toBe(false)
})

test('narrowing announces its loss, and a full field takes no more', () => {
  const session = sessionOn(HUT)
  resizeField(session, 12_000)
  expect(session.loss).toBe('Narrowing the field removed 3 pieces.')
  actions.commit(session, 'Add', asCopies(session.board, Array(40).fill(HUT.pieces[0])))
  expect(session.refusal).toContain('at most 40 pieces')
})
