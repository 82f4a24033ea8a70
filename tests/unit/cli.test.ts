import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { afterEach, beforeEach, expect, test } from 'vitest'
import {
  FOUR_MOVES,
  keypad,
  level,
  pack,
  projectText,
  TOO_HARD,
  TWO_MOVES,
  temporaryFolder,
  WALLED_OFF,
} from '../support/fixtures'
import { gridLevel } from '../support/grid-project'
import { CLI } from '../support/hosts'
import { MECHANICS_SOURCE } from '../support/mechanics'
import { dealAsStored, parseExactly, QUEST, START } from '../support/quests'

const [two, four] = [TWO_MOVES, FOUR_MOVES].map((board) => board.rows.join(''))
let folder
beforeEach(() => {
  folder = temporaryFolder()
  write('list.txt', `${two}\n${four}\n`)
})
afterEach(() => rmSync(folder, { recursive: true }))

const write = (name, text) => writeFileSync(join(folder, name), text)
const read = (name) => readFileSync(join(folder, name), 'utf8')
const run = (...args) => spawnSync(process.execPath, [CLI, ...args], { cwd: folder, encoding: 'utf8' })
const json = (...args) => JSON.parse(run(...args, '--json').stdout)

test('solve gives each verdict in file order, and exits 0 whatever they are', () => {
  const levels = [
    level('a', TWO_MOVES),
    level('b', WALLED_OFF),
    level('c', TOO_HARD, { budget: 50 }),
    level('d', { rows: ['A'] }),
  ]
  write('p.puzzles', projectText([pack('p', levels)]))
  expect(run('solve', 'p.puzzles')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('a: Solvable in 2 moves, proven shortest.'),
  })
  const named = (id) => ({ id, name: id, kind: 'blocks' })
  expect(json('solve', 'p.puzzles', '--count').levels).toEqual([
    { ...named('a'), verdict: 'solved', moves: 2, optimal: true, states: 21, countComplete: true },
    { ...named('b'), verdict: 'unsolvable', states: 2, countComplete: true },
    { ...named('c'), verdict: 'unknown', states: expect.any(Number), countComplete: false },
    { ...named('d'), verdict: 'unknown', reason: expect.stringContaining('no goal piece') },
  ])
})

test('--metric settles what a move is in a bare file', () => {
  expect(
    json('solve', 'list.txt', '--metric', 'step', '--goal', 'blank-first', '--kind', 'blocks').levels[0].moves,
  ).toBe(5)
})

test('check exits 1 on errors, and on warnings only when strict', () => {
  write('warns.puzzles', projectText([pack('p', [level('a', TWO_MOVES, { parMoves: 1 })])]))
  write(
    'fails.puzzles',
    projectText([pack('p', [level('a', WALLED_OFF)]), pack('q', [], { locked: true, starsToUnlock: 1 })]),
  )
  const statuses = [['list.txt', '--strict'], ['warns.puzzles'], ['warns.puzzles', '--strict'], ['fails.puzzles']].map(
    (args) => run('check', ...args).status,
  )
  expect(statuses).toEqual([0, 0, 1, 1])
  expect(json('check', 'fails.puzzles').problems).toEqual([
    { code: 'unsolvable', severity: 'error', pack: 'p', level: 'a', message: expect.any(String) },
    { code: 'gate-unreachable', severity: 'error', pack: 'q', message: expect.any(String) },
  ])
})

test('import creates a project and then adds to it, with fresh ids', () => {
  expect(json('import', 'list.txt', '--out', 'new/ゲーム.puzzles')).toMatchObject({
    created: true,
    packs: [{ name: 'list', levels: 2 }],
  })
  expect(json('import', 'list.txt', 'list.txt', '--out', 'new/ゲーム.puzzles')).toMatchObject({
    created: false,
    packs: [{ levels: 4 }],
  })
  const project = JSON.parse(read('new/ゲーム.puzzles'))
  expect(project).toMatchObject({ format: 1, id: expect.any(String), name: 'ゲーム' })
  expect(new Set(project.packs.flatMap((each) => each.levels.map(({ id }) => id))).size).toBe(6)
})

