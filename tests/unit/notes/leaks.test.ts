// Nothing that is for the editor only may reach an export. Every target of the command line is tried.
import { execFile, spawnSync } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { gzipSync, inflateRawSync, unzipSync } from 'node:zlib'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { resultsOf } from '@/core/campaign/profile'
import { unlessThrown } from '@/core/text/input-error'
import { saved } from '../../support/campaign'
import { fromRoot } from '../../support/exports'
import { keypad, pack, temporaryFolder } from '../../support/fixtures'
import { CLI } from '../../support/hosts'
import { playerOf } from '../../support/playing'

const MARKER = 'zqmarker'
const folder = temporaryFolder()
afterAll(() => rmSync(folder, { recursive: true }))

/** Starting up is most of an export's time, so the compiled code is kept. It rejects unless the status is 0. */
const env = { ...process.env, NODE_COMPILE_CACHE: join(folder, 'compiled') }
const run = (side, ...args) => promisify(execFile)(process.execPath, [CLI, ...args], { cwd: join(folder, side), env })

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
    levelProperties: [...project.levelProperties, ...editorOnly],
    packs: project.packs.map((pack) => ({ ...pack, notes, levels: pack.levels.map(markLevel) })),
  }
}

beforeAll(async () => {
  for (const [side, project] of Object.entries({ plain: plainProject(), marked: marked(plainProject()) })) {
    mkdirSync(join(folder, side))
    writeFileSync(join(folder, side, 'game.puzzles'), JSON.stringify(project))
    writeFileSync(join(folder, side, 'all.liquid'), '---\nfile: all.txt\n---\n{{ project | json }}{{ levels | json }}')
  }
  await run('marked', 'release', 'game.puzzles', '--name', `${MARKER} release`)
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

async function exported(side, flags) {
  const out = `out-${exports++}`
  await run(side, 'export', 'game.puzzles', '--out', out, '--force', ...flags.split(' '))
  const at = (path) => join(folder, side, out, path)
  const paths = readdirSync(at(''), { recursive: true }).filter((path) => statSync(at(path)).isFile())
  return new Map(paths.sort().map((path) => [path, readFileSync(at(path))]))
}

const refusal = spawnSync(process.execPath, [CLI, 'export', 'game.puzzles', '--to', '?'], { encoding: 'utf8' }).stderr
const TARGETS = /Allowed choices are (.+)\./.exec(refusal)[1].split(', ')
const FLAGS = {
  json: ['--test-cases'],
  unity: ['--test-cases'],
  web: ['--for testers', '--for publisher'],
  texts: ['--language de --format po', '--language de --format csv'],
  template: ['--template all.liquid'],
}
const SHIPPING = TARGETS.filter((target) => target !== 'table').flatMap(
  (target) => FLAGS[target]?.map((flags) => `--to ${target} ${flags}`) ?? `--to ${target}`,
)

test("the targets are the command line's own", () => {
  expect(TARGETS).toEqual(expect.arrayContaining(['json', 'unity', 'unreal', 'quest', 'web', 'table']))
})

test.each(SHIPPING)(
  '%s holds no marker, and is the same as with nothing marked',
  async (flags) => {
    const [files, plain] = await Promise.all(['marked', 'plain'].map((side) => exported(side, flags)))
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
  const table = (await exported('marked', '--to table')).get('levels.csv').toString()
  expect(table).toContain(`${MARKER} two`)
  expect(table).not.toMatch(new RegExp(`${MARKER}(-| author)`))
  expect(table.split(`${MARKER} text`)).toHaveLength(2)
})

test("a tester's results hold no marker", () => {
  const { packs, levelProperties } = marked({ levelProperties: [], packs: [pack('p', [keypad('Door')])] })
  const results = resultsOf(saved(playerOf(packs[0].levels, { levelProperties }).solve()), 'game')
  expect([results.runs.length, holdsMarker(Buffer.from(JSON.stringify(results)))]).toEqual([1, false])
})
