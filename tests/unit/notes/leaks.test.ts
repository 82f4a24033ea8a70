// Nothing that is for the editor only may reach an export. Every target of the command line is tried.
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync, inflateRawSync, unzipSync } from 'node:zlib'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { resultsOf } from '@/core/campaign/profile'
import { unlessThrown } from '@/core/text/input-error'
import { exportProject } from '../../../electron/cli/export'
import { saved } from '../../support/campaign'
import { fromRoot } from '../../support/exports'
import { keypad, pack, temporaryFolder } from '../../support/fixtures'
import { CLI } from '../../support/hosts'
import { playerOf } from '../../support/playing'

const MARKER = 'zqmarker'
const folder = temporaryFolder()
afterAll(() => rmSync(folder, { recursive: true }))

const run = (side, ...args) => execFileSync(process.execPath, [CLI, ...args], { cwd: join(folder, side) })

/** Starting the command line is most of an export's time, so only a web build, which needs the built kit, does so. */
async function runExport(side, out, { to, ...options }) {
  if (to === 'web') return run(side, 'export', 'game.puzzles', '--to', to, '--for', options.for, '--out', out)
  const { env } = process
  const { write } = process.stdout
  // The solver's other threads exist only in the build.
  process.env = { ...env, PUZZLEWRIGHT_THREADS: '1' }
  process.stdout.write = () => true
  try {
    return await exportProject(join(folder, side, 'game.puzzles'), { to, ...options, out, force: true })
  } finally {
    process.stdout.write = write
    process.env = env
  }
}

/** No export treats annotations by kind. These take every path of the exports, and are quick to prove. */
const KINDS = ['blocks', 'sequence', 'riddle', 'grid']

/** The sample's first level of each of those kinds, and a puzzle that came from a quest. */
function plainProject() {
  const sample = JSON.parse(readFileSync(fromRoot('resources/sample.puzzles'), 'utf8'))
  const all = sample.packs.flatMap(({ levels }) => levels)
  const isFirst = (level) => KINDS.includes(level.kind) && all.find(({ kind }) => kind === level.kind) === level
  const packs = sample.packs.map((pack) => ({ ...pack, levels: pack.levels.filter(isFirst) }))
  const quest = { id: 'well', name: 'Well', interaction_data: { type: 'riddle' } }
  packs[0].levels.push({ id: 'well', name: 'Well', kind: 'quest', board: { type: 'riddle' }, quest })
  return { ...sample, packs }
}

function marked(project) {
  const remark = (id) => ({ id: `${MARKER}-${id}`, author: `${MARKER} author`, time: MARKER, text: `${MARKER} text` })
  const notes = [
    { ...remark('note'), cell: { x: 0, y: 0 }, replies: [remark('reply')] },
    { ...remark('resolved'), resolved: true },
  ]
  const editorOnly = [
    { name: `${MARKER} text`, type: 'text', default: `${MARKER} default` },
    { name: `${MARKER} choice`, type: 'choice', choices: [`${MARKER} one`, `${MARKER} two`] },
    { name: `${MARKER} number`, type: 'number' },
    { name: `${MARKER} switch`, type: 'switch' },
  ].map((property) => ({ ...property, editorOnly: true }))
  const values = { text: MARKER, choice: `${MARKER} two`, number: 7, switch: true, undeclared: MARKER }
  const properties = Object.fromEntries(Object.entries(values).map(([name, value]) => [`${MARKER} ${name}`, value]))
  const players = { name: MARKER, members: [{ sessionId: `${MARKER} id`, name: `${MARKER} player` }] }
  const markLevel = (level) => ({
    ...level,
    notes,
    // Where a studio's own older key is kept.
    own_notes: MARKER,
    status: 'review',
    analytics: { [`${MARKER} measure`]: 1 },
    properties: { ...level.properties, ...properties },
  })
  return {
    ...project,
    team: { ...players, code: 'A' },
    teams: [{ ...players, id: 'b', code: 'B' }],
    levelProperties: [...project.levelProperties, ...editorOnly],
    packs: project.packs.map((pack) => ({ ...pack, notes, levels: pack.levels.map(markLevel) })),
  }
}

