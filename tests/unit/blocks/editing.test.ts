import fc from 'fast-check'
import { expect, test } from 'vitest'
import { lineBetween } from '@/core/grid'
import { effectOf } from '@/kinds/blocks/gestures'
import { blocks } from '@/kinds/blocks/kind'
import { boardOf, layoutOf } from '@/kinds/blocks/layout'
import { place, resize, withoutGoal } from '@/kinds/blocks/operations'
import { turnParts } from '@/kinds/blocks/transform'
import { nearestFit, nudged, partsWithIds, withoutParts } from '@/kinds/shared/sliding/operations'
import { boundsOfParts } from '@/kinds/shared/sliding/transform'
import { outline } from '@/kinds/shared/sliding/view/outline'
import { TWO_MOVES } from '../../support/fixtures'
import { smallBoards } from '../../support/random-boards'

const placeNearby = (layout, parts, lifted) => place(layout, nearestFit(layout, parts, lifted), lifted)

function stroke(board, tool, stops, { selected = [], makesFreePieces = false, ...gesture } = {}) {
  const cells = stops.map(([x, y]) => ({ x, y }))
  const trail = cells.flatMap((cell, index) => (index === 0 ? [cell] : lineBetween(cells[index - 1], cell)))
  const layout = layoutOf(board)
  const outcome = effectOf(
    { tool, trail, ...gesture },
    { layout, selected: partsWithIds(layout, selected), makesFreePieces },
  )
  return outcome ? boardOf(outcome.layout, board) : board
}

test('a straight stroke draws a piece on an axis, and a bent one a free piece', () => {
  const empty = { rows: ['...', '...'] }
  expect(
    stroke(empty, 'draw', [
      [0, 0],
      [2, 0],
    ]),
  ).toEqual({ rows: ['AAA', '...'], horizontal: 'A' })
  expect(
    stroke(
      empty,
      'draw',
      [
        [0, 0],
        [2, 0],
      ],
      { makesFreePieces: true },
    ),
  ).toEqual({ rows: ['AAA', '...'] })
  expect(
    stroke(empty, 'draw', [
      [0, 0],
      [0, 1],
      [1, 1],
    ]),
  ).toEqual({ rows: ['A..', 'AA.'] })
})

test('a stroke stops at an obstacle, and grows the piece that it starts on', () => {
  expect(
    stroke({ rows: ['..#.'] }, 'draw', [
      [0, 0],
      [3, 0],
    ]).rows,
  ).toEqual(['AA#.'])
  expect(
    stroke({ rows: ['Q..'] }, 'draw', [
      [0, 0],
      [1, 0],
    ]).rows,
  ).toEqual(['QQ.'])
})

test('walls are painted around pieces, and rubbed out by a stroke that starts on one', () => {
  expect(
    stroke({ rows: ['.A.'] }, 'wall', [
      [0, 0],
      [2, 0],
    ]).rows,
  ).toEqual(['#A#'])
  expect(
    stroke({ rows: ['#A#'] }, 'wall', [
      [0, 0],
      [2, 0],
    ]).rows,
  ).toEqual(['.A.'])
})

test('erasing takes whole pieces; with Shift it cuts them', () => {
  expect(stroke({ rows: ['AAA'] }, 'erase', [[1, 0]]).rows).toEqual(['...'])
  expect(stroke({ rows: ['AAA'] }, 'erase', [[1, 0]], { isShifted: true }).rows).toEqual(['A.B'])
})

test('the goal tool chooses the piece, and keeps its goal on its axis', () => {
  expect(stroke(TWO_MOVES, 'goal', [[3, 1]]).goal).toEqual({ piece: 'B', x: 3, y: 4 })
  expect(
    stroke(TWO_MOVES, 'goal', [
      [0, 2],
      [2, 5],
    ]).goal,
  ).toEqual({ piece: 'A', x: 2, y: 2 })
})

test('stretching stops at the next piece', () => {
  const stretched = stroke(
    TWO_MOVES,
    'stretch',
    [
      [2, 2],
      [6, 2],
    ],
    { selected: ['A'], side: { x: 1, y: 0 } },
  )
  expect([stretched.rows[2], stretched.goal]).toEqual(['AAAB..', { piece: 'A', x: 3, y: 2 }])
})

