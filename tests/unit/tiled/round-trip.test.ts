import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createProject } from '@/core/project/create'
import { updateLevels } from '@/core/project/edits'
import { readProject, writeProject } from '@/core/project/file'
import { allLevels } from '@/core/project/lookup'
import { describeOmissions } from '@/formats/export/bundle'
import { bundleFor } from '@/formats/export/engines'
import { gridTemplates } from '@/kinds/grid/templates/projects'
import { level, TWO_MOVES } from '../../support/fixtures'
import { GRID_PROJECT, gridLevel, gridProject, OWN_SOURCE } from '../../support/grid-project'
import { image, urlOf } from '../../support/images'
import { editMap, exportMaps, importMaps, rowsOf } from '../../support/tiled'

const EMPTY = createProject('new', 'New', [])
const YARD = gridProject([gridLevel('yard', 'own', ['PC.G'], {}, { name: 'Yard', parMoves: 2 })], { own: OWN_SOURCE })
const CRATE = 5
const addCrate = (map) => map.layers.at(-1).data.splice(2, 1, CRATE)
const withRules = (project, change) => ({
  ...project,
  ruleSets: project.ruleSets.map((ruleSet) => ({ ...ruleSet, source: change(ruleSet.source.join('\n')).split('\n') })),
})
const rows = ({ project }, at = 0) => rowsOf(project, allLevels(project)[at])

test('an export has a map for each level, and a tileset for each rule set in use', () => {
  const { files } = bundleFor('tiled', GRID_PROJECT)
  expect(files.map(({ path }) => path).join(' ')).toBe(
    'push.tmj own.tsj images/own.png plain.tmj sokoban.tsj images/sokoban.png tap.tmj tapped.tsj images/tapped.png',
  )
  expect(JSON.parse(files[0].text).layers.map(({ name, data }) => [name, data.join('')])).toEqual([
    ['Grass and Sand', '22222122'],
    ['Goal', '00030000'],
    ['Player and Crate', '45000000'],
  ])
  expect(bundleFor('tiled', structuredClone(GRID_PROJECT)).files).toEqual(files)
})

test('other kinds, ids that are no file names and images that cannot be drawn are reported', async () => {
  const ids = ['../up', 'CON', 'a', 'A']
  const project = {
    ...gridProject([...ids.map((id) => gridLevel(id, 'sokoban', ['P*O'])), level('Slide', TWO_MOVES)], {}),
    images: [
      { id: 'v', name: 'V', data: urlOf('<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"/>', 'svg+xml') },
    ],
    skin: { 'grid/sokoban/wall': { image: 'v' } },
  }
  const { files, notes, leftOut } = bundleFor('tiled', project)
  const maps = files.map(({ path }) => path).filter((path) => path.endsWith('.tmj'))
  expect(maps.join(' ')).toMatch(/^___up-\w+\.tmj CON-\w+\.tmj a\.tmj A_\.tmj$/)
  expect(notes).toEqual([expect.stringMatching(/SVG.*"Wall"/), expect.stringContaining('"A" is in A_.tmj')])
  expect(describeOmissions(leftOut)).toEqual([expect.stringMatching(/Tiled takes only.*"Slide"/)])
  expect((await importMaps(project, exportMaps(project), ...maps)).project).toBe(project)
})

test('every template comes back whole, with the same rules', async () => {
  for (const template of gridTemplates) {
    let count = 0
    const project = template.create(() => `id${count++}`)
    const names = allLevels(project).map(({ id }) => `${id}.tmj`)
    const folder = exportMaps(project)
    expect((await importMaps(project, folder, ...names)).project).toBe(project)
    const back = await importMaps(EMPTY, folder, ...names)
    expect([back.notes, back.packs.length, back.project.ruleSets]).toEqual([[], 1, project.ruleSets])
    expect(names.map((_, at) => rows(back, at))).toEqual(names.map((_, at) => rows({ project }, at)))
  }
})

test('an edited map updates its level once, and a property for the editor stays out of it', async () => {
  const declare = (name, editorOnly) => ({ name, type: 'text', choices: [], editorOnly })
  const before = updateLevels(['yard'], { properties: { name: 'own', memo: 'SECRET' } })({
    ...YARD,
    levelProperties: [declare('name'), declare('memo', true)],
  })
  expect(JSON.stringify(bundleFor('tiled', before).files)).not.toMatch(/SECRET|memo/)
  const folder = exportMaps(before)
  editMap(folder, 'yard.tmj', (map, property) => {
    addCrate(map)
    property('parMoves').value = 9
    property('property.name').value = 'new'
    property('maxMoves').value = -1
    map.properties.push({ name: 'coins', type: 'int', value: 3 })
  })
  const once = await importMaps(before, folder, 'yard.tmj')
  expect(rows(once)).toEqual(['Sand+Player Sand+Crate Sand+Crate Sand+Goal'])
  expect(once.updated).toMatchObject([
    { name: 'Yard', parMoves: 9, properties: { name: 'new', memo: 'SECRET', coins: 3 } },
  ])
  expect(once.notes).toEqual([`yard.tmj: Left out, as the level cannot hold the map's value: "maxMoves".`])
  expect((await importMaps(once.project, folder, 'yard.tmj')).project).toBe(once.project)
})