test.each([
  [['solve', 'missing.txt'], /^missing\.txt: It cannot be read, because there is no such file/],
  [['solve', '.'], /it is a folder/],
  [['open', 'bad.txt'], /^bad\.txt, line 2: This board has 35 cells/],
  [['import', 'list.txt', 'bad.txt', '--out', 'p.puzzles'], /^bad\.txt, line 2/],
  [['import', 'bad.txt', '--out', 'other.puzzles'], /^bad\.txt, line 2/],
  [['import', 'list.txt', '--out', 'bad.txt'], /^bad\.txt: This is not a Puzzlewright project/],
  [['import', 'list.txt', '--out', 'newer.puzzles'], /^newer\.puzzles, line 1: This project has format 9/],
  [['import', 'list.txt'], /--out/],
  [['solve', 'list.txt', '--metric', 'hop'], /slide, step, path/],
  [['dance'], /unknown command/],
])('%j exits 2 with one message and leaves the disk alone', (args, message) => {
  write('bad.txt', `${two}\n${four.slice(1)}`)
  write('p.puzzles', projectText([]))
  write('newer.puzzles', '{"format": 9}')
  const disk = () => readdirSync(folder).map((name) => [name, read(name)])
  const before = disk()
  const { status, stdout, stderr } = run(...args)
  expect([status, stdout, stderr.trim().split('\n')]).toEqual([2, '', [expect.stringMatching(message)]])
  expect(disk()).toEqual(before)
})

test.skipIf(process.platform === 'win32')('a write that the disk cuts short leaves the old project', () => {
  write('p.puzzles', projectText([]))
  write('long.txt', `${two}\n`.repeat(200))
  const limited = spawnSync(
    'sh',
    ['-c', 'ulimit -f 8; exec "$@"', 'sh', process.execPath, CLI, 'import', 'long.txt', '--out', 'p.puzzles'],
    { cwd: folder, encoding: 'utf8' },
  )
  expect(limited.status).not.toBe(0)
  expect([read('p.puzzles'), readdirSync(folder).length]).toEqual([projectText([]), 3])
})

test.skipIf(process.platform !== 'linux').each([
  ['is missing', undefined, /could not be downloaded/],
  [
    'is refused its sandbox',
    'echo "The SUID sandbox helper is not configured" >&2; exit 133',
    /could not start.*chmod 4755/s,
  ],
])('open serves the browser editor when Electron %s', async (_, script, message) => {
  mkdirSync(join(folder, 'dist'))
  if (script) {
    write('dist/electron', `#!/bin/sh\n${script}\n`)
    chmodSync(join(folder, 'dist/electron'), 0o755)
  }
  const env = {
    ...process.env,
    DISPLAY: ':0',
    ELECTRON_OVERRIDE_DIST_PATH: join(folder, 'dist'),
    PUZZLEWRIGHT_DATA: folder,
  }
  const editor = spawn(process.execPath, [CLI, 'open'], { cwd: folder, env })
  try {
    const [[complaint], [line]] = await Promise.all([
      once(editor.stderr, 'data'),
      once(createInterface(editor.stdout), 'line'),
    ])
    expect(String(complaint)).toMatch(message)
    expect(await (await fetch(/http\S+/.exec(line)[0])).text()).toContain('<title>Puzzlewright</title>')
  } finally {
    editor.kill()
  }
  expect(await once(editor, 'exit')).toEqual([null, 'SIGTERM'])
})

