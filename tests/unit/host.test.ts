import { once } from 'node:events'
import { existsSync, lstatSync, mkdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, test } from 'vitest'
import { readText, saveText } from '../../electron/files/disk'
import { UserDataFile } from '../../electron/files/user-data'
import { ChosenFiles } from '../../electron/main/chosen-files'
import { serve } from '../../electron/serve/server'
import { temporaryFolder } from '../support/fixtures'

const hasLinks = process.platform !== 'win32'
let folder
beforeEach(() => {
  folder = temporaryFolder()
})
afterEach(() => rmSync(folder, { recursive: true }))

describe('saving', () => {
  test('never replaces a file that the caller has not seen, unless told to', async () => {
    const path = join(folder, 'a.puzzles')
    const { revision } = await saveText({ path, text: 'ours' })
    expect(await saveText({ path, text: 'blind' })).toBe('conflict')
    writeFileSync(path, 'theirs')
    expect(await saveText({ path, text: 'stale', revision })).toBe('conflict')
    expect(readFileSync(path, 'utf8')).toBe('theirs')
    await saveText({ path, text: 'chosen', overwrite: true })
    expect(readFileSync(path, 'utf8')).toBe('chosen')
  })

  test('leaves the bytes alone when the text is the same', async () => {
    const path = join(folder, 'a.puzzles')
    writeFileSync(path, '\uFEFFone\r\ntwo')
    await saveText(await readText(path))
    expect(readFileSync(path, 'utf8')).toBe('\uFEFFone\r\ntwo')
  })

  test.runIf(hasLinks)('swaps in a whole new file, behind a link and with the same permissions', async () => {
    const [path, link] = [join(folder, 'real'), join(folder, 'link')]
    writeFileSync(path, 'old', { mode: 0o640 })
    symlinkSync(path, link)
    const before = statSync(path)
    await saveText({ ...(await readText(link)), text: 'new' })
    expect([lstatSync(link).isSymbolicLink(), readFileSync(path, 'utf8'), statSync(path).mode]).toEqual([
      true,
      'new',
      before.mode,
    ])
    expect(statSync(path).ino).not.toBe(before.ino)
  })
})

test('damaged preferences fall back to the defaults, one by one', async () => {
  writeFileSync(
    join(folder, 'editor.json'),
    '{"preferences": {"theme": "plaid", "showSolver": false}, "recentFiles": 3}',
  )
  expect(await new UserDataFile(folder).read()).toEqual({
    preferences: { theme: 'system', showSolver: false, isMuted: false, panes: {} },
    recentFiles: [],
    exports: [],
    gameCommands: [],
  })
})

test('the Electron renderer may name only files that the user chose', async () => {
  const chosen = new ChosenFiles()
  const path = chosen.add(join(folder, 'a.puzzles'))
  expect(await chosen.resolve(path)).toBe(path)
  await expect(chosen.resolve(join(folder, 'b.puzzles'))).rejects.toThrow(/Choose this file/)
})

describe('the loopback host', () => {
  let server
  beforeEach(async () => {
    for (const name of ['served', 'assets']) mkdirSync(join(folder, name))
    for (const name of ['served/inside.txt', 'assets/index.html', 'outside.js']) writeFileSync(join(folder, name), name)
    server = await serve({
      assets: join(folder, 'assets'),
      folder: join(folder, 'served'),
      userData: new UserDataFile(folder),
    })
  })
  afterEach(() => server.close())

  const statusOf = (options) =>
    new Promise((resolve, reject) =>
      request(server.url, options, (response) => resolve(response.resume().statusCode))
        .on('error', reject)
        .end(),
    )
  const call = async (name, input) =>
    (await fetch(`${server.url}call`, { method: 'POST', body: JSON.stringify({ name, input }) })).json()

  test("a page's recovery copy is offered to no other page until its socket closes", async () => {
    const headers = {
      connection: 'upgrade',
      upgrade: 'websocket',
      'sec-websocket-version': 13,
      'sec-websocket-key': 'dGhlIHNhbXBsZSBub25jZQ==',
    }
    const [, socket] = await once(request(`${server.url}pages/first`, { headers }).end(), 'upgrade')
    const recovery = { name: 'Game', gameId: 'g', delta: { text: '', runs: [] } }
    await call('writeRecovery', { session: 'first', recovery, base: 'base' })
    expect(await call('listRecoveries')).toEqual({ value: [] })
    socket.destroy()
    await expect.poll(() => call('listRecoveries')).toMatchObject({ value: [{ session: 'first' }] })

    await expect(statusOf({ path: '/pages/first', headers })).rejects.toThrow()
  })

  test('answers only with the token, its own Host and its own Origin', async () => {
    const { pathname, hostname } = new URL(server.url)
    const requests = [
      {},
      { path: '/' },
      { path: '/call', method: 'POST' },
      { headers: { host: 'example.test' } },
      { headers: { origin: 'http://example.test' } },
      { path: `${pathname}..%2Foutside.js` },
      { path: `${pathname}call`, method: 'POST', headers: { 'content-length': 2 ** 30 } },
    ]
    expect(hostname).toBe('127.0.0.1')
    expect(await Promise.all(requests.map(statusOf))).toEqual([200, 401, 401, 403, 403, 404, 413])
  })

  test('checks each request against the contract', async () => {
    expect((await call('readFile', { path: 'inside.txt' })).value.text).toBe('served/inside.txt')
    for (const [name, input] of [['readFile', { path: 7 }], ['constructor'], ['readClipboard']]) {
      expect((await call(name, input)).error).toMatch(/does not understand/)
    }
  })

  test.runIf(hasLinks)('keeps to its folder, links included', async () => {
    symlinkSync(folder, join(folder, 'served/door'))
    for (const path of ['../outside.js', join(folder, 'outside.js'), 'door/outside.js', 'door/new/made.txt']) {
      expect((await call('readFile', { path })).error).toMatch(/only use files inside/)
      expect((await call('saveFile', { path, text: '', overwrite: true })).error).toMatch(/only use files inside/)
    }
    symlinkSync(join(folder, 'new'), join(folder, 'served/dangling'))
    const recovery = {
      name: '',
      gameId: '',
      file: { path: 'door/outside.js', revision: '' },
      delta: { text: '', runs: [] },
    }
    for (const [name, input] of [
      ['saveFile', { path: 'dangling', text: '', overwrite: true }],
      ['writeExport', { folder: 'door', owner: { target: 'json' }, files: [], overwrite: true }],
      ['writeExportFile', { path: 'door/quest.json', text: '', owner: { target: 'quest' }, overwrite: true }],
      ['stampFile', { path: '../outside.js' }],
      ['listBackups', { path: '../outside.js' }],
      ['writeRecovery', { session: 's', recovery, base: '' }],
    ])
      expect((await call(name, input)).error).toMatch(/only use files inside/)
    const files = [{ path: 'door/new', text: '' }]
    expect(
      (await call('writeExport', { folder: '.', owner: { target: 'json' }, files, overwrite: true })).error,
    ).toMatch(/out of the export folder/)
    expect((await call('readBackup', { path: 'inside.txt', id: '../../editor.puzzles' })).error).toMatch(
      /does not understand/,
    )
    expect(existsSync(join(folder, 'new'))).toBe(false)
    expect((await call('listFolder', {})).value.entries.map(({ name }) => name)).toEqual(['inside.txt'])
  })
})
