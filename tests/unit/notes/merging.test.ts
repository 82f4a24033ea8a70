import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fingerprintsOfEdits, ownSide } from '@/core/merge/authorship'
import { mergeProjects } from '@/core/merge/project'
import { keepBoth, settle } from '@/core/merge/settle'
import { removeRemark, setResolved, writeRemark } from '@/core/notes/edits'
import { allNotes } from '@/core/notes/notes'
import { setStatus } from '@/core/notes/status'
import { combineEdits, removeLevels, removePacks, updateLevels } from '@/core/project/edits'
import { readProject, writeProject } from '@/core/project/file'
import { allLevels, findLevel, idsOf } from '@/core/project/lookup'
import { propertiesOf, replaceProperty } from '@/core/project/properties'
import { kinds } from '@/kinds/rules'
import { projectOf } from '../../support/exports'
import { keypad, pack } from '../../support/fixtures'
import { applyEdits, randomAnnotations, randomEdits } from '../../support/random-edits'

const notes = [{ id: 'n', time: '1', text: 'Too easy', replies: [{ id: 'r', time: '2', text: 'Is it?' }] }]
const noted = (id) => ({ ...keypad(id), notes, status: 'review', properties: { Memo: 'Secret' } })
const base = projectOf([pack('P', [noted('a'), noted('b')], { notes }), pack('Q', [noted('x')], { notes })], {
  levelProperties: [{ name: 'Memo', type: 'text' }],
})
const merged = (ours, theirs, from = base) => readProject(writeProject(mergeProjects(from, ours, theirs, kinds)))
const merge = (ours, theirs) => merged(ours(base), theirs(base))
const levelA = (project) => findLevel(project, 'a')?.level
const N = { owner: { of: 'levels', id: 'a' }, note: 'n' }
const say = (fields, text, time = '3') => writeRemark({ ...N, ...fields }, { author: '', time, text })
const threads = (project) =>
  levelA(project).notes.map(
    (note) => `${note.resolved ? '✓ ' : ''}${[note, ...note.replies].map(({ text }) => text).join(' > ')}`,
  )
const TIMING = { kind: 'timing', board: { beats: [], tolerance: 1 } }

test.each([
  ['both add', say({ note: 'p' }, 'P', '5'), say({ note: 'q' }, 'Q'), ['Too easy > Is it?', 'Q', 'P']],
  ['both reply', say({ reply: 'p' }, 'P', '5'), say({ reply: 'q' }, 'Q'), ['Too easy > Is it? > Q > P']],
  ['both reword', say({}, 'Too hard'), say({}, 'Dull'), ['Dull\n\nToo hard > Is it?']],
  ['both resolve', setResolved(N, true), setResolved(N, true), ['✓ Too easy > Is it?']],
  ['one resolves and one replies', setResolved(N, true), say({ reply: 'q' }, 'Q'), ['Too easy > Is it? > Q']],
  ['one resolves and one adds', setResolved(N, true), say({ note: 'q' }, 'Q'), ['✓ Too easy > Is it?', 'Q']],
  ['one deletes and one replies', removeRemark(N), say({ reply: 'q' }, 'Q'), ['Too easy > Is it? > Q']],
  ['one deletes and one resolves', removeRemark(N), setResolved(N, true), []],
  [
    'one deletes a reply and one adds one',
    removeRemark({ ...N, reply: 'r' }),
    say({ reply: 'q' }, 'Q'),
    ['Too easy > Q'],
  ],
  [
    'one changes the kind and one adds',
    updateLevels(['a'], TIMING),
    say({ note: 'q' }, 'Q'),
    ['Too easy > Is it?', 'Q'],
  ],
])('%s, from either side', (_, first, second, expected) => {
  for (const result of [merge(first, second), merge(second, first)])
    expect([threads(result), result.conflicts]).toEqual([expected, []])
})

test('two statuses give the less finished, and analytics merge by measure', () => {
  const [idea, final] = ['idea', 'final'].map((status) => setStatus(['a'], status))
  expect(
    [merge(idea, final), merge(final, idea), merge(final, say({}, 'New'))].map((each) => levelA(each).status),
  ).toEqual(['idea', 'idea', 'final'])
  const measured = (analytics) => updateLevels(['a'], { analytics })
  const result = merge(measured({ Wins: 1, Quits: 2 }), measured({ Wins: 3, Tries: 4 }))
  expect([levelA(result).analytics, result.conflicts]).toEqual([{ Wins: 1, Quits: 2, Tries: 4 }, []])
})