test('distribute deals to a team once it has started, leaves out late joiners, and deals to a solo player at once', () => {
  write('quest.json', QUEST)
  write(
    'roster.csv',
    `sessionId,joinedAt\r\nada,${START}\r\nlate,2026-01-24T13:19:25.205Z\r\nbo,2026-01-24T14:00:00+01:00\r\n`,
  )
  const distribute = (...args) => json('distribute', 'quest.json', '--object', 'fountain', ...args)
  const team = ['--team', 'ABC123', '--started-at', START]
  const expected = dealAsStored(
    ['jigsaw', 'cipher', 'riddle'],
    ['ada', 'bo'],
    `ABC123:${START}:fountain`,
    Date.parse(START),
  )
  expect(distribute(...team, '--players', 'ada, bo')).toMatchObject({
    ...expected,
    waiting: false,
    timeline_puzzle_ids: ['riddle'],
  })
  expect(distribute(...team, '--roster', 'roster.csv')).toMatchObject({ ...expected, late_joiners: ['late'] })
  expect(distribute('--team', 'ABC123', '--players', 'ada')).toMatchObject({
    selected_puzzle_ids: [],
    assignments: [],
    waiting: true,
  })
  expect(distribute('--solo', 's', '--now', START)).toMatchObject(
    dealAsStored(['jigsaw', 'cipher', 'riddle'], ['s'], 'solo:s:fountain', Date.parse(START)),
  )
})

test("distribute deals to one of the project's teams by its name", () => {
  const members = [
    { sessionId: 's1', name: 'Red' },
    { sessionId: 's2', name: 'Blue' },
  ]
  const levels = ['a', 'b'].map((id) => ({ ...keypad(id), linkedObjects: ['gate'] }))
  const teams = [{ id: 't', name: 'Gulls', code: 'G1', startedAt: START, members }]
  write('event.puzzles', projectText([pack('p', levels)], { objects: [{ id: 'gate' }], teams }))
  const call = ['distribute', 'event.puzzles', '--object', 'gate', '--team', 'Gulls']
  expect(json(...call)).toMatchObject(dealAsStored(['a', 'b'], ['s1', 's2'], `G1:${START}:gate`, Date.parse(START)))
  expect(run(...call).stdout).toMatch(/Red: [ab]\n {2}Blue: [ab]/)
})

test.each([
  ['distribute --object pond --solo s', 'quest.json: No object has the id "pond"'],
  ['distribute --object gate', 'Give --team'],
  ['distribute --object gate --team T', '--players or --roster'],
  ['distribute --object gate --team T --solo s', 'cannot be used with'],
  ['distribute --object gate --team T --players a,b,a', 'In entry 3, the id "a" is a duplicate of entry 1'],
  ['distribute --object gate --team T --players a --started-at 01/02/2026', 'is ambiguous'],
  ['distribute --object gate --team T --roster bad.csv', 'bad.csv, line 3: In row 3'],
  ['simulate --players 8-2', 'a range such as 2-8'],
  ['simulate --players 2 --games 1000001', 'from 1 to 1,000,000'],
  ['export --to quest --out quest.json', 'cannot be saved'],
])('%s exits 2, and says why', (call, message) => {
  write('quest.json', QUEST)
  write('bad.csv', `sessionId,joinedAt\na,${START}\nb,tomorrow\n`)
  expect(run(...call.split(' '), 'quest.json')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  })
  expect(read('quest.json')).toBe(QUEST)
})

test('simulate reports each team size, and the same again for the same seed', () => {
  write('quest.json', QUEST)
  const simulated = () => json('simulate', 'quest.json', '--players', '2-4', '--games', '500', '--seed', 'x')
  const { sizes } = simulated()
  expect(
    sizes.map(({ players, objects }) => [players, objects[0].id, objects[0].counts.length, objects[0].sharing]),
  ).toEqual([
    [2, 'fountain', 2, 0],
    [3, 'fountain', 3, 0],
    [4, 'fountain', 4, 2],
  ])
  expect(simulated().sizes).toEqual(sizes)
})

test('a quest that is imported and exported keeps every value', () => {
  write('quest.json', QUEST)
  expect(run('import', 'quest.json', '--out', 'p.puzzles').status).toBe(0)
  expect(json('export', 'p.puzzles', '--to', 'quest', '--out', 'new/folder')).toMatchObject({ levels: 4, drafts: 0 })
  expect(parseExactly(read('new/folder/quest.json'))).toEqual(parseExactly(QUEST))
  expect(json('solve', 'p.puzzles').levels.map(({ verdict }) => verdict)).toEqual([
    'unknown',
    'unknown',
    'unknown',
    'solved',
  ])
})

