import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { commandFault } from '@/host/game-command'
import { playCalls } from '../../../electron/files/play-calls'
import { UserDataFile } from '../../../electron/files/user-data'
import { confineTo } from '../../../electron/serve/folder'
import { temporaryFolder } from '../../support/fixtures'

let [folder, project] = ['', '']
beforeEach(() => {
  folder = temporaryFolder()
  project = join(folder, 'game.puzzles')
})
afterEach(() => rmSync(folder, { recursive: true }))

const hostThat = (approve) => playCalls(confineTo(folder), new UserDataFile(join(folder, 'data')), approve)
async function gameOf(source, ...args) {
  writeFileSync(join(folder, 'game.cjs'), source)
  const host = hostThat(async () => true)
  await host.storeGameCommand({
    project,
    command: { target: 'json', program: process.execPath, args: ['game.cjs', ...args] },
  })
  const endOf = async (run) => {
    await expect.poll(() => host.gameState({ project, run }), { timeout: 30_000 }).not.toBe('running')
    return host.gameState({ project, run })
  }
  return { host, endOf, start: (level) => host.startGame({ project, level, folder }) }
}

test('an id stays one argument, whatever it holds', async () => {
  const level = 'a b"; echo $(x) `y` %PATH% $& {folder} 日本😀'
  const game = await gameOf(
    'console.log(JSON.stringify([...process.argv.slice(2), process.env.PUZZLEWRIGHT_LEVEL]))',
    '{level}',
    '-l={level}',
    '{folder}',
  )
  const { code, output } = await game.endOf(await game.start(level))
  expect([code, JSON.parse(output)]).toEqual([0, [level, `-l=${level}`, folder, level]])
  await expect(game.start('--wipe')).rejects.toThrow('for an option')
})

test('a failure gives the end of the output', async () => {
  const game = await gameOf(
    'for (let i = 0; i < 999; i++) console.log(i); console.error("\\x1b[31mBroke"); process.exitCode = 3',
  )
  expect(await game.endOf(await game.start('a'))).toMatchObject({
    code: 3,
    output: expect.stringMatching(/^985\n.*998\nBroke$/s),
  })
  await game.host.storeGameCommand({ project, command: { target: 'json', program: join(folder, 'gone'), args: [] } })
  await expect(game.start('a')).rejects.toThrow('There is no such program')
})

test('a second run closes the first', async () => {
  const game = await gameOf(
    'if (process.argv[2] === "a") { fs = require("fs"); fs.writeFileSync("new", String(process.pid)); fs.renameSync("new", "pid"); setTimeout(() => {}, 60000) }',
    '{level}',
  )
  const first = await game.start('a')
  await expect.poll(() => existsSync(join(folder, 'pid')), { timeout: 30_000 }).toBe(true)
  const second = await game.start('b')
  expect(await game.endOf(first)).toBe('replaced')
  expect(() => process.kill(Number(readFileSync(join(folder, 'pid'), 'utf8')), 0)).toThrow('ESRCH')
  expect(await game.endOf(second)).toMatchObject({ code: 0 })
})

test('nothing runs for another project, without approval, or on a host that runs no programs', async () => {
  const { host } = await gameOf('')
  const [other, command] = [join(folder, 'copy.puzzles'), { target: 'json', program: 'game', args: [] }]
  expect(await hostThat(async () => false).storeGameCommand({ project: other, command })).toBe(false)
  await expect(host.startGame({ project: other, level: 'a', folder })).rejects.toThrow('not been set up')
  expect(await hostThat().readGameCommand({ project })).toEqual({ isAllowed: false })
  await expect(hostThat().startGame({ project, level: 'a', folder })).rejects.toThrow('--allow-run')
  await expect(hostThat().storeGameCommand({ project, command })).rejects.toThrow('--allow-run')
})

test.each([
  ['C:\\game\\run.BAT', [], 'batch file'],
  ['cmd.exe', ['/c', 'game', '{level}'], 'A shell'],
  ['/usr/bin/env', ['bash', '-lc', 'game {level}'], 'A shell'],
  ['python3', ['-c', 'play("{level}")'], 'interpreter'],
  ['game', ['{levle}'], 'There is no {levle}'],
])('%s %j is refused', (program, args, words) => expect(commandFault({ program, args })).toContain(words))
