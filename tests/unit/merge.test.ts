import { execFileSync, spawnSync } from 'node:child_process'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { afterEach, beforeEach, describe, expect, test } from 'vitest'
import { checkProject } from '@/core/checks/project'
import { ProjectReplica } from '@/core/checks/replica'
import { ownSide } from '@/core/merge/authorship'
import { describeConflict, describeVersion } from '@/core/merge/describe'
import { mergeIntoHistory } from '@/core/merge/history'
import { mergeOrder } from '@/core/merge/order'
import { mergeProjects } from '@/core/merge/project'
import { keepBoth, settle } from '@/core/merge/settle'
import { applyDelta, deltaOf } from '@/core/project/delta'
import { combineEdits, moveLevels, removeLevels, removePacks, updateConfig, updateLevels } from '@/core/project/edits'
import { readProject, writeProject } from '@/core/project/file'
import { record, startHistory, stepsOf } from '@/core/project/history'
import { allLevels, findLevel, gameIdOf } from '@/core/project/lookup'
import { prove } from '@/core/proof'
import { kinds } from '@/kinds/rules'
import { UserDataFile } from '../../electron/files/user-data'
import { projectOf } from '../support/exports'
import { keypad, pack, projectText, temporaryFolder } from '../support/fixtures'
import { CLI } from '../support/hosts'
import { applyEdits, randomEdits } from '../support/random-edits'

const base = projectOf([
  pack(
    'P',
    [...'abcde'].map((id) => keypad(id)),
  ),
  pack('Q', [keypad('x'), keypad('y')]),
  pack('R', []),
])
const layout = ({ packs }) =>
  packs.map(({ id, levels }) => `${id}:${levels.map((level) => level.id).join('')}`).join(' ')
const merge = (ours, theirs) => readProject(writeProject(mergeProjects(base, ours(base), theirs(base), kinds)))
const settled = (project, side) => settle(project.conflicts, side)(project)
const code = (...solution) => ({ board: { inputs: [1, 2, 3, 4], solution } })

test.each([
  ['abcd', 'abcdX', 'abcdY', 'abcdXY'],
  ['abcd', 'aXbcd', 'abcYd', 'aXbcYd'],
  ['abcde', 'eabcd', 'acbde', 'eacbd'],
  ['abcde', 'bcdea', 'aYbcde', 'Ybcdea'],
  ['abcd', 'dabc', 'dabc', 'dabc'],
  ['abcde', 'dabce', 'eabcd', 'deabc'],
])('the order %s, changed to %s and to %s, merges as %s', (before, ours, theirs, merged) => {
  expect(mergeOrder(new Set(merged), [...before], [...ours], [...theirs])).toEqual({ order: [...merged] })
})

test('fields of one level merge one by one, and follow it to another pack', () => {
  const merged = merge(
    combineEdits(updateLevels(['a'], code(1)), moveLevels(['a'], { pack: 'Q' })),
    updateConfig(['a'], () => ({ timeLimit: 9 })),
  )
  expect([layout(merged), merged.conflicts]).toEqual(['P:bcde Q:xya R:', []])
  expect(findLevel(merged, 'a').level).toMatchObject({ ...code(1), config: { timeLimit: 9 } })
})

test.each([
  [
    'Both sides changed the board of "a".',
    updateLevels(['a'], code(1)),
    updateLevels(['a'], { board: { inputs: [1, 2, 4], solution: [2, 4, 1] } }),
  ],
  [
    'Both sides changed the time limit of "a".',
    updateConfig(['a'], () => ({ timeLimit: 1 })),
    updateConfig(['a'], () => ({ timeLimit: 2 })),
  ],
  [
    'Both sides changed "a".',
    updateLevels(['a'], code(1)),
    updateLevels(['a'], { kind: 'timing', board: { beats: [], tolerance: 1 } }),
  ],
  ['Your side deleted "a", and theirs changed it.', removeLevels(['a']), updateLevels(['a'], code(1))],
  ['Their side deleted "Q", and yours changed it.', updateLevels(['y'], code(1)), removePacks(['Q'])],
  ['The two sides moved "a" to different packs.', moveLevels(['a'], { pack: 'Q' }), moveLevels(['a'], { pack: 'R' })],
  [
    'Both sides reordered the levels of "P".',
    moveLevels(['c'], { pack: 'P', before: 'a' }),
    moveLevels(['c'], { pack: 'P' }),
  ],
])('%s Either version can be had back', (message, ours, theirs) => {
  const merged = merge(ours, theirs)
  expect(merged.conflicts.map((conflict) => describeConflict(merged, conflict, 'ours'))).toEqual([message])
  expect(['ours', 'theirs'].map((side) => writeProject(settled(merged, side)))).toEqual(
    [ours, theirs].map((side) => writeProject(side(base))),
  )
})

