import { realpathSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { deflateSync } from 'node:zlib'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createProject } from '@/core/project/create'
import { allLevels } from '@/core/project/lookup'
import { gameOf } from '@/kinds/grid/rule-set'
import { readCompanions } from '../../../electron/files/companions'
import { confineTo } from '../../../electron/serve/folder'
import { png } from '../../support/images'
import { cellarTileset, SHEET, studioMap, tileLayer } from '../../support/studio-maps'
import { folderWith, importMaps, rowsOf } from '../../support/tiled'

const EMPTY = createProject('new', 'New', [])
const KNOWN = cellarTileset('Floor', 'Player', 'crate', 'Target')
const cellar = (files, tileset = KNOWN) => folderWith({ 'cellar.tsj': tileset, 'cellar.png': SHEET, ...files })
const one = (map, tileset, name = 'a.tmj') => importMaps(EMPTY, cellar({ [name]: map }, tileset), name)
const rows = ({ project }) => allLevels(project).flatMap((level) => rowsOf(project, level))
const tmx = (body) =>
  `<?xml version="1.0"?>\n<map orientation="orthogonal" width="3" height="1" tilewidth="4" tileheight="4"><tileset firstgid="1" source="cellar.tsj"/>${body}</map>`

test('tiles are matched to a rule set by class, type or name, across tilesets', async () => {
  const collection = { firstgid: 5, name: 'Loose', tiles: [{ id: 7, image: 'art/Target.png' }] }
  const tiles = [
    { id: 0, type: 'floor' },
    { id: 1, class: 'Player' },
    { id: 2, properties: [{ name: 'name', type: 'string', value: 'crate' }] },
  ]
  const map = studioMap([tileLayer([1, 1, 1]), tileLayer([2, 3, 12])], {
    tilesets: [{ firstgid: 1, source: 'cellar.tsj' }, collection],
    properties: [{ name: 'parMoves', type: 'int', value: 1 }],
  })
  const result = await one(map, { ...KNOWN, tiles })
  expect([rows(result), result.notes, result.project.ruleSets]).toEqual([['Player Crate Target'], [], []])
  expect(allLevels(result.project)).toMatchObject([{ name: 'a', parMoves: 1, board: { ruleSet: 'sokoban' } }])
})

test('XML tiles, offsets, hidden layers and objects are read, and the rest is named', async () => {
  const layers = `<group visible="0" offsetx="4"><layer name="Shifted"><data><tile gid="3"/><tile/><tile gid="3"/></data></layer></group>
    <imagelayer name="Sky"/>
    <objectgroup><object type="Player" x="1" y="1"/><object name="Zone" width="40" height="4"/><object name="Exit" x="9"/>
    <object gid="4" x="12" y="0" width="4" height="4" rotation="180"/></objectgroup>`
  const result = await one(tmx(layers), KNOWN, 'a.tmx')
  expect(rows(result)).toEqual(['Player Crate Target'])
  for (const said of ['"Sky"', '"Shifted"', '"Zone"', 'outside the map: 1 tile', 'no such object: "Exit"'])
    expect(result.notes.join('\n')).toContain(said)
})

test('of two objects of one layer in a cell, the upper stays', async () => {
  const result = await one(studioMap([tileLayer([3, 3, 4]), tileLayer([2, 0, 0])]))
  expect([rows(result), result.notes]).toEqual([
    ['Player Crate Target'],
    [expect.stringContaining('Crate under Player')],
  ])
})

test('a rule set that knows most of the tiles is copied, and gets the rest', async () => {
  const map = studioMap([tileLayer([1, 1, 1]), tileLayer([2, 3, 4])])
  const result = await one(map, cellarTileset('Moss', 'Player', 'Crate', 'Target'))
  expect(rows(result)).toEqual(['Moss+Player Moss+Crate Moss+Target'])
  expect(gameOf(result.project.ruleSets[0])).toMatchObject({ mistakes: [], goals: [{ type: 'all' }] })
})

test('maps of unknown tiles make one pack and one rule set, which later maps and renamed objects keep to', async () => {
  const maps = { 'm10.tmj': [2, 1, 1], 'm2.tmj': [1, 2, 3], 'other/m2.tmj': [4, 2, 1] }
  const tilesets = (name) => [{ firstgid: 1, source: name.includes('/') ? '..\\cellar.tsj' : 'C:/art/cellar.tsj' }]
  const files = Object.entries(maps).map(([name, data]) => [
    name,
    studioMap([tileLayer(data)], { tilesets: tilesets(name) }),
  ])
  const folder = cellar(Object.fromEntries(files), cellarTileset())
  const first = await importMaps(EMPTY, folder, 'm10.tmj', 'cellar.tsj', 'm2.tmj')
  expect(first.packs).toMatchObject([{ name: 'Cellar', levels: [{ name: 'm2' }, { name: 'm10' }] }])
  expect(first.project.ruleSets.map((ruleSet) => gameOf(ruleSet).mistakes)).toEqual([[]])
  expect((await importMaps(first.project, folder, 'm2.tmj', 'm10.tmj')).project).toBe(first.project)

  const renamed = JSON.parse(JSON.stringify(first.project).replaceAll('Cellar1', 'Wall').replaceAll('cellar1', 'wall'))
  const later = await importMaps(renamed, folder, 'other/m2.tmj')
  expect(rows(later)).toEqual(['Cellar0 Wall Cellar2', 'Wall Cellar0 Cellar0', 'Cellar3 Wall Cellar0'])
  expect(later.project.ruleSets).toHaveLength(1)
})