beforeAll(() => {
  for (const [side, project] of Object.entries({ plain: plainProject(), marked: marked(plainProject()) })) {
    mkdirSync(join(folder, side))
    writeFileSync(join(folder, side, 'game.puzzles'), JSON.stringify(project))
  }
  writeFileSync(join(folder, 'all.liquid'), '---\nfile: all.txt\n---\n{{ project | json }}{{ levels | json }}')
  run('marked', 'release', 'game.puzzles', '--name', `${MARKER} release`)
}, 60_000)

/** Looks in the bytes, and in whatever they hold in base64 or compressed. */
function holdsMarker(bytes) {
  const text = bytes.toString('latin1')
  if (text.replaceAll('\0', '').toLowerCase().includes(MARKER)) return true
  const unpacked = [unzipSync, inflateRawSync].flatMap((unpack) => unlessThrown(() => unpack(bytes)) ?? [])
  const decoded = (text.match(/[\w+/-]{40,}/g) ?? []).map((run) => Buffer.from(run, 'base64'))
  return [...unpacked, ...decoded].some(holdsMarker)
}

test('the search sees through base64 and compression', () => {
  const packed = gzipSync(`A remark with ${MARKER} in the middle of it`).toString('base64')
  expect([`url("data:;base64,${packed}")`, 'Nothing'].map((text) => holdsMarker(Buffer.from(text)))).toEqual([
    true,
    false,
  ])
})

let exports = 0

async function exported(side, options) {
  const out = join(folder, side, `out-${exports++}`)
  await runExport(side, out, options)
  const at = (path) => join(out, path)
  const paths = readdirSync(at(''), { recursive: true }).filter((path) => statSync(at(path)).isFile())
  return new Map(paths.sort().map((path) => [path, readFileSync(at(path))]))
}

const refusal = spawnSync(process.execPath, [CLI, 'export', 'game.puzzles', '--to', '?'], { encoding: 'utf8' }).stderr
const TARGETS = /Allowed choices are (.+)\./.exec(refusal)[1].split(', ')
const OPTIONS = {
  json: [{ testCases: true }],
  unity: [{ testCases: true }],
  web: [{ for: 'testers' }, { for: 'publisher' }],
  texts: ['po', 'csv'].map((format) => ({ language: 'de', format })),
  template: [{ template: join(folder, 'all.liquid') }],
}
const SHIPPING = TARGETS.filter((to) => to !== 'table').flatMap((to) =>
  (OPTIONS[to] ?? [{}]).map((options) => [[to, options.for ?? options.format].join(' ').trim(), { to, ...options }]),
)

test("the targets are the command line's own", () => {
  expect(TARGETS).toEqual(expect.arrayContaining(['json', 'unity', 'unreal', 'quest', 'web', 'table']))
})

test.each(SHIPPING)(
  '%s holds no marker, and is the same as with nothing marked',
  async (_, options) => {
    const [files, plain] = [await exported('marked', options), await exported('plain', options)]
    expect(files.size).toBeGreaterThan(1)
    expect(
      [...files].filter(([path, bytes]) => path.includes(MARKER) || holdsMarker(bytes)).map(([path]) => path),
    ).toEqual([])
    // This also covers what can hold no marker, such as a status or a number. The folder's record names the folder.
    const differing = [...files].filter(([path, bytes]) => !path.startsWith('.') && !plain.get(path)?.equals(bytes))
    expect(differing.map(([path]) => path)).toEqual([])
  },
  60_000,
)

test('the level table, which is for editing, holds editor-only properties and no note', async () => {
  const table = (await exported('marked', { to: 'table' })).get('levels.csv').toString()
  expect(table).toContain(`${MARKER} two`)
  expect(table).not.toMatch(new RegExp(`${MARKER}(-| author)`))
  expect(table.split(`${MARKER} text`)).toHaveLength(2)
})

test("a tester's results hold no marker", () => {
  const { packs, levelProperties } = marked({ levelProperties: [], packs: [pack('p', [keypad('Door')])] })
  const results = resultsOf(saved(playerOf(packs[0].levels, { levelProperties }).solve()), 'game')
  expect([results.runs.length, holdsMarker(Buffer.from(JSON.stringify(results)))]).toEqual([1, false])
})