test('both boards can be kept, and a conflict that one side has settled does not come back', () => {
  const merged = merge(updateLevels(['a'], code(1)), updateLevels(['a'], code(2)))
  const both = keepBoth(merged.conflicts[0], 'Z')(merged)
  expect([both.conflicts, allLevels(both).slice(0, 2)]).toMatchObject([[], [code(1), { id: 'Z', ...code(2) }]])
  expect(
    [mergeProjects(merged, merged, both, kinds), mergeProjects(base, base, merged, kinds)].map(
      ({ conflicts }) => conflicts.length,
    ),
  ).toEqual([0, 1])
})

test('keeping mine keeps what I did since, and two ways of settling one conflict conflict again', () => {
  const merged = merge(updateLevels(['a'], code(1)), updateLevels(['a'], code(2)))
  expect(allLevels(settled(updateLevels(['a'], code(3))(merged), 'ours'))[0]).toMatchObject(code(3))
  for (const open of [merged, merge(removeLevels(['a']), updateLevels(['a'], code(2)))]) {
    const [mine, theirs] = ['ours', 'theirs'].map((side) => settled(open, side))
    expect(
      [
        [mine, theirs],
        [mine, mine],
      ].map((sides) => mergeProjects(open, ...sides, kinds).conflicts.length),
    ).toEqual([1, 0])
    expect(writeProject(mergeProjects(open, theirs, theirs, kinds))).toBe(writeProject(theirs))
  }
})

test('levels that share an id, a renamed property and a renumbered timeline all merge by what was meant', () => {
  const twins = (...levels) =>
    projectOf([
      pack(
        'P',
        levels.map(([name, config]) => ({ ...keypad('a', config), name })),
      ),
    ])
  const edited = twins(['Old', { prompt: 'New' }])
  expect(
    allLevels(mergeProjects(twins(['Old']), twins(['Copy'], ['Old']), edited, kinds)).map(
      ({ name, config }) => name + config.prompt,
    ),
  ).toEqual(['Copy', 'OldNew'])
  expect(
    mergeProjects(twins(['Old'], ['Twin']), twins(['Twin']), twins(['Old', { prompt: 'New' }], ['Twin']), kinds)
      .conflicts,
  ).toMatchObject([{ path: ['levels', 'a'] }])

  const priced = (name, properties) =>
    projectOf([pack('P', [{ ...keypad('a'), properties }])], { levelProperties: [{ name, type: 'number' }] })
  expect(
    allLevels(mergeProjects(priced('Coins'), priced('Gold'), priced('Coins', { Coins: 50 }), kinds))[0].properties,
  ).toEqual({ Gold: 50 })

  const timeline = (ids) =>
    projectOf([], { objects: [{ id: 'o', mediaTimeline: { items: [...ids].map((id, order) => ({ id, order })) } }] })
  expect(mergeProjects(...['abcd', 'dabc', 'abd'].map(timeline), kinds)).toEqual(timeline('dab'))
})

