import { execFile } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { mergeProjects } from '@/core/merge/project'
import { readProject } from '@/core/project/file'
import { refuseUnreadableEdits } from '@/core/project/readable'
import { MAX_PACKS } from '@/core/project/schema'
import { kinds } from '@/kinds/rules'
import { saveText } from '../../electron/files/disk'
import { withLock } from '../../electron/files/lock'
import { UserDataFile } from '../../electron/files/user-data'
import { keypad, pack, projectText, TWO_MOVES, temporaryFolder } from '../support/fixtures'
import { CLI } from '../support/hosts'

let folder
beforeEach(() => {
  folder = temporaryFolder()
})
afterEach(() => rmSync(folder, { recursive: true }))

const at = (name) => join(folder, name)
const read = (name) => readFileSync(at(name), 'utf8')
const run = (...args) =>
  new Promise((done) =>
    execFile(process.execPath, [CLI, ...args], { cwd: folder }, (error, _, stderr) =>
      done({ status: error?.code ?? 0, stderr }),
    ),
  )
const packNames = () => readProject(read('p.puzzles')).packs.map(({ name }) => name)
const staged = () => readdirSync(folder).filter((name) => name.includes('.tmp-'))

test.each([
  ['a project', ['first']],
  ['a project that is not there yet', []],
])(
  'imports, a merge and generators that write %s at the same moment all arrive',
  async (_, before) => {
    const packs = before.map((id) => pack(id, [keypad(id)]))
    const calls = [
      ...['a', 'b'].map((name) => ['import', `${name}.txt`, '--out', 'p.puzzles']),
      ...[1, 2].map(() => ['generate', '--kind', 'sudoku', '--count', '1', '--out', 'p.puzzles']),
      ...before.map(() => ['merge', 'base', 'p.puzzles', 'theirs']),
    ]
    for (const name of ['a.txt', 'b.txt']) writeFileSync(at(name), TWO_MOVES.rows.join(''))
    for (const name of ['base', ...before.map(() => 'p.puzzles')]) writeFileSync(at(name), projectText(packs))
    writeFileSync(at('theirs'), projectText([...packs, pack('merged', [keypad('m')])]))
    // Each has read the project and is waiting to replace it before any may.
    const { running } = await withLock(at('p.puzzles'), async () => {
      const running = Promise.all(calls.map((call) => run(...call)))
      await vi.waitFor(() => expect(staged()).toHaveLength(calls.length), 50_000)
      return { running }
    })
    expect(await running).toEqual(calls.map(() => ({ status: 0, stderr: '' })))
    expect(packNames().sort()).toEqual(['Sudoku', 'Sudoku 2', 'a', 'b', ...before.flatMap((id) => [id, 'merged'])])
    const sudokus = readProject(read('p.puzzles')).packs.filter(({ name }) => name.startsWith('Sudoku'))
    expect(sudokus[0].levels[0].board).not.toEqual(sudokus[1].levels[0].board)
    expect(readdirSync(folder).sort()).toEqual(['a.txt', 'b.txt', 'base', 'p.puzzles', 'theirs'])
  },
  120_000,
)

test.skipIf(process.platform === 'win32')('of two saves by different names of one file, one is refused', async () => {
  symlinkSync('p.puzzles', at('link.puzzles'))
  const { revision } = await saveText({ path: at('p.puzzles'), text: 'old' })
  const results = await Promise.all(
    ['p.puzzles', 'link.puzzles'].map((name) => saveText({ path: at(name), text: name, revision })),
  )
  expect(results.filter((result) => result !== 'conflict')).toMatchObject([{ path: at(read('p.puzzles')) }])
})

test('the lock that a killed writer has just left is taken over', async () => {
  mkdirSync(at('.p.puzzles.lock'))
  await saveText({ path: at('p.puzzles'), text: 'new' })
  expect([readdirSync(folder), read('p.puzzles')]).toEqual([['p.puzzles'], 'new'])
}, 30_000)

test('a file with the longest name that a disk takes can be saved', async () => {
  const name = `${'語'.repeat(82)}.puzzles`
  for (const text of ['old', 'new']) await saveText({ path: at(name), text, overwrite: true })
  expect([readdirSync(folder), read(name)]).toEqual([[name], 'new'])
})

test('two editors that change the preferences at once lose none of the changes', async () => {
  const editors = [new UserDataFile(folder), new UserDataFile(folder)]
  const names = [...'abcdefgh']
  await Promise.all(
    names.map((name, index) => editors[index % 2].update((data) => ({ recentFiles: [...data.recentFiles, name] }))),
  )
  expect((await editors[0].read()).recentFiles.sort()).toEqual(names)
})

test('no command writes a project that is past the limits', async () => {
  const packs = Array.from({ length: MAX_PACKS - 1 }, (_, index) => pack(`p${index}`, []))
  const ours = projectText([...packs, pack('ours', [])])
  writeFileSync(at('base'), projectText(packs))
  writeFileSync(at('p.puzzles'), ours)
  writeFileSync(at('theirs'), projectText([...packs, pack('theirs', [])]))
  writeFileSync(at('a.txt'), TWO_MOVES.rows.join(''))
  for (const call of [
    ['merge', 'base', 'p.puzzles', 'theirs'],
    ['import', 'a.txt', '--out', 'p.puzzles'],
    ['generate', '--kind', 'sudoku', '--count', '1', '--out', 'p.puzzles'],
  ]) {
    expect(await run(...call)).toEqual({
      status: 2,
      stderr: expect.stringContaining('at most 10,000 packs, and this would have 10,001'),
    })
    expect(read('p.puzzles') === ours).toBe(true)
  }
}, 120_000)

test('neither the editor nor a merge writes data that is nested too deep to open', async () => {
  const nested = (value, depth) => (depth === 0 ? value : [nested(value, depth - 1)])
  // Each side opens, but a conflict holds its values two deeper.
  const sides = ['base', 'p.puzzles', 'theirs'].map((name) => {
    writeFileSync(at(name), projectText([pack('p', [keypad('k')])], { studio: nested(name, 98) }))
    return readProject(read(name))
  })
  const [before, tooDeep] = [read('p.puzzles'), 'would not open. The data is nested more than 100 deep.']
  expect(await run('merge', 'base', 'p.puzzles', 'theirs')).toEqual({
    status: 2,
    stderr: expect.stringContaining(tooDeep),
  })
  expect(read('p.puzzles')).toBe(before)

  const [, ours] = sides
  const [first] = ours.packs
  const deepLevel = { ...ours, packs: [{ ...first, levels: [{ ...first.levels[0], board: nested(1, 98) }] }] }
  expect(() => refuseUnreadableEdits(ours, ours)).not.toThrow()
  expect(() => refuseUnreadableEdits(mergeProjects(...sides, kinds), ours)).toThrow(tooDeep)
  for (const fromFile of [ours, undefined]) expect(() => refuseUnreadableEdits(deepLevel, fromFile)).toThrow(tooDeep)
})
