import { spawnSync } from 'node:child_process'
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { FOUR_MOVES, level, pack, projectText, TWO_MOVES, temporaryFolder } from '../support/fixtures'
import { CLI } from '../support/hosts'

const ODD = '</script> "$&" 潮 🌊'
let folder
beforeEach(() => {
  folder = temporaryFolder()
  const levels = [
    level('a b', TWO_MOVES, { name: ODD }),
    level('b', FOUR_MOVES),
    level('Secret', TWO_MOVES, { draft: true }),
  ]
  write('p.puzzles', projectText([pack('Docks', levels)]))
})
afterEach(() => rmSync(folder, { recursive: true }))

const write = (name, text) => writeFileSync(join(folder, name), text)
const read = (name) => readFileSync(join(folder, name), 'utf8')
const run = (...args) => spawnSync(process.execPath, [CLI, ...args], { cwd: folder, encoding: 'utf8' })
const json = (...args) => JSON.parse(run(...args, '--json').stdout)

/** Gives the first level the second's board, and deletes the second. */
function editByHand() {
  const project = JSON.parse(read('p.puzzles'))
  const [{ levels }] = project.packs
  levels[0].board = levels.splice(1, 1)[0].board
  write('p.puzzles', JSON.stringify(project))
}

test('a release finds what was edited by hand, until each change is accepted', () => {
  expect(json('release', 'p.puzzles', '--name', '1.0')).toMatchObject({ name: '1.0', levels: 2, drafts: 1 })
  write('old.puzzles', read('p.puzzles'))
  editByHand()
  const changes = [
    { level: 'a b', name: ODD, change: 'board', par: { before: { moves: 2 }, after: { moves: 4 } } },
    { level: 'b', name: 'b', change: 'removed' },
  ]
  expect(json('diff', 'p.puzzles', '--since', '1.0')).toMatchObject({ changes })
  expect(json('diff', 'old.puzzles', 'p.puzzles')).toMatchObject({ changes })
  expect(run('diff', 'p.puzzles', '--since', '1.0')).toMatchObject({
    status: 0,
    stdout: `Docks › ${ODD}: board changed; par was 2 moves, and is 4 moves\nDocks › b: removed\n2 levels: removed (1), board changed (1).\n`,
  })
  expect(run('accept', 'p.puzzles', '--level', 'a b').status).toBe(0)
  expect(json('check', 'p.puzzles').problems).toMatchObject([{ code: 'released-level-removed', level: 'b' }])
  expect(json('accept', 'p.puzzles', '--all').accepted).toHaveLength(1)
  expect(run('check', 'p.puzzles').status).toBe(0)
})

test('a mistaken command says why, and changes nothing', () => {
  run('release', 'p.puzzles', '--name', '1.0')
  write('list.txt', TWO_MOVES.rows.join(''))
  const text = read('p.puzzles')
  for (const [args, reason] of [
    [['release', 'p.puzzles', '--name', '1.0'], 'already a release'],
    [['release', 'list.txt', '--name', '1.0'], 'Only a project'],
    [['diff', 'p.puzzles'], 'Give two files'],
    [['diff', 'p.puzzles', '--since', '2'], 'It has "1.0"'],
    [['accept', 'p.puzzles', '--level', 'b'], 'No level with the id "b" has a change'],
  ])
    expect(run(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) })
  expect(read('p.puzzles')).toBe(text)
})

test.each(['json', 'web'])('an export to %s says what changed since the last, and records no draft', (target) => {
  const args = ['export', 'p.puzzles', '--to', target, '--out', 'out']
  expect(json(...args).changes).toBeUndefined()
  expect(read('out/.puzzlewright-export')).not.toContain('Secret')
  editByHand()
  cpSync(join(folder, 'out'), join(folder, 'copy'), { recursive: true })
  expect(json(...args).changes).toMatchObject([
    { level: 'a b', change: 'board' },
    { level: 'b', name: 'b', change: 'removed' },
  ])
  expect(run(...args.slice(0, -1), 'copy').stdout).toContain(
    `Since the last export, 2 levels: removed ("b"), board changed ("${ODD}").`,
  )
  expect(run(...args).stdout).toContain('No level or pack has changed since the last export.')
})
