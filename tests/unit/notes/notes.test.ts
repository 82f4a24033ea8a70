import { expect, test } from 'vitest'
import { turning } from '@/core/grid'
import { movePins, setResolved, writeRemark } from '@/core/notes/edits'
import { allNotes, countOpenNotes, filterNotes } from '@/core/notes/notes'
import { setStatus } from '@/core/notes/status'
import { arrivalIn, copyOf } from '@/core/project/copies'
import { copyPack } from '@/core/project/create'
import { isDamaged } from '@/core/project/damaged'
import { writeProject } from '@/core/project/file'
import { allLevels } from '@/core/project/lookup'
import { propertiesOf } from '@/core/project/properties'
import { resolve } from '@/core/resources/resolve'
import { importInto } from '@/formats/merge-in'
import { writeQuest } from '@/formats/quest'
import { kinds } from '@/kinds/rules'
import { bundle, projectOf } from '../../support/exports'
import { keypad, pack } from '../../support/fixtures'

const notes = [
  {
    id: 'n',
    author: 'Designer',
    text: 'Too easy',
    cell: { x: 2, y: 0 },
    replies: [{ id: 'r', author: 'Tester', text: 'ＯＫ 日本' }],
  },
  { id: 'm', author: 'Producer', text: 'Rename it', resolved: true },
]
const annotated = {
  ...keypad('a'),
  notes,
  status: 'final',
  analytics: { Wins: 3 },
  properties: { Memo: 'Secret', Coins: 5 },
}
const MEMO = { name: 'Memo', type: 'text', editorOnly: true }
const project = projectOf([pack('P', [annotated, keypad('b')], { notes: [{ id: 'p', text: 'Needs a boss' }] })], {
  levelProperties: [MEMO, { name: 'Coins', type: 'number' }],
})
const first = (each) => allLevels(each)[0]

test.each([
  [{}, 'pn'],
  [{ state: 'resolved' }, 'm'],
  [{ state: 'all', author: 'Tester' }, 'n'],
  [{ state: 'all', author: '' }, 'p'],
  [{ state: 'all', status: 'final' }, 'nm'],
  [{ status: 'none' }, ''],
  [{ text: ' ok  EASY 日本' }, 'n'],
  [{ text: '.*' }, ''],
])('the filter %j finds "%s"', (filter, ids) => {
  const found = filterNotes(allNotes(project), { state: 'open', text: '', ...filter })
  expect(found.map(({ note }) => note.id).join('')).toBe(ids)
})

test('rewording keeps the author and the time, and a new reply reopens a note', () => {
  const place = { owner: { of: 'levels', id: 'a' }, note: 'm' }
  const remark = { author: 'Artist', time: '2030-01-01T00:00:00.000Z', text: 'New' }
  expect(first(writeRemark(place, remark)(project)).notes[1]).toMatchObject({
    author: 'Producer',
    time: '',
    text: 'New',
    resolved: true,
  })
  const replied = writeRemark({ ...place, reply: 's' }, remark)(project)
  expect([replied, setResolved(place, true)(replied)].map((each) => countOpenNotes(first(each)))).toEqual([2, 1])
})

test('a pin turns with its board', () => {
  const cells = ['rotate', 'mirror', 'flip'].map(
    (how) => movePins(first(project).notes, turning({ width: 3, height: 2 }, how))[0].cell,
  )
  expect(cells).toEqual([
    { x: 1, y: 2 },
    { x: 0, y: 0 },
    { x: 2, y: 1 },
  ])
})

test("annotations are no part of a puzzle's key, and clearing a status leaves no trace", () => {
  const [a, b] = allLevels(project)
  expect(resolve(a, project, kinds).key).toBe(resolve(b, project, kinds).key)
  expect(writeProject(setStatus(['b'], undefined)(setStatus(['b'], 'idea')(project)))).toBe(writeProject(project))
})

test('a move keeps annotations, and a copy is a newcomer', () => {
  const [original] = project.packs
  expect(copyPack(original, (id) => id)).toEqual(original)
  const copy = copyPack(original, (id) => `${id}2`)
  expect([copy.notes, copy.levels[0].notes, copy.levels[0].analytics]).toEqual([[], [], {}])
  expect(copy.levels.map(({ status }) => status)).toEqual(['review', undefined])
})

test.each([
  ['has no such property', [], 'Memo'],
  ['ships one of that name', [{ name: 'memo', type: 'text' }], 'Memo (pasted)'],
  ['keeps it too', [MEMO], 'Memo'],
])('an editor-only value does not ship from a project that %s', (_, levelProperties, name) => {
  const into = projectOf([], { levelProperties })
  const { copy, bringAlong } = arrivalIn(into, copyOf(project, project.packs, kinds), kinds)
  expect(first(copy).properties).toEqual({ [name]: 'Secret', Coins: 5 })
  const shipped = propertiesOf(bringAlong(into), first(copy))
  expect(shipped).toEqual({ Coins: 5, ...(name !== 'Memo' && { memo: '' }) })
})

test("importing a project's own Unreal table keeps all that the table does not hold", () => {
  const tables = bundle('unreal', project).files.filter(
    ({ text }) => text.includes('"generatedTag') || text.includes('generatedTag\\"'),
  )
  expect(tables.length).toBeGreaterThan(0)
  for (const table of tables) expect(writeProject(importInto(project, [table]).project)).toBe(writeProject(project))
})

const SHAPES = [
  'Check this',
  ['One', 'Two'],
  [{ text: 'No id' }],
  [{ id: 1, text: 'A number' }],
  [
    { id: 'a', text: 'One' },
    { id: 'a', text: 'Two' },
  ],
  [{ id: 'a', text: 'Ours' }, 'Theirs'],
  { event: 'level_1' },
  7,
  null,
  true,
]

test.each(SHAPES.map((value) => [value]))("a studio's own %j opens whole under any of these names", (value) => {
  const own = { notes: value, status: value, analytics: value }
  const read = projectOf([pack('P', [{ ...keypad('a'), ...own }], { notes: value })])
  expect(isDamaged(first(read))).toBe(false)
  expect(JSON.parse(writeProject(read)).packs[0]).toMatchObject({
    own_notes: value,
    levels: [{ own_notes: value, own_status: value, own_analytics: value }],
  })
  const quest = JSON.parse(writeQuest(projectOf([pack('P', [keypad('a')])]), () => undefined))
  Object.assign(quest.puzzles[0].interaction_data.puzzlewright, own)
  const imported = importInto(projectOf([]), [{ path: 'quest.json', text: JSON.stringify(quest) }]).project
  expect(first(imported)).toMatchObject({ kind: 'sequence', own_notes: value })
})
