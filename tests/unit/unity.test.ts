import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { starsFor } from '@/core/play/stars'
import { changeLevelId } from '@/core/project/edits'
import { bindKinds } from '@/core/resources/bind'
import { kinds } from '@/kinds/rules'
import { bundle, fromRoot, projectOf, sample, textOf, writeBundle } from '../support/exports'
import { keypad, level, pack, TWO_MOVES, temporaryFolder } from '../support/fixtures'
import { GRID_PROJECT } from '../support/grid-project'
import { image } from '../support/images'
import { house, translateAll } from '../support/languages'
import { prepareLevels } from '../support/resources'
import { hasTool } from '../support/tools'

const CASES_FILE = fromRoot('tests/engines/star-cases.txt')
const CASES = readFileSync(CASES_FILE, 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split(' ').map(Number))
const ICON = `data:image/png;base64,${readFileSync(fromRoot('resources/icon.png'), 'base64')}`

test('our star calculator passes the table', () => {
  expect(CASES.map(([moves, seconds, ...taken]) => starsFor({ moves, seconds }, ...taken))).toEqual(
    CASES.map((row) => row[4]),
  )
})

test('a pack file holds nothing that JsonUtility cannot read', () => {
  const check = (value) => {
    expect(value).not.toBeNull()
    if (Array.isArray(value)) expect(value.some(Array.isArray)).toBe(false)
    if (typeof value === 'object') Object.values(value).forEach(check)
  }
  const files = bundle('unity', sample()).files.filter(({ path }) => path.endsWith('.puzzlepack'))
  expect(files).toHaveLength(sample().packs.length)
  for (const { text } of files) check(JSON.parse(text))
})

test('the words that a level needs go out as text, with their terms', () => {
  const exported = bundle('unity', projectOf([pack('P', [level('Word', { answer: 'SEA' }, { kind: 'wordGuess' })])]))
  expect(textOf(exported, 'english.words.txt')).toMatch(/^([A-Z]{3}\n){500,}$/)
  expect(textOf(exported, 'english.licence.txt')).toContain('Kevin Atkinson')
})

test('a word list in any script keeps its id as its file name', async () => {
  const wordLists = [{ id: 'русский', name: 'Русский', everyday: ['море якорь'] }]
  const project = projectOf([pack('P', [level('Word', { answer: 'МОРЕ', list: 'русский' }, { kind: 'wordGuess' })])], {
    wordLists,
  })
  const prepared = await prepareLevels(project.packs[0].levels, project)
  expect(textOf(bundle('unity', project, prepared), 'русский.words.txt')).toBe('МОРЕ\n')
})

test('a pack file is named by its id, safely and apart from every other', () => {
  const ids = ['docks', 'Docks', '../up', 'con', '日本', '中国', '.hidden']
  const names = bundle('unity', projectOf(ids.map((id) => pack(id, [keypad(id)])))).files.map(({ path }) =>
    path.toLowerCase(),
  )
  expect(names[0]).toBe('docks.puzzlepack')
  expect(new Set(names).size).toBe(ids.length)
  for (const name of names) expect(name).toMatch(/^(?!con\.)\w[\w-]*\.puzzlepack$/)
})

test('every file of the package has a meta file with a guid of its own', () => {
  const { files } = bundle('unity-package', sample())
  const metas = files.filter(({ path }) => path.endsWith('.meta'))
  for (const { path } of files.filter((file) => !metas.includes(file)))
    expect(metas.map((meta) => meta.path)).toContain(`${path}.meta`)
  expect(new Set(metas.map(({ text }) => /guid: (\w{32})/.exec(text)[1])).size).toBe(metas.length)
})