test('a tile that is given the class Player later becomes the player, with its art', async () => {
  const folder = cellar({ 'a.tmj': studioMap([tileLayer([1, 2, 1])]) }, cellarTileset())
  const first = await importMaps(EMPTY, folder, 'a.tmj')
  expect(first.notes).toEqual([expect.stringContaining('give one the class Player')])
  const later = await importMaps(
    first.project,
    folderWith({ 'cellar.tsj': cellarTileset('', 'Player') }, folder),
    'a.tmj',
  )
  expect(rows(later)).toEqual(['Cellar0 Player Cellar0'])
  expect(later.project.skin['grid/cellar/player']).toEqual(first.project.skin['grid/cellar/cellar1'])
})

test('a missing image is named, and its tiles still arrive', async () => {
  const result = await one(studioMap([tileLayer([1, 2, 1])]), { ...cellarTileset(), image: 'art/gone.png' })
  expect([rows(result), result.notes[1]]).toEqual([
    ['Cellar0 Cellar1 Cellar0'],
    expect.stringContaining('art/gone.png'),
  ])
})

const packed = (compression, bytes) =>
  studioMap([tileLayer(bytes.toString('base64'), { encoding: 'base64', compression })])
const far = [0, 9000].map((x) => ({ x, y: 0, width: 1, height: 1, data: [2] }))

test.each([
  ['isometric. Only an orthogonal', studioMap([], { orientation: 'isometric' })],
  ['100,000 × 1 tiles', studioMap([], { width: 1e5 })],
  ['9,001 × 1 tiles', studioMap([{ type: 'tilelayer', chunks: far }], { infinite: true })],
  ['at most 2,097,152 cells', studioMap([tileLayer([], { width: 1e6, height: 1e6 })])],
  ['does not hold 3 × 1 tiles', packed('zlib', deflateSync(Buffer.alloc(2 ** 25)))],
  ['does not hold 3 × 1 tiles', studioMap([tileLayer([1, 'x', 1])])],
  ['Zstandard', packed('zstd', Buffer.alloc(9))],
  ['number 9, which none of its tilesets has', studioMap([tileLayer([1, 9, 1])])],
  [
    'tileset gone.tsx cannot be used',
    studioMap([tileLayer([1, 1, 1])], { tilesets: [{ firstgid: 1, source: 'gone.tsx' }] }),
  ],
  ['"width" is missing or damaged', studioMap([], { width: 'wide' })],
  ['line 2: This XML is damaged', tmx('<layer>')],
  ['This is a Tiled tileset', KNOWN],
])('a map is refused: %s', async (message, map) => {
  await expect(one(map)).rejects.toThrow(message)
})

test("a downloaded map cannot take the user's pictures, and art from another folder is named", async () => {
  const drawnWith = (tileset) => studioMap([tileLayer([1, 2, 1])], { tilesets: [{ firstgid: 1, ...tileset }] })
  const showing = (image) => ({ ...cellarTileset(), image })
  const home = folderWith({
    'Pictures/mine.png': SHEET,
    'Downloads/embedded.tmj': drawnWith(showing('../Pictures/mine.png')),
    'Downloads/linked.tmj': drawnWith(showing('link/mine.png')),
    'Downloads/external.tmj': drawnWith({ source: 'a.tsj' }),
    'Downloads/a.tsj': showing('../Pictures/mine.png'),
    'Maps/own.tmj': drawnWith({ source: '../Game/tilesets/a.tsj' }),
    'Game/tilesets/a.tsj': showing('../art/cellar.png'),
    'Game/art/cellar.png': SHEET,
  })
  symlinkSync(join(home, 'Pictures'), join(home, 'Downloads/link'), 'junction')
  for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, home)
  onTestFinished(vi.unstubAllEnvs)
  for (const name of ['embedded', 'linked', 'external']) {
    const { project, notes } = await importMaps(EMPTY, home, `Downloads/${name}.tmj`)
    expect([project.images, notes[1]]).toEqual([[], expect.stringContaining('mine.png cannot be used. It is too far')])
  }
  const { project, notes } = await importMaps(EMPTY, home, 'Maps/own.tmj')
  expect([project.images.length, notes[1]]).toEqual([
    2,
    expect.stringMatching(/outside the map's folder: .*cellar.png/),
  ])
})

test("a host hands on only tilesets and images, and in a browser only its folder's", async () => {
  const sources = ['../cellar.tsj', 'diary.json', 'diary.txt'].map((source, at) => ({ firstgid: 1 + 4 * at, source }))
  const embedded = ['fake.png', 'real.png'].map((image, at) => ({ ...KNOWN, firstgid: 20 + 4 * at, image }))
  const text = JSON.stringify(studioMap([], { tilesets: [...sources, ...embedded] }))
  const files = {
    'in/diary.json': { dear: 1 },
    'in/diary.txt': KNOWN,
    'in/fake.png': 'Dear diary',
    'in/real.png': png(1, 1),
  }
  const root = join(realpathSync(cellar(files)), 'in')
  const given = async (admit) =>
    (await readCompanions({ path: join(root, 'a.tmj'), text }, admit)).files.flatMap(({ path, base64 }) =>
      base64 ? path : [],
    )
  expect(await given()).toEqual(['../cellar.tsj', 'real.png', '../cellar.png'])
  expect(await given(confineTo(root).resolveCompanion)).toEqual(['real.png'])
})