test('the exit follows the goal piece to another row, round a turn, and to a new edge', () => {
  const layout = layoutOf(TWO_MOVES)
  const red = partsWithIds(layout, ['A'])
  expect(place(layout, nudged(layout, red, { x: 0, y: 1 }), red).layout.target).toEqual({ x: 4, y: 3 })
  expect(placeNearby(layout, turnParts(red, boundsOfParts(red), 'rotate'), red).layout.target).toEqual({ x: 0, y: 4 })
  expect(resize(layout, { width: 9, height: 6 }).layout.target).toEqual({ x: 7, y: 2 })
})

test('shrinking removes whole pieces and says which', () => {
  const { layout, lost } = resize(layoutOf(TWO_MOVES), { width: 6, height: 2 })
  expect([boardOf(layout), lost.map((part) => part.id)]).toEqual([{ rows: ['......', '......'] }, ['A', 'B']])
})

test('an edit keeps the keys that this version does not know', () => {
  const board = { ...TWO_MOVES, goal: { ...TWO_MOVES.goal, door: 'gold' }, skin: 'wood' }
  expect(stroke(board, 'wall', [[0, 0]])).toMatchObject({ skin: 'wood', goal: { door: 'gold' } })
})

test('no series of strokes makes a board that cannot be saved, or a piece in two parts', () => {
  const stop = fc.tuple(fc.integer({ min: -1, max: 5 }), fc.integer({ min: -1, max: 4 }))
  const strokes = fc.array(
    fc.tuple(
      fc.constantFrom('draw', 'wall', 'goal', 'erase', 'stretch'),
      fc.array(stop, { minLength: 1, maxLength: 3 }),
      fc.boolean(),
    ),
  )
  fc.assert(
    fc.property(smallBoards, strokes, (first, gestures) => {
      let board = first
      for (const [tool, stops, isShifted] of gestures) {
        board = stroke(board, tool, stops, { isShifted, selected: ['A'], side: { x: isShifted ? -1 : 1, y: 0 } })
        expect(blocks.board.safeParse(board).success).toBe(true)
        expect(blocks.check(board).filter(({ message }) => /loose|both|off the board/.test(message))).toEqual([])
      }
    }),
    { numRuns: 300 },
  )
})

test('an outline has a loop for the shape and one for its hole, with an arc at each corner', () => {
  const path = outline(layoutOf({ rows: ['AAA', 'A.A', 'AAA'] }).parts[0].cells, 0.1, 0.1)
  expect([path.match(/M/g).length, path.match(/A/g).length]).toEqual([2, 8])
})

test('a piece that is turned or resized stays by its place, or is refused', () => {
  const layout = layoutOf({ rows: ['#B#', '#B#', '...'] })
  const piece = partsWithIds(layout, ['B'])
  expect(nearestFit(layout, turnParts(piece, boundsOfParts(piece), 'rotate'), piece)).toBeUndefined()
})

test('putting a free goal piece on an axis keeps as much of its goal as it can', () => {
  const targetOnAxis = (x) => {
    const layout = layoutOf({ rows: ['A...', '....'], goal: { piece: 'A', x, y: 1 } })
    return placeNearby(layout, [{ ...layout.parts[0], motion: 'horizontal' }], layout.parts).layout.target
  }
  expect([targetOnAxis(2), targetOnAxis(0)]).toEqual([
    { x: 2, y: 0 },
    { x: 3, y: 0 },
  ])
})

test('a goal piece that is switched off gets its goal back, which no other piece inherits', () => {
  const board = { ...TWO_MOVES, goal: { piece: 'A', x: 2, y: 2 } }
  const changed = (from, id, change) => {
    const layout = layoutOf(from)
    const parts = partsWithIds(layout, [id])
    return JSON.parse(JSON.stringify(boardOf(change(layout, parts), from)))
  }
  const off = changed(board, 'A', (layout, parts) => place(layout, [withoutGoal(layout, parts[0])], parts).layout)
  const makeGoal = (layout, parts) => place(layout, [{ ...parts[0], isGoal: true }], parts).layout
  expect(off.goal).toBe(undefined)
  expect(changed(off, 'A', makeGoal)).toEqual(board)
  expect(changed(off, 'B', makeGoal)).not.toHaveProperty('formerGoal')
  expect(changed(off, 'A', withoutParts)).not.toHaveProperty('formerGoal')
})
