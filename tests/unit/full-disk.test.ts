import { spawnSync } from 'node:child_process'
import { closeSync, openSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { UserDataFile } from '../../electron/files/user-data'
import { keypad, pack, projectText, temporaryFolder } from '../support/fixtures'
import { contentsOf } from '../support/folders'
import { CLI } from '../support/hosts'
import { mountSmallDisk, NO_SMALL_DISK } from '../support/small-disk'

const FULL = 'It cannot be saved, because the disk is full.'
let folder
let disk
const at = (...parts) => join(folder, ...parts)
beforeEach(({ skip }) => {
  folder = temporaryFolder()
  disk = mountSmallDisk(at('disk'))
  if (!disk) skip(NO_SMALL_DISK)
})
afterEach(() => {
  disk?.unmount()
  rmSync(folder, { recursive: true })
})

const run = (args, stdout = 'pipe') =>
  spawnSync(process.execPath, [CLI, ...args], { cwd: folder, encoding: 'utf8', stdio: ['ignore', stdout, 'pipe'] })
const writeProject = (solution) => {
  const levels = (id, count) => Array.from({ length: count }, (_, index) => keypad(`${id}${index}`, {}, solution))
  writeFileSync(at('p.puzzles'), projectText([pack('small', levels('s', 1)), pack('large', levels('l', 300))]))
}

test('an export that runs out of room partway changes no file', () => {
  const call = ['export', 'p.puzzles', '--to', 'unity', '--out', 'disk/out']
  writeProject([1, 2])
  expect(run(call).status).toBe(0)
  const before = contentsOf(at('disk/out'))
  writeProject([2, 1])
  disk.fill(32_768)
  // Files are written side by side, so any of them may be the one that finds no room.
  expect(run(call)).toMatchObject({ status: 2, stderr: expect.stringMatching(new RegExp(`disk/out/\\S+: ${FULL}`)) })
  expect(contentsOf(at('disk/out'))).toEqual(before)
  disk.makeRoom()
  expect(run(call).status).toBe(0)
})

test.each([
  ['export', 'p.puzzles', '--to', 'web', '--out', 'disk/new/out'],
  ['export', 'p.puzzles', '--to', 'unity-package', '--out', 'disk/new/out'],
  ['import', 'p.puzzles', '--out', 'disk/new/out/p.puzzles'],
])('%s %s %s %s leaves no folder behind when it runs out of room', (...call) => {
  writeProject([1, 2])
  disk.fill(16_384)
  expect(run(call)).toMatchObject({ status: 2, stderr: expect.stringContaining(FULL) })
  expect(readdirSync(at('disk'))).toEqual(['filler'])
})

test('a command whose redirected output is cut short fails', () => {
  writeProject([1, 2])
  disk.fill(4096)
  const output = openSync(at('disk/verdicts.json'), 'w')
  const result = run(['solve', 'p.puzzles', '--json'], output)
  closeSync(output)
  expect(result).toMatchObject({ status: 2, stderr: `Standard output: ${FULL}\n` })
})

test("preferences, testers' files, recovery copies and tables stay as they were", async () => {
  const data = new UserDataFile(at('disk/data'))
  const recovery = (text) => ({ name: 'Game', gameId: 'g', delta: { text, runs: [] } })
  const writeAll = (text) =>
    Promise.allSettled([
      data.games.write('game', 'profile', text),
      data.recoveries.write('session', recovery(text), 'base'),
      data.update(() => ({ recentFiles: [text] })),
      data.cache.write('table', Buffer.from(text)),
    ])
  await writeAll('short')
  const before = contentsOf(at('disk/data'))
  expect(JSON.parse(readFileSync(at('disk/data/editor.json'), 'utf8')).recentFiles).toEqual(['short'])
  disk.fill(16_384)
  const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined)
  const results = await writeAll('long'.repeat(10_000))
  logged.mockRestore()
  expect(results.map(({ reason }) => reason?.reason)).toEqual([FULL, FULL, undefined, undefined])
  expect(contentsOf(at('disk/data'))).toEqual(before)
})