describe.skipIf(!hasTool('dotnet'))('the package, compiled as C# 9 against stubs', () => {
  let folder
  const dotnet = (...args) => execFileSync('dotnet', args, { cwd: folder, encoding: 'utf8' })
  const run = (...args) => JSON.parse(dotnet('Harness.dll', ...args))

  beforeAll(() => {
    folder = temporaryFolder()
    const [, sdk, sdks] = /(\S+) \[(.*)\]\s*$/.exec(dotnet('--list-sdks'))
    const packs = join(sdks, '../packs/Microsoft.NETCore.App.Ref')
    const version = readdirSync(packs)
      .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
      .at(-1)
    const framework = join(packs, version, 'ref', `net${version.split('.')[0]}.0`)
    const references = readdirSync(framework)
      .filter((name) => name.endsWith('.dll'))
      .map((name) => `-r:"${join(framework, name)}"`)
    // As Unity does: the runtime and the editor code are assemblies apart. It does not warn of fields that it fills.
    const compile = (name, sources, target = 'library') => {
      writeFileSync(join(folder, 'options'), [...references, `"${sources}"`].join('\n'))
      dotnet(
        join(sdks, sdk, 'Roslyn/bincore/csc.dll'),
        '-langversion:9',
        '-warnaserror',
        '-nowarn:649',
        `-t:${target}`,
        `-out:${name}.dll`,
        '@options',
      )
      references.push(`-r:${name}.dll`)
    }
    writeBundle(bundle('unity-package', sample()), folder)
    compile('Stubs', fromRoot('tests/engines/UnityStubs.cs'))
    compile('Runtime', join(folder, 'com.puzzlewright.levels/Runtime/*.cs'))
    compile('Editor', join(folder, 'com.puzzlewright.levels/Editor/*.cs'))
    compile('Harness', fromRoot('tests/engines/Harness.cs'), 'exe')
    const runtimeOptions = {
      framework: { name: 'Microsoft.NETCore.App', version },
      configProperties: { 'System.Globalization.Invariant': true },
    }
    writeFileSync(join(folder, 'Harness.runtimeconfig.json'), JSON.stringify({ runtimeOptions }))

    const move = { piece: 'B', to: { x: 3, y: 0 } }
    const gap = level(
      'gap',
      { ...TWO_MOVES, rows: TWO_MOVES.rows.with(5, '#.....') },
      { name: 'Gap "é" 日本', maxMoves: 9, parTime: 12.5, tutorial: [{ id: 't', text: 'Up', target: 'B', move }] },
    )
    const fields = {
      settings: { freeHints: 2, hintDelay: 7.5, parSlack: 50 },
      gameFlags: ['Story.Start'],
      levelProperties: [{ name: 'coins', type: 'number', default: 1.5 }],
    }
    const docks = pack('docks', [gap, keypad('gate', { penalty: 'Stress', penaltyValue: 15 })], {
      icon: ICON,
      locked: true,
      starsToUnlock: 4,
    })
    writeBundle(bundle('unity', projectOf([docks], fields)), folder)
  }, 120_000)
  afterAll(() => existsSync(folder) && rmSync(folder, { recursive: true }))

  test('a translation is found by its level and its source', () => {
    const project = changeLevelId('safe', 'a/b é%')(translateAll(house()))
    const exported = bundle('unity', project, bindKinds(project, kinds))
    writeFileSync(join(folder, 'de.json'), textOf(exported, 'de.texts.json'))
    expect(run('texts', 'de.json', 'a/b é%')).toEqual([
      'de',
      'de: Hall',
      'de: Count the chimes',
      'de: Press another',
      'Another name',
    ])
  })

  test('joins and items set themselves, in a chain, and typed game flags do not', () => {
    const join = (flag, ...requires) => ({ flag, requires, box: { type: 'join' } })
    const key = { flag: 'Key', requires: ['Door'], box: { type: 'item', name: 'Key' } }
    const gameFlags = [join('All', 'Key', 'Bell'), join('Any', 'Bell'), join('Any', 'Vent'), key, 'Lantern']
    writeBundle(bundle('unity', projectOf([pack('story', [keypad('exit')])], { gameFlags })), folder)
    const after = (...held) => run('flags', 'story.puzzlepack', ...held).sort()
    expect([after('Doorway', 'Vent'), after('door.open', 'Bell')]).toEqual([['Any'], ['All', 'Any', 'Key']])
  })

  test('its star calculator passes the same table', () => {
    expect(run('stars', CASES_FILE)).toEqual(CASES.map((row) => row[4]))
  })

  test("it finds a piece's look, and makes a sprite of its file", () => {
    const art = {
      skin: { 'blocks/block': { image: 'crate', border: 2 } },
      theme: { accent: '#f00' },
      images: [image('crate')],
    }
    writeBundle(bundle('unity', projectOf([pack('art', [level('a', TWO_MOVES)])], art)), join(folder, 'Levels'))
    expect(run('art', 'Levels/art.puzzlepack', 'B')).toMatchObject({
      look: { key: 'blocks/1x2', image: 'crate' },
      sprite: { texture: { width: 8, filterMode: 0 }, border: { x: 2, w: 2 } },
      theme: { accent: '#ff0000' },
      Dependencies: ['Levels/images/crate.png'],
      Messages: [],
    })
  })

  test('its importer fills every field, and names sub-assets by id', () => {
    const { pack: made, ids, messages, starsForFastButWasteful } = run('import', 'docks.puzzlepack')
    expect(messages).toEqual([])
    expect(ids).toEqual(['level gap', 'board gap', 'level gate', 'board gate', 'icon texture', 'icon', 'pack'])
    expect(made).toMatchObject({
      PackId: 'docks',
      DisplayName: 'docks',
      Icon: { texture: { width: 1024 } },
      IsLocked: true,
      StarsToUnlock: 4,
      FreeHints: 2,
      AutoHintDelay: 7.5,
      UndoLimit: 50,
      GameFlags: [{ flag: 'Story.Start', requires: [] }],
      Levels: [
        {
          LevelId: 'gap',
          DisplayName: 'Gap "é" 日本',
          ParMoves: 3,
          MaxMoves: 9,
          ParTime: 12.5,
          SolutionMoves: 2,
          Optimal: true,
          Tutorial: [{ text: 'Up', target: 'B', move: expect.stringContaining('"piece"') }],
          Properties: [{ name: 'coins', value: '1.5' }],
        },
        {
          Kind: 'sequence',
          ParTime: 20,
          Config: { tag: 'Puzzle.gate', maxAttempts: 3, penalty: 'Stress', penaltyValue: 15 },
        },
      ],
    })
    expect(JSON.parse(made.Levels[1].LevelData.text)).toEqual(keypad('gate').board)
    expect(starsForFastButWasteful).toEqual([1, 3])
  })

  test('it reads a blocks board and its solution', () => {
    const [{ board, moves }] = run('import', 'docks.puzzlepack').blocks
    const at = (x, y) => ({ x, y })
    expect(board).toMatchObject({
      Width: 6,
      Height: 6,
      Metric: 0,
      Walls: [at(0, 5)],
      Goal: at(4, 2),
      GoalPiece: { Letter: 'A', Motion: 1 },
      Pieces: [{ Letter: 'B', Motion: 2, Corner: at(3, 1), Shape: [at(0, 0), at(0, 1)] }, { Corner: at(0, 2) }],
    })
    expect(moves).toMatchObject([{ Piece: 'B' }, { Piece: 'A', To: at(4, 2) }])
  })

  test('it reads a rule set, a grid board, its solution and its test case', async () => {
    const prepared = await prepareLevels(GRID_PROJECT.packs[0].levels, GRID_PROJECT)
    writeBundle(bundle('unity', GRID_PROJECT, prepared, { testCases: true }), folder)
    const read = run('grid', 'yard.puzzlepack', 'own.ruleSets.json', 'test-cases/push.json')
    const right = { Input: 4, Cell: null }
    expect(read).toMatchObject({
      rules: {
        Id: 'own',
        Layers: [{ length: 2 }, [{ Name: 'Goal' }], [{ IsPlayer: true }, { IsPlayer: false }], [{}]],
      },
      pixels: [
        { r: 255, g: 136, b: 0, a: 255 },
        { r: 0, g: 0, b: 0, a: 0 },
      ],
      ruleSetId: 'own',
      board: ['Sand Player,Sand Crate,Sand,Sand Goal', 'Sand,Grass,Sand,Sand'],
      solutions: [[right, right], [right], [{ Input: 6, Cell: { x: 0, y: 0 } }]],
      drawn: read.board,
      start: ['Sand Player,Sand Crate,Sand,Sand Goal Glow', 'Sand,Grass,Sand,Sand'],
      steps: [
        { Move: right, after: ['Sand,Sand Player,Sand Crate,Sand Goal Glow', 'Sand,Grass,Sand,Sand'] },
        { Move: right, after: ['Sand,Sand,Sand Player,Sand Goal Crate Glow', 'Sand,Grass,Sand,Sand'] },
      ],
    })
  })

  test("it fills a studio's own classes, and reports a field of the wrong type and a bad file", () => {
    expect(run('studio', 'docks.puzzlepack')).toMatchObject({
      pack: { Summary: 'docks: 3, 0' },
      messages: [expect.stringContaining('levelData'), expect.stringContaining('_starsToUnlock')],
    })
    for (const [text, message] of [
      ['{"format":2}', 'newer'],
      ['{"form', 'JSON'],
      ['{}', 'not a Puzzlewright pack'],
    ]) {
      writeFileSync(join(folder, 'bad.puzzlepack'), text)
      expect(run('import', 'bad.puzzlepack')).toMatchObject({
        pack: null,
        messages: [expect.stringContaining(message)],
      })
    }
  })
})
