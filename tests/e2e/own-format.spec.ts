import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { axeFaults } from '../support/axe'
import { keypad, level, pack, TWO_MOVES } from '../support/fixtures'
import { layoutFaults } from '../support/layout'
import { expect, PROJECT, test } from './fixture'

const packs = () => [pack('Docks', [level('Two', TWO_MOVES), keypad('Gate'), { ...keypad('Sketch'), draft: true }])]
const faultsOf = async ({ page }) => [
  ...(await axeFaults(page, '[role=dialog]')),
  ...(await layoutFaults(page, '[role=dialog]')),
]

test('a template is started from an example, mended by line, kept while unsaved, and exported', async ({ studio }) => {
  let editor = await studio.open(packs())
  const source = () => editor.page.getByRole('textbox', { name: 'The template' })
  const preview = () => editor.page.getByRole('region', { name: "The file's text" })
  await editor.resize(1024, 640)
  await editor.menu('File', 'Export with a template…')
  await editor.chooseFile('levels.csv.liquid', () => editor.dialog.getByRole('button', { name: /^CSV/ }).click())
  await expect(preview()).toContainText('2,Gate,Docks,Gate,sequence')

  await source().click()
  await editor.press('Mod+End')
  await editor.page.keyboard.type('{{ project.nmae }}')
  await expect(editor.dialog.getByRole('alert')).toContainText('Line 11: The project has no "nmae"')
  await expect(editor.button('Export…').last()).toBeDisabled()
  expect(await faultsOf(editor)).toEqual([])

  await editor.press('Escape')
  editor = await studio.launch({ file: PROJECT })
  await editor.page.getByRole('tree').waitFor()
  await editor.menu('File', 'Export with a template…')
  await editor.button('Line 11').click()
  await editor.press('Shift+Home')
  await editor.tab('Data').click()
  await editor.button('Inside project').click()
  await editor.page.getByTitle('Insert project.name').click()
  await expect(editor.dialog.getByRole('alert')).toBeEmpty()
  expect(await faultsOf(editor)).toEqual([])
  await editor.chooseFile('Data', () => editor.dialog.getByRole('button', { name: 'Export…' }).click())
  await expect(editor.notice).toContainText('Exported 2 levels to Data.')
  expect(studio.read('Data/levels.csv')).toMatch(/\nTest$/)
  expect(studio.read('levels.csv.liquid')).toMatch(/\{\{ project.name \}\}$/)

  await editor.press('Mod+e')
  await expect(preview()).toContainText('Gate')
  studio.write('levels.csv.liquid', 'from outside,{{ levels.size }}')
  await expect(preview()).toHaveText('from outside,2')
  await source().click()
  await editor.page.keyboard.type(',mine')
  studio.write('levels.csv.liquid', 'theirs')
  await expect(editor.dialog).toContainText('Something else has changed the file')
  await editor.press('Mod+s')
  await editor.button('Save mine').click()
  await expect.poll(() => studio.read('levels.csv.liquid')).toMatch(/,mine$/)
})

test('Play in my game is set up once, exports, and reports a game that fails @hosts', async ({ studio }) => {
  studio.write(
    'game.cjs',
    `const fs = require('fs')
    const [id, folder] = process.argv.slice(2)
    const { levels } = JSON.parse(fs.readFileSync(folder + '/puzzles.json')).packs[0]
    if (id === 'Gate') { console.error('No keypads yet'); process.exit(3) }
    fs.writeFileSync('played', levels.find((level) => level.id === id).name)`,
  )
  const editor = await studio.open(packs(), { flags: studio.isElectron ? [] : ['--allow-run'] })
  // The system's own dialog asks whether the program may run.
  await editor.app?.evaluate(({ dialog }) => {
    dialog.showMessageBox = async () => ({ response: 0 })
  })
  await editor.resize(1024, 640)
  await editor.page.getByLabel('Display name').fill('Still typing')
  await editor.press('F6')
  await editor.chooseFile('Data', () => editor.button('Choose folder…').click())
  await editor.page.getByLabel('Program').fill(`"${process.execPath}"`)
  await editor.page.getByLabel('Arguments').fill('game.cjs\n{level}\n{folder}')
  expect(await faultsOf(editor)).toEqual([])
  await editor.button('Save and play').click()
  await expect.poll(() => existsSync(join(studio.folder, 'played')) && studio.read('played')).toBe('Still typing')
  await editor.save()
  expect(studio.read()).not.toContain('game.cjs')

  await editor.row('Gate').click()
  await editor.press('F6')
  await expect(editor.dialog).toContainText(/The game ended with error 3.*No keypads yet/s)
  await editor.button('OK').click()
  await editor.row('Sketch').click()
  await editor.menu('Level', 'Play in my game')
  await expect(editor.dialog).toContainText('"Sketch" is a draft')
})
