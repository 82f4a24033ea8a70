import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { deflateSync, gzipSync } from 'node:zlib'
import { decode } from 'fast-png'
import { describe, expect, test } from 'vitest'
import { createProject } from '@/core/project/create'
import { allLevels } from '@/core/project/lookup'
import { gridLevel, gridProject, OWN_SOURCE } from '../../support/grid-project'
import { png, urlOf } from '../../support/images'
import { cellarTileset, SHEET, studioMap, TILE_COLOURS, tileLayer } from '../../support/studio-maps'
import { editMap, exportMaps, folderWith, importMaps, rowsOf, runTiled } from '../../support/tiled'
import { hasTool } from '../../support/tools'

process.env.QT_QPA_PLATFORM = 'offscreen'

const NAME = '<Tide> & "co" $& 潮 🌊'
const PROJECT = {
  ...gridProject(
    [
      gridLevel('quay', 'sokoban', ['#P*O', '.@.#'], { seed: 7 }, { name: NAME, parMoves: 'auto', parTime: 1.5 }),
      gridLevel('yard', 'own', ['PC.G', '.1..'], { legend: { 1: ['Grass'] } }, { properties: { story: 'One\nTwo' } }),
    ],
    { own: OWN_SOURCE },
  ),
  levelProperties: [
    { name: 'story', type: 'text', choices: [] },
    { name: 'boss', type: 'switch', choices: [] },
    { name: 'coins', type: 'number', choices: [], default: 0.1 },
  ],
}
const EMPTY = createProject('new', 'New', [])

/** The colour at a point of the picture, which is counted in cells. */
function render(folder, name, columns) {
  runTiled(folder, 'tmxrasterizer', name, 'out.png')
  const { width, data, channels } = decode(readFileSync(join(folder, 'out.png')))
  return (x, y) => {
    const [across, down] = [x, y].map((at) => Math.floor((at * width) / columns))
    const at = (down * width + across) * channels
    return `#${Buffer.from(data.subarray(at, at + 3)).toString('hex')}`
  }
}

