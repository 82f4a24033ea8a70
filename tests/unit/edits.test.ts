import { expect, test } from 'vitest'
import * as edits from '@/core/project/edits'
import { readProject } from '@/core/project/file'
import { HISTORY_LIMIT, jumpTo, record, startHistory, stepsOf } from '@/core/project/history'
import { level, pack, projectText, TWO_MOVES } from '../support/fixtures'

const levels = (ids) => [...ids].map((id) => level(id, TWO_MOVES))
const project = readProject(projectText([pack('P', levels('abcd')), pack('Q', levels('ef')), pack('R', [])]))
const shape = (edit) =>
  edit(project)
    .packs.map((each) => each.id + each.levels.map(({ id }) => id).join(''))
    .join(' ')

test.each([
  [edits.moveLevels(['a'], { pack: 'P', before: 'd' }), 'Pbcad Qef R'],
  [edits.moveLevels(['f', 'b'], { pack: 'R' }), 'Pacd Qe Rbf'],
  [edits.moveLevels(['a', 'c'], { pack: 'P', before: 'c' }), 'Pbacd Qef R'],
  [edits.moveLevels(['a'], { pack: 'gone' }), 'Pabcd Qef R'],
  [edits.insertLevels(levels('z'), { pack: 'Q', before: 'f' }), 'Pabcd Qezf R'],
  [edits.removeLevels(['b', 'e']), 'Pacd Qf R'],
  [edits.movePacks(['R'], 'P'), 'R Pabcd Qef'],
  [edits.removePacks(['P', 'R']), 'Qef'],
  [edits.changeLevelId('a', 'z'), 'Pzbcd Qef R'],
])('edit %# gives the expected order', (edit, expected) => {
  expect(shape(edit)).toBe(expected)
})

test('an edit that changes nothing gives the same project, and one that does shares the rest', () => {
  for (const edit of [
    edits.moveLevels(['b'], { pack: 'P', before: 'c' }),
    edits.updateLevels(['a'], { name: 'a' }),
    edits.movePacks(['R']),
  ]) {
    expect(edit(project)).toBe(project)
  }
  const renamed = edits.updateLevels(['a'], { name: 'new' })(project)
  expect(renamed.packs[1]).toBe(project.packs[1])
  expect(renamed.packs[0].levels[1]).toBe(project.packs[0].levels[1])
})

const rename = (history, name) =>
  record(history, {
    label: name,
    project: edits.updateProject({ name })(history.present.project),
    before: `before ${name}`,
    after: `after ${name}`,
  })

test('a jump shows the nearest edit that it undid or redid, and a new edit drops the future', () => {
  const history = ['1', '2', '3', '3'].reduce(rename, startHistory('open', project, 'start'))
  const back = jumpTo(history, 0)
  expect([back.history.present.project, back.focus]).toEqual([project, 'before 1'])
  const forward = jumpTo(back.history, 2)
  expect(forward.focus).toBe('after 2')
  expect(stepsOf(rename(forward.history, '4')).map(({ label }) => label)).toEqual(['open', '1', '2', '4'])
  expect([jumpTo(history, -1), jumpTo(history, 4)]).toEqual([undefined, undefined])
})

test('the history is capped', () => {
  const names = Array.from({ length: HISTORY_LIMIT + 20 }, (_, index) => String(index))
  expect(names.reduce(rename, startHistory('open', project, '')).past).toHaveLength(HISTORY_LIMIT)
})
