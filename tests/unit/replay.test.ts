import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { playMoves } from '@/core/play/moves'
import { allLevels } from '@/core/project/lookup'
import { prove, readPlayable } from '@/core/proof'
import { needsOf, prepare } from '@/core/resources/prepare'
import { kinds as registry } from '@/kinds/rules'
import { sample } from '../support/exports'
import { FOUR_MOVES, level, pack, projectText, TOO_HARD, TWO_MOVES, temporaryFolder } from '../support/fixtures'
import { HARBOUR, SLC } from '../support/grid-files'
import { CLI } from '../support/hosts'
import { APART } from '../support/launch'

const folder = temporaryFolder()
afterAll(() => rmSync(folder, { recursive: true }))
const write = (name, text) => writeFileSync(join(folder, name), text)
const env = { ...process.env, PUZZLEWRIGHT_DATA: join(folder, 'data') }
const run = (...args) => spawnSync(process.execPath, [CLI, ...args], { cwd: folder, encoding: 'utf8', env })
const json = (...args) => JSON.parse(run(...args, '--json').stdout)

test('replay plays letters or JSON, skips what is rejected and stops at a win, without the solver', () => {
  write('game.txt', HARBOUR)
  const wall = ['background', 'wall']
  expect(json('replay', 'game.txt', '--level', '2', '--moves', 'uRrl')).toEqual({
    status: 'won',
    moves: 2,
    skipped: [{ move: 1, reason: 'Nothing happens.' }],
    unplayed: 1,
    cells: [
      Array(6).fill(wall),
      [wall, ['background'], ['background'], ['background', 'player'], ['background', 'barrel', 'quay'], wall],
      Array(6).fill(wall),
    ],
  })
  write('endless.txt', HARBOUR.replace('all Barrel on Quay', ''))
  expect(run('replay', 'endless.txt', '--level', '1', '--moves', '[{"input":"right"}, null]')).toMatchObject({
    status: 0,
    stdout: 'Level 1: Still playing after 1 move.\nSkipped move 2. This game has no such move.\n',
  })
  expect(existsSync(join(folder, 'data/verdicts'))).toBe(false)
})

test('a wrong call names its cause', () => {
  write('game.txt', HARBOUR)
  write('broken.txt', HARBOUR.replace('on Quay', 'on Key'))
  for (const [args, cause] of [
    [['replay', 'game.txt', '--level', '3', '--moves', 'r'], 'game.txt: There is no level "3". The file has 2 levels.'],
    [['replay', 'game.txt', '--level', '1', '--moves', 'rq'], 'a JSON list of moves, or the letters'],
    [
      ['replay', 'broken.txt', '--level', '1', '--moves', 'r'],
      '"Level 1" was not replayed. The level cannot be played',
    ],
    [['solve', 'game.txt', '--budget', '0'], 'from 1 to 16,000,000'],
  ])
    expect(run(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) })
})

test('solve takes one level by its id or place, and a budget, and shows letters', () => {
  write(
    'p.puzzles',
    projectText([pack('a', [level('2', TWO_MOVES)]), pack('b', [level('b', FOUR_MOVES), level('c', TOO_HARD)])]),
  )
  const solved = (...args) => json('solve', 'p.puzzles', ...args).levels.map(({ id, verdict }) => `${id} ${verdict}`)
  expect(solved('--level', '2')).toEqual(['2 solved'])
  expect(solved('--level', '3', '--budget', '5')).toEqual(['c unknown'])
  write('set.slc', SLC)
  expect(run('solve', 'set.slc', '--level', '2').stdout).toContain('Solvable in 1 move, proven shortest. Moves: r\n')
  write('sling.puzzles', projectText([pack('a', [level('Apart', APART, { kind: 'launch' })])]))
  expect(run('solve', 'sling.puzzles').stdout).toMatch(/in 2 shots\. Moves: -?\d+°, power \d+; -?\d+°, power \d+\n/)
})

test('a game is exported under the same rules of ownership as other exports, though a level has no solution', () => {
  write('stuck.txt', HARBOUR.replace('#MBQ#', '#BMQ#'))
  const exported = (...more) => run('export', 'stuck.txt', '--to', 'puzzlescript', '--out', 'out', ...more).status
  expect(exported()).toBe(0)
  write('out/moles-harbour.txt', 'edited')
  expect([exported(), exported('--overwrite')]).toEqual([1, 0])
  expect(readFileSync(join(folder, 'out/moles-harbour.txt'), 'utf8')).toContain('#BMQ#')
})

test("every kind's solution wins, past anything that is not a move, and loses under a limit that it passes", async () => {
  const project = sample()
  const levels = [...new Map([...allLevels(project)].reverse().map((each) => [each.kind, each])).values()]
  const kinds = await prepare(needsOf(levels, project, registry), registry)
  const junk = [null, 7, 'up', [], {}, true]
  for (const each of levels) {
    const { kind, board } = readPlayable(each, kinds)
    if (kind.isExternal) continue
    const { solution, moves } = prove(each, kinds, { isBrief: true })
    const played = playMoves(kind, board, 0, [...junk, ...solution, null])
    expect([kind.id, played.status, played.moves, played.skipped.length, played.unplayed]).toEqual([
      kind.id,
      'won',
      moves,
      junk.length,
      1,
    ])
    if (moves > 1) expect(playMoves(kind, board, moves - 1, solution).status).toBe('lost')
  }
})