test('random edits: one side alone is taken whole, and of two, nothing new is lost', () => {
  fc.assert(
    fc.property(randomEdits, randomEdits, (first, second) => {
      const [ours, theirs] = [applyEdits(base, first, 'Ours'), applyEdits(base, second, 'Theirs')]
      for (const sides of [
        [ours, base],
        [base, ours],
        [ours, ours],
      ])
        expect(writeProject(mergeProjects(base, ...sides, kinds))).toBe(writeProject(ours))
      const text = writeProject(mergeProjects(base, ours, theirs, kinds))
      const merged = readProject(text)
      for (const [word] of (writeProject(ours) + writeProject(theirs)).matchAll(/"(Ours|Theirs)\dx"/g))
        expect(text).toContain(word)
      for (const conflict of merged.conflicts)
        for (const side of ['ours', 'theirs']) expect(describeVersion(merged, conflict, side)).not.toBe('')
      for (const result of [merged, settled(merged, 'ours'), settled(merged, 'theirs')]) {
        const ids = allLevels(readProject(writeProject(result))).map(({ id }) => id)
        expect(ids.filter((id) => id.includes('\0'))).toEqual([])
        for (const { id } of allLevels(ours)) if (findLevel(theirs, id)) expect(ids).toContain(id)
      }
      expect(mergeProjects(base, theirs, ours, kinds).conflicts).toHaveLength(merged.conflicts.length)
    }),
    { numRuns: 600 },
  )
})

test('an outside change is in every step that undo can reach', () => {
  const steps = [
    updateLevels(['a'], { name: 'Mine' }),
    updateLevels(['b'], { name: 'Saved' }),
    updateLevels(['c'], { name: 'Unsaved' }),
  ]
  const history = steps.reduce(
    (sofar, change) => record(sofar, { label: '', project: change(sofar.present.project) }),
    startHistory('', base),
  )
  const saved = history.past[2].project
  const result = mergeIntoHistory(
    history,
    saved,
    readProject(writeProject(updateLevels(['a'], { name: 'Theirs' })(saved))),
    kinds,
  )
  const names = stepsOf(result.history).map(({ project }) =>
    allLevels(project)
      .slice(0, 3)
      .map(({ name }) => name)
      .join(),
  )
  expect(names).toEqual(['Theirs,b,c', 'Theirs,Saved,c', 'Theirs,Saved,Unsaved'])
  expect(result.history.past[1].project).toBe(result.saved)
})

test('a delta rebuilds the project, and a replica that follows deltas finds the same problems', async () => {
  const start = projectOf([
    pack('P', [keypad('a', { requiredFlag: 'Never' }), keypad('a'), 7, keypad('b', {}, [])]),
    pack('Q', [keypad('x')]),
  ])
  await fc.assert(
    fc.asyncProperty(fc.array(randomEdits, { maxLength: 3 }), async (rounds) => {
      const replica = new ProjectReplica(kinds)
      const proofsOf = (project, known = []) =>
        allLevels(project).flatMap((level, at) => (known.includes(level) ? [] : [[at, prove(level, kinds)]]))
      await replica.check({ base: writeProject(start), proofs: proofsOf(start) })
      let old = start
      for (const [round, edits] of rounds.entries()) {
        const project = applyEdits(
          old,
          edits.filter(([name]) => !['board', 'prompt'].includes(name)),
          `R${round}`,
        )
        const delta = deltaOf(old, project)
        expect(writeProject(applyDelta(readProject(writeProject(old)), delta))).toBe(writeProject(project))
        const expected = checkProject(project, (level) => prove(level, kinds), kinds).problems
        expect(
          (await replica.check({ delta, proofs: proofsOf(project, allLevels(old)) })).problems.map(
            ({ message }) => message,
          ),
        ).toEqual(expected.map(({ message }) => message))
        old = project
      }
    }),
  )
  expect(deltaOf(base, updateLevels(['c'], { name: 'New' })(base)).runs[0]).toEqual([
    [0, 2],
    [-1, 1],
    [3, 2],
  ])
})