test('an old map undoes no work, and says what it replaces where both have changed', async () => {
  const folder = exportMaps(YARD)
  const newer = updateLevels(['yard'], { name: 'Newer', board: { ruleSet: 'own', rows: ['PCG.'] } })(YARD)
  const untouched = await importMaps(newer, folder, 'yard.tmj')
  expect(untouched.project).toBe(newer)
  expect(untouched.notes).toEqual([expect.stringContaining('keeps its newer board and "name"')])
  editMap(folder, 'yard.tmj', addCrate)
  const both = await importMaps(newer, folder, 'yard.tmj')
  expect([both.updated[0].name, rows(both)]).toEqual(['Newer', ['Sand+Player Sand+Crate Sand+Crate Sand+Goal']])
  expect(both.notes[1]).toContain('The map replaced the board of "Newer"')
})

test.each(['yard', 'harder'])(
  'a map that was imported undoes no later work, until Tiled changes it: %s',
  async (stem) => {
    const [folder, file] = [exportMaps(YARD), `${stem}.tmj`]
    editMap(folder, 'yard.tmj', addCrate, file)
    const once = readProject(writeProject((await importMaps(YARD, folder, file)).project))
    const { id } = allLevels(once).at(-1)
    const newer = updateLevels([id], { board: { ruleSet: 'own', rows: ['PCG.'] } })(once)
    const again = await importMaps(newer, folder, file)
    expect(again.project).toBe(newer)
    expect(again.notes).toEqual([expect.stringContaining('keeps its newer board')])

    editMap(folder, file, (map) => map.layers.at(-1).data.reverse())
    const edited = await importMaps(once, folder, file)
    expect([edited.updated.length, edited.notes.join().includes('replaced')]).toEqual([1, false])
    expect(edited.project.importedMaps).toHaveLength(1)
  },
)

test('a copy under another name is a new level, which later imports update', async () => {
  const folder = exportMaps(YARD)
  editMap(folder, 'yard.tmj', addCrate, 'harder.tmj')
  const once = await importMaps(YARD, folder, 'harder.tmj')
  expect(allLevels(once.project).map(({ name }) => name)).toEqual(['Yard', 'harder'])
  expect(allLevels(once.project)[0]).toBe(allLevels(YARD)[0])
  expect((await importMaps(once.project, folder, 'harder.tmj')).project).toBe(once.project)
  editMap(folder, 'yard.tmj', () => {}, 'harder.tmj')
  const twice = await importMaps(once.project, folder, 'harder.tmj')
  expect([twice.packs, rows(twice, 1)]).toEqual([[], rows(twice, 0)])
})

test("the project's newer rules stay, a renamed object is followed, and a removed one is named", async () => {
  const folder = exportMaps(YARD)
  editMap(folder, 'yard.tmj', addCrate)
  const renamed = withRules(YARD, (source) => source.replaceAll('Crate', 'Box'))
  const result = await importMaps(renamed, folder, 'yard.tmj')
  expect(result.project.ruleSets).toBe(renamed.ruleSets)
  expect(rows(result)).toEqual(['Sand+Player Sand+Box Sand+Box Sand+Goal'])
  const replaced = await importMaps(
    withRules(renamed, (source) => source.replace('#f80', 'red')),
    folder,
    'yard.tmj',
  )
  expect(replaced.notes).toContain('yard.tmj: Left out, as the rule set "own" has no such object: "Crate".')
})

test('a copy that a later export left behind keeps its meaning, though the tiles have new numbers', async () => {
  const folder = exportMaps(YARD)
  editMap(folder, 'yard.tmj', addCrate, 'old.tmj')
  const shifted = withRules(YARD, (source) =>
    source.replace('OBJECTS', 'OBJECTS\nMud\nbrown\n').replace('\nGlow\nRULES', '\nGlow, Mud\nRULES'),
  )
  const result = await importMaps(shifted, exportMaps(shifted, folder), 'old.tmj')
  expect(rows(result, 1)).toEqual(['Sand+Player Sand+Crate Sand+Crate Sand+Goal'])
  expect(result.notes).toEqual([expect.stringContaining('own.tsj has changed since this map was exported')])
})

test('a map alone updates its own project, and elsewhere names the tileset that it needs', async () => {
  const folder = exportMaps(YARD)
  editMap(folder, 'yard.tmj', addCrate)
  rmSync(join(folder, 'own.tsj'))
  expect(rows(await importMaps(YARD, folder, 'yard.tmj'))).toEqual(['Sand+Player Sand+Crate Sand+Crate Sand+Goal'])
  await expect(importMaps(EMPTY, folder, 'yard.tmj')).rejects.toThrow(/yard\.tmj: Its tileset own\.tsj cannot be used/)
})

test("another game's rule set and level of the same ids are left alone, and skins come along", async () => {
  const folder = exportMaps({ ...YARD, images: [image('wood')], skin: { 'grid/own/crate': { image: 'wood' } } })
  const other = gridProject([level('yard', TWO_MOVES)], {
    own: OWN_SOURCE.replaceAll('Crate', 'Rock').replace('#f80', 'red'),
  })
  const { project } = await importMaps(other, folder, 'yard.tmj')
  expect([project.packs[0], project.ruleSets.map(({ id }) => id)]).toEqual([other.packs[0], ['own', 'own-2']])
  expect([rows({ project }, 1), Object.keys(project.skin)]).toEqual([rows({ project: YARD }), ['grid/own-2/crate']])
  expect((await importMaps(project, folder, 'yard.tmj')).project).toBe(project)
})