describe.skipIf(!hasTool('tmxrasterizer'))('Tiled itself', () => {
  test('renders each pixel of each cell', () => {
    const colourAt = render(exportMaps(PROJECT), 'quay.tmj', 4)
    const signs = { '#2b3040': '.', '#6b7390': 'W', '#565c73': 'w', '#f2d3b0': 'P', '#5aa9e6': 'p', '#2f5f8f': 'l' }
    Object.assign(signs, { '#d9893d': 'C', '#a85f22': 'c', '#f5c05a': 'T' })
    const row = (y) =>
      Array.from({ length: 20 }, (_, x) => signs[colourAt((x + 0.5) / 5, (y + 0.5) / 5)] ?? '?').join('')
    expect(Array.from({ length: 10 }, (_, y) => row(y))).toEqual([
      'WWWwW.PPP.CCCCC.....',
      'wwwww.PPP.CcccC.TTT.',
      'WwWWWpppppCc.cC.T.T.',
      'wwwww.ppp.CcccC.TTT.',
      'WWWwW.l.l.CCCCC.....',
      '.....CCCCC.....WWWwW',
      '.....CcccC.....wwwww',
      '.....Cc.cC.....WwWWW',
      '.....CcccC.....wwwww',
      '.....CCCCC.....WWWwW',
    ])
  })

  test("renders a skin's image, whole and in the middle, over its colour", () => {
    const data = urlOf(png(8, 4, (x) => (x < 4 ? [255, 0, 0, 255] : [0, 0, 255, 255])))
    const skin = {
      'grid/sokoban/wall': { image: 'flag', colour: '#00ff00' },
      'grid/sokoban/target': { colour: '#ffffff' },
    }
    const colourAt = render(
      exportMaps({ ...PROJECT, skin, images: [{ id: 'flag', name: 'Flag', data }] }),
      'quay.tmj',
      4,
    )
    const points = [colourAt(0.2, 0.5), colourAt(0.8, 0.5), colourAt(0.5, 0.1), colourAt(3.3, 0.3)]
    expect(points).toEqual(['#ff0000', '#0000ff', '#00ff00', '#ffffff'])
  })

  test.each([
    ['tmx', 'tmx'],
    ['json', 'json'],
    ['tmx', 'tmx', '', (bytes) => bytes],
    ['tmx', 'tmx', 'zlib', deflateSync],
    ['json', 'tmj', 'gzip', gzipSync],
  ])(
    'saves an export as %s (.%s, %s), which changes nothing and comes whole into a new project',
    async (format, extension, compression, pack) => {
      const folder = exportMaps(PROJECT)
      folderWith({ 'saved/.keep': '' }, folder)
      const names = ['quay', 'yard'].map((id) => {
        if (pack)
          editMap(folder, `${id}.tmj`, ({ layers }) => {
            for (const layer of layers) {
              const data = pack(Buffer.from(Uint32Array.from(layer.data).buffer)).toString('base64')
              Object.assign(layer, { encoding: 'base64', compression, data })
            }
          })
        const saved = `saved/${id}.${extension}`
        runTiled(folder, 'tiled', '--export-map', format, ...(pack ? [] : ['--embed-tilesets']), `${id}.tmj`, saved)
        expect(readFileSync(join(folder, saved), 'utf8')).toContain('tiledversion')
        if (pack) expect(readFileSync(join(folder, saved), 'utf8')).toContain(compression || 'base64')
        return saved
      })
      const same = await importMaps(PROJECT, folder, ...names)
      expect([same.project === PROJECT, same.notes]).toEqual([true, []])

      const { project } = await importMaps(EMPTY, folder, ...names)
      const essence = (each) =>
        allLevels(each).map((level) => [level.id, level.name, level.parTime, level.board.seed, rowsOf(each, level)])
      expect(essence(project)).toEqual(essence(PROJECT))
      expect(project.ruleSets).toEqual(PROJECT.ruleSets)
      expect(allLevels(project)[1].properties).toEqual({ story: 'One\nTwo', coins: 0.1 })
    },
  )

  test("saves a studio's own infinite map and its tileset as XML, and they import with their art", async () => {
    const chunk = (data) => ({ chunks: [{ x: -2, y: 15, width: 3, height: 2, data }], data: undefined })
    const hero = { id: 1, gid: 3, x: -4, y: 64, width: 4, height: 4, visible: true }
    const layers = [
      tileLayer([], chunk([1, 1, 1, 1, 1, 1])),
      { type: 'group', name: 'Things', visible: true, layers: [tileLayer([], chunk([2, 0, 0, 0, 0, 0x80000004]))] },
      { type: 'objectgroup', name: 'People', visible: true, objects: [hero] },
    ]
    const folder = folderWith({
      'art/cellar.png': SHEET,
      'art/cellar.tsj': cellarTileset('', 'stone wall', 'Player'),
      'maps/draft.tmj': studioMap(layers, { infinite: true, tilesets: [{ firstgid: 1, source: '../art/cellar.tsx' }] }),
    })
    runTiled(folder, 'tiled', '--export-tileset', 'tsx', join(folder, 'art/cellar.tsj'), join(folder, 'art/cellar.tsx'))
    runTiled(folder, 'tiled', '--export-map', 'tmx', 'maps/draft.tmj', 'maps/vault.tmx')
    const { project, notes } = await importMaps(EMPTY, folder, 'maps/vault.tmx')
    expect(rowsOf(project, allLevels(project)[0])).toEqual([
      'Cellar0+StoneWall Cellar0+Player Cellar0',
      'Cellar0 Cellar0 Cellar0+Cellar3',
    ])
    expect(notes).toEqual([
      expect.stringContaining('new rule set "Cellar"'),
      expect.stringContaining('../art/cellar.png'),
      expect.stringContaining('1 flipped'),
    ])
    const artOf = (name) => {
      const { data } = project.images.find(({ id }) => id === project.skin[`grid/cellar/${name}`].image)
      return [...decode(Buffer.from(data.split(',')[1], 'base64')).data]
    }
    expect(['cellar0', 'stonewall', 'player', 'cellar3'].map(artOf)).toEqual(
      TILE_COLOURS.map((colour) => Array(16).fill(colour).flat()),
    )
  })
})