describe('real git, with the driver', () => {
  let folder
  const options = () => ({
    cwd: folder,
    encoding: 'utf8',
    env: { ...process.env, PUZZLEWRIGHT_DATA: join(folder, '.git/data') },
  })
  const git = (...args) => execFileSync('git', args, { ...options(), stdio: 'pipe' })
  const cli = (...args) => spawnSync(process.execPath, [CLI, ...args], options())
  const read = () => readFileSync(join(folder, 'game.puzzles'), 'utf8')
  const commit = (text) => {
    writeFileSync(join(folder, 'game.puzzles'), text)
    git('add', '-A')
    git('commit', '-m', 'Edit')
  }
  const mergeBranches = (ours, theirs) => {
    git('switch', '-c', 'theirs')
    commit(theirs)
    git('switch', 'main')
    commit(ours)
    return spawnSync('git', ['merge', '--no-edit', 'theirs'], options())
  }
  const levels = (...list) =>
    projectText([
      pack(
        'P',
        list.map((each) => (typeof each === 'string' ? keypad(each) : each)),
      ),
    ])
  beforeEach(() => {
    folder = temporaryFolder()
    git('init', '-b', 'main')
    const driver = `"${process.execPath}" "${CLI}" merge %O %A %B`.replaceAll('\\', '/')
    for (const setting of Object.entries({
      'user.name': 'test',
      'user.email': 'test@example.invalid',
      'commit.gpgsign': 'false',
      'merge.puzzlewright.driver': driver,
    }))
      git('config', ...setting)
    writeFileSync(join(folder, '.gitattributes'), '*.puzzles merge=puzzlewright\n')
    commit(levels(...'abcd'))
  })
  afterEach(() => rmSync(folder, { recursive: true, maxRetries: 5 }))

  test('two designers add, edit and reorder levels in one pack', () => {
    const result = mergeBranches(
      `// Note\n${levels('d', { ...keypad('a'), name: 'Ours' }, 'b', 'c', 'X')}`,
      levels(keypad('a', { timeLimit: 5 }), 'Y', 'b', 'c', 'd', 'Z'),
    )
    expect(result).toMatchObject({ status: 0, stderr: expect.stringContaining('comments were dropped') })
    const merged = readProject(read())
    expect([layout(merged), findLevel(merged, 'a').level]).toMatchObject([
      'P:daYbcXZ',
      { name: 'Ours', config: { timeLimit: 5 } },
    ])
    expect(readFileSync(/kept as (.*)\.$/m.exec(result.stderr)[1], 'utf8')).toContain('// Note')
  })

  test('a conflict stops the merge, and leaves a project with both boards that check refuses', () => {
    const result = mergeBranches(levels(keypad('a', {}, [1]), ...'bcd'), levels(keypad('a', {}, [2]), ...'bcdZ'))
    expect(result).toMatchObject({ status: 1, stdout: expect.stringContaining('Both sides changed the board of "a"') })
    expect(JSON.parse(read())).toMatchObject({
      packs: [{ levels: { length: 5 } }],
      conflicts: [{ ours: { solution: [1] }, theirs: { solution: [2] } }],
    })
    expect(cli('check', 'game.puzzles')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('[merge-conflict]'),
    })
  })

  test.each([
    ['merge', 'test', 'ours', 'Your side deleted "a", and theirs changed it.'],
    ['rebase', 'test', 'theirs', 'Your side deleted "a", and theirs changed it.'],
    ['merge', 'third', undefined, 'One side deleted "a", and the other changed it.'],
  ])("in a %s by %s, the user's side is %s, and the editor will know", async (command, user, side, message) => {
    git('switch', '-c', 'theirs')
    git('config', 'user.email', 'colleague@example.invalid')
    commit(levels(keypad('a', {}, [2]), ...'bcd'))
    git('switch', 'main')
    git('config', 'user.email', 'test@example.invalid')
    commit(levels(...'bcd'))
    git('config', 'user.email', `${user}@example.invalid`)
    const { stdout, stderr } = spawnSync('git', [command, 'theirs'], options())
    expect(stdout + stderr).toContain(message)
    const merged = readProject(read())
    const known = await new UserDataFile(join(folder, '.git/data')).authorship.read(gameIdOf(merged))
    expect(ownSide(merged, merged.conflicts[0], [new Set(known)])).toBe(side)
  })

  test('a side that cannot be read leaves ours as it was', () => {
    const ours = levels(...'abc')
    expect(mergeBranches(ours, '{"format": 1,')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('(theirs), line 1'),
    })
    expect(read()).toBe(ours)
  })

  test("without the driver, git's markers are named", () => {
    git('config', '--remove-section', 'merge.puzzlewright')
    mergeBranches(levels(...'abcdX'), levels(...'abcdY'))
    expect(cli('check', 'game.puzzles')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/line \d+: The file has git's conflict markers/),
    })
  })
})
