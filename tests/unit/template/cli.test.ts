import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { fromRoot } from '../../support/exports'
import { keypad, level, pack, projectText, temporaryFolder, WALLED_OFF } from '../../support/fixtures'

let folder: string
beforeEach(() => {
  folder = temporaryFolder()
})
afterEach(() => rmSync(folder, { recursive: true }))

const write = (name, text) => writeFileSync(join(folder, name), text)
const writeProject = (...levels) => write('game.puzzles', projectText([pack('docks', levels)], { id: 'game' }))
const run = (...args) =>
  spawnSync(process.execPath, [fromRoot('out/main/cli.cjs'), ...args], { cwd: folder, encoding: 'utf8' })
const exportWith = (template) =>
  run('export', 'game.puzzles', '--to', 'template', '--template', template, '--out', 'out')
const written = () => readdirSync(join(folder, 'out')).filter((name) => !name.startsWith('.'))

test('two templates share a folder, and each removes only its own stale files', () => {
  writeProject(keypad('a'), keypad('b'))
  write('each.txt.liquid', '\uFEFF---\r\neach: level\r\n---\r\n{{ level.name }}\r\n')
  write('levels.json.liquid', run('template', 'json').stdout)
  expect([exportWith('each.txt.liquid').status, exportWith('levels.json.liquid').status]).toEqual([0, 0])
  expect(readFileSync(join(folder, 'out/a.txt'), 'utf8')).toBe('a\n')
  writeProject(keypad('a'))
  expect(exportWith('./each.txt.liquid').stdout).toContain('Removed, as no longer part of the export: b.txt')
  expect(written()).toEqual(['a.txt', 'levels.json'])
})

test("a template's mistake and a level's error each stop the export", () => {
  writeProject(keypad('a'))
  write('a.liquid', '---\neach: level\n---\n{{ level.nmae }}')
  expect(exportWith('a.liquid')).toMatchObject({ status: 2, stderr: expect.stringContaining('a.liquid, line 4: ') })
  writeProject(level('stuck', WALLED_OFF))
  write('a.liquid', 'x')
  expect(exportWith('a.liquid').status).toBe(1)
  expect(existsSync(join(folder, 'out'))).toBe(false)
})