test('a note does not keep a level or a pack that the other side deleted', () => {
  const remarks = combineEdits(
    say({ note: 'q' }, 'Q'),
    say({ owner: { of: 'packs', id: 'P' } }, 'Q'),
    setStatus(['a'], 'final'),
  )
  for (const removal of [removeLevels(['a']), removePacks(['P'])])
    expect(merge(remarks, removal)).toMatchObject({ conflicts: [], packs: { length: removal(base).packs.length } })
  expect(levelA(merge(removeLevels(['a']), remarks))).toBeUndefined()
})

test("in a conflict over a whole level, each knows their side, and either choice keeps everybody's notes", () => {
  const ours = combineEdits(updateLevels(['a'], TIMING), say({ note: 'p' }, 'P'))(base)
  const theirs = combineEdits(updateLevels(['a'], { name: 'Theirs' }), say({ note: 'q' }, 'Q', '4'))(base)
  // A third person, who has seen neither, adds a note too.
  const open = merged(merged(ours, theirs), say({ note: 'z' }, 'Z', '5')(base))
  const [conflict] = open.conflicts
  const sideOf = (side) => ownSide(open, conflict, [new Set(fingerprintsOfEdits(base, side))])
  expect([open.conflicts.length, sideOf(ours), sideOf(theirs)]).toEqual([1, 'ours', 'theirs'])
  for (const side of ['ours', 'theirs'])
    expect(threads(settle([conflict], side)(open))).toEqual(['Too easy > Is it?', 'P', 'Q', 'Z'])
  expect(findLevel(keepBoth(conflict, 'copy')(open), 'copy').level.notes).toEqual([])
})

test('a property that one side keeps from shipping stays so, whatever the other did to it', () => {
  const [memo] = base.levelProperties
  const mark = replaceProperty(memo, { ...memo, editorOnly: true })
  const rename = replaceProperty(memo, { ...memo, name: 'Remark' })
  for (const result of [merge(mark, rename), merge(rename, mark)]) {
    expect([result.conflicts, levelA(result).properties]).toEqual([[], { Remark: 'Secret' }])
    expect(propertiesOf(result, levelA(result))).toEqual({})
  }
})

const said = (project) =>
  allNotes(project).flatMap(({ note }) => [note, ...note.replies].flatMap(({ text }) => text.match(/<\w+>/g) ?? []))

test('random annotations and releases never conflict, lose no words, and merge alike from either side', () => {
  fc.assert(
    fc.property(randomAnnotations, randomAnnotations, (first, second) => {
      const [ours, theirs] = [applyEdits(base, first, 'Ours'), applyEdits(base, second, 'Theirs')]
      const [result, reversed] = [merged(ours, theirs), merged(theirs, ours)]
      expect(result.conflicts).toEqual([])
      expect(said(result)).toEqual(expect.arrayContaining([...said(ours), ...said(theirs)]))
      expect(idsOf(result.releases).sort()).toEqual(idsOf([...ours.releases, ...theirs.releases]).sort())
      expect(said(reversed).sort()).toEqual(said(result).sort())
      expect(allLevels(reversed).map(({ status }) => status)).toEqual(allLevels(result).map(({ status }) => status))
      expect(writeProject(merged(base, theirs))).toBe(writeProject(theirs))
    }),
    { numRuns: 300, seed: 18 },
  )
})

test('random annotations add no conflict to those of other edits, and change nothing else', () => {
  const work = ({ packs, conflicts }) => [
    packs.map(({ id, name, levels }) => [
      id,
      name,
      levels.map((each) => [each.id, each.name, each.board, each.config]),
    ]),
    conflicts.map(({ path }) => path),
  ]
  fc.assert(
    fc.property(randomEdits, randomEdits, randomAnnotations, randomAnnotations, (first, second, mine, yours) => {
      const [ours, theirs] = [applyEdits(base, first, 'Ours'), applyEdits(base, second, 'Theirs')]
      const annotated = merged(applyEdits(ours, mine, 'Mine'), applyEdits(theirs, yours, 'Yours'))
      expect(work(annotated)).toEqual(work(merged(ours, theirs)))
    }),
    { numRuns: 300, seed: 18 },
  )
})
