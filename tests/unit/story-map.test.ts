import { expect, test } from 'vitest'
import { analyseProgress } from '@/core/checks/progress'
import { combineEdits } from '@/core/project/edits'
import { readProject } from '@/core/project/file'
import { link } from '@/core/story/links'
import { levelEnd } from '@/core/story/needs'
import { chartOf } from '@/editor/features/story/progress/chart'
import { layOut } from '@/editor/features/story/progress/layout'
import { foldedAtFirst } from '@/editor/features/story/progress/opening'
import { shownOf } from '@/editor/features/story/progress/shown'
import { kinds } from '@/kinds/rules'
import { keypad, pack, projectText } from '../support/fixtures'

/** Points along a path of lines and corners. */
function along(path) {
  const points = [...path.matchAll(/(-?[\d.]+),(-?[\d.]+)/g)].map(([, x, y]) => [Number(x), Number(y)])
  return points.slice(1).flatMap(([x, y], at) => {
    const [fromX, fromY] = points[at]
    return Array.from({ length: 50 }, (_, step) => [
      fromX + ((x - fromX) * step) / 50,
      fromY + ((y - fromY) * step) / 50,
    ])
  })
}

test.each([
  [2000, 300],
  [900, 700],
  [450, 900],
])('in a frame of %i by %i, no arrow between rooms runs behind a box', (width, height) => {
  const rooms = [...'abcd'].map((room) => [0, 1, 2, 3].map((at) => room + at))
  const pairs = [
    'a0 a1',
    'a1 a2',
    'b0 b1',
    'c0 c1',
    'c1 c2',
    'a0 b1',
    'a1 c0',
    'a2 d3',
    'b0 c2',
    'b2 d0',
    'd1 a3',
    'c3 b3',
  ]
  const links = pairs.map((pair) => pair.split(' '))
  const project = combineEdits(
    ...links.map(([from, to]) => link({ ...levelEnd(from), outcome: 'solve' }, levelEnd(to))),
  )(
    readProject(
      projectText(
        rooms.map((ids) =>
          pack(
            ids[0][0],
            ids.map((id) => keypad(id)),
          ),
        ),
      ),
    ),
  )
  const chart = chartOf(
    project,
    analyseProgress(project, () => undefined, kinds),
    new Set(),
  )
  const { arrows, boxes } = layOut(
    shownOf(chart, () => false, ''),
    { width, height },
  )
  const between = arrows.filter(({ arrow }) => arrow.from.id[0] !== arrow.to.id[0])
  const isInside = ([x, y], rect) =>
    x > rect.x && x < rect.x + rect.width && y > rect.y + 1 && y < rect.y + rect.height - 1
  const crossed = between.flatMap(({ arrow, path }) =>
    boxes.flatMap(({ box, rect }) =>
      along(path).some((point) => isInside(point, rect)) ? `${arrow.id}: ${box.id}` : [],
    ),
  )
  expect([between.length, crossed]).toEqual([7, []])
})

test('a map that fits no frame still opens with its story unfolded, or else the selected pack', () => {
  const packs = [...'abcdefghijklmnop'].map((name) =>
    pack(
      name,
      [0, 1].map((at) => keypad(name + at)),
    ),
  )
  const plain = readProject(projectText(packs))
  const unfolded = (project) => {
    const chart = chartOf(
      project,
      analyseProgress(project, () => undefined, kinds),
      new Set(),
    )
    const folded = foldedAtFirst(chart, { width: 300, height: 200 }, chart.rooms[0].id)
    return chart.rooms.flatMap((room) => (folded.has(room.id) ? [] : room.pack.name))
  }
  expect(unfolded(plain)).toEqual(['a'])
  expect(unfolded(link({ ...levelEnd('c0'), outcome: 'solve' }, levelEnd('c1'))(plain))).toEqual(['a', 'c'])
})