test('a web build carries only the chosen packs and their kinds, the same to the byte each time', () => {
  const packs = [
    pack('p', [level('a', TWO_MOVES), level('Unfinished', FOUR_MOVES, { draft: true })]),
    pack('q', [keypad('Door')], { locked: true, starsToUnlock: 3 }),
  ]
  write('p.puzzles', projectText(packs))
  const exported = (...args) => ({
    ...json('export', 'p.puzzles', '--to', 'web', '--out', 'web', ...args),
    page: read('web/index.html'),
  })
  const [blocks, keypads] = [exported('--packs', 'p'), exported('--packs', 'q')]
  const carries = ({ page }) =>
    ['Enter code', 'Drag the red piece', 'Light grid', 'Unfinished'].filter((text) => page.includes(text))
  expect([blocks, keypads, exported()].map(carries)).toEqual([
    ['Drag the red piece'],
    ['Enter code'],
    ['Enter code', 'Drag the red piece'],
  ])
  expect(exported('--packs', 'p').page).toBe(blocks.page)
  expect([blocks.notes, keypads.notes]).toEqual([
    [expect.stringContaining('"Unfinished"')],
    [expect.stringContaining('opens at 3 stars')],
  ])
  expect(run('export', 'p.puzzles', '--to', 'web', '--out', 'web', '--packs', 'x')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('No pack has the id "x"'),
  })
})

test('a new version of a word list refits its wheels, and one that changes nothing for them leaves them alone', () => {
  const board = { list: 'mots', letters: 'MAISON', minLength: 3, required: ['MAISON', 'MAIN'], bonus: [] }
  write('p.puzzles', projectText([pack('p', [{ id: 'w', name: 'Roue', kind: 'wordWheel', board }])]))
  const importing = (words) => {
    write('mots.txt', words.replaceAll(' ', '\n'))
    const { notes } = json('import', 'mots.txt', '--words', 'fr', '--out', 'p.puzzles')
    return { notes, board: JSON.parse(read('p.puzzles')).packs[0].levels[0].board }
  }
  // The list is missing at first, and the designer had left AMI out.
  expect(importing('maison main ami')).toEqual({ notes: [], board })
  expect(importing('maison main ami chat')).toEqual({ notes: [], board })
  expect(importing('mois maison ami')).toMatchObject({
    notes: ['In "Roue": Removed 1 word: MAIN. The wheel now requires 2 words.'],
    board: { required: ['MOIS', 'MAISON'] },
  })
})

test('check fails with a solution that skips what a level teaches, and solve lists every mechanic', () => {
  const levels = [
    gridLevel('rink', 'own', ['PIIG', '....'], {}, { teaches: 'Ice' }),
    gridLevel('vault', 'own', ['KP.DG'], {}, { teaches: 'Key and door' }),
  ]
  const ruleSets = [{ id: 'own', name: 'Own', source: MECHANICS_SOURCE.split('\n') }]
  write('p.puzzles', projectText([pack('p', levels)], { ruleSets }))
  expect(run('check', 'p.puzzles')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(
      /rink: This level teaches Ice.* Moves: drrur \[mechanic-skipped]\n.*1 error, 0 warnings/,
    ),
  })
  const [{ solution }] = json('check', 'p.puzzles').problems
  expect(json('replay', 'p.puzzles', '--level', 'rink', '--moves', JSON.stringify(solution)).status).toBe('won')
  expect(json('solve', 'p.puzzles').levels.map(({ mechanics }) => mechanics)).toEqual([
    [{ name: 'Ice', use: 'skippable', moves: 5, solution, letters: 'drrur' }],
    [{ name: 'Key and door', use: 'needed' }],
  ])
  expect(json('export', 'p.puzzles', '--to', 'json', '--out', 'out').stopped).toBe(true)
})
