import fc from 'fast-check'
import { removeLevels } from '@/core/project/edits'
import { readProject, writeProject } from '@/core/project/file'
import { findLevel } from '@/core/project/lookup'
import { addFind, isSameEnd, link, setExplains, setMode, startOf, unlink, whyNotLink } from '@/core/story/links'
import { afterRemoving } from '@/core/story/moving'
import { flagEnd, flagsIn, levelEnd, needsOf } from '@/core/story/needs'
import { pack, projectText } from './fixtures'
import { gate, storyLevel } from './stories'

const level = fc.record({
  pack: fc.constantFrom('p0', 'p0', 'p0', 'p1'),
  stars: fc.constantFrom(3, 3, 3, 3, 3, 1, 1, 0),
  canFail: fc.boolean(),
  // Several levels may share a typed flag, which must not leak into their links.
  onSolve: fc.constantFrom('', '', '', 'Typed'),
})
const stroke = fc.record({
  action: fc.constantFrom(...Array(9).fill('link'), 'unlink', 'switch', 'tie', 'tie', 'delete'),
  from: fc.noBias(fc.nat(999)),
  to: fc.noBias(fc.nat(999)),
  outcome: fc.constantFrom('solve', 'solve', 'fail'),
  mode: fc.constantFrom('all', 'any', undefined),
})

export const drawings = fc.record({
  levels: fc.array(level, { minLength: 5, maxLength: 7 }),
  stars: fc.nat(6),
  strokes: fc.array(stroke, { minLength: 6, maxLength: 24, size: 'max' }),
})

const endOf = ({ type, id }) => (type === 'level' ? levelEnd(id) : flagEnd(id))

/** Makes each stroke twice: with the editor's edits on a project, and on a plain drawing that has no flags. */
export function draw({ levels, stars, strokes }) {
  const packs = [0, stars].map((each, at) => ({ id: `p${at}`, gate: each }))
  const finds = [
    ['Key', 'item'],
    ['Lamp', 'item'],
    ['Note', 'clue'],
    ['Map', 'clue'],
  ].map(([id, type]) => ({ id, type, explains: [] }))
  let boxes = [...levels.map((each, at) => ({ ...each, id: `l${at}`, type: 'level' })), ...finds].map((box) => ({
    ...box,
    needs: [],
  }))
  const stored = packs.map(({ id, gate: needed }) =>
    pack(
      id,
      boxes
        .filter((box) => box.pack === id)
        .map((box) =>
          storyLevel(box.id, { stars: box.stars, canFail: box.canFail, onSolve: box.onSolve, name: 'Door' }),
        ),
      gate(needed),
    ),
  )
  let project = finds.reduce(
    (each, { id, type }) => addFind(id, { type, name: id })(each),
    readProject(projectText(stored)),
  )
  const among = (list, at) => list[at % list.length]
  for (const { action, outcome, mode, ...at } of strokes) {
    const [from, to] = [
      among(
        boxes.filter(({ type }) => (type === 'clue') === (action === 'tie')),
        at.from,
      ),
      among(boxes, at.to),
    ]
    const start = { ...endOf(from), outcome: from.canFail ? outcome : 'solve' }
    if (action === 'link' && !whyNotLink(project, start, endOf(to), mode)) {
      project = link(start, endOf(to), mode)(project)
      to.mode = mode ?? (to.needs.length > 1 ? to.mode : 'all')
      to.needs.push(start)
    } else if (action === 'tie' && !whyNotLink(project, start, endOf(to))) {
      project = setExplains(from.id, to.id, true)(project)
      from.explains.push(to.id)
    } else if (action === 'unlink' && to.needs.length > 0) {
      const [gone] = to.needs.splice(at.from % to.needs.length, 1)
      const isGone = (each) => isSameEnd(each, gone) && each.outcome === gone.outcome
      project = unlink(
        flagsIn(needsOf(project, endOf(to))).find((flag) => isGone(startOf(project, flag))),
        endOf(to),
      )(project)
    } else if (action === 'switch' && mode) {
      project = setMode(endOf(to), mode)(project)
      to.mode = mode
    } else if (action === 'delete' && to.type === 'level' && !to.onSolve) {
      project = afterRemoving([findLevel(project, to.id).level], false)(removeLevels([to.id])(project))
      boxes = boxes.filter((box) => box !== to)
      for (const box of boxes) box.needs = box.needs.filter(({ id }) => id !== to.id)
    }
  }
  return { project: readProject(writeProject(project)), drawing: { packs, boxes } }
}
