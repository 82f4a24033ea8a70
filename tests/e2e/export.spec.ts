import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { keypad, level, pack, projectText, TWO_MOVES } from '../support/fixtures'
import { CLI } from '../support/hosts'
import { expect, PROJECT, test, twoPacks } from './fixture'

const tab = (editor, name) => editor.page.getByRole('tab', { name })
const exportButton = (editor) => editor.dialog.getByRole('button', { name: /^Export…?$/ })

test('errors stop an export until they are overruled; it remembers its folder and clears its stale files @hosts', async ({
  studio,
}) => {
  let editor = await studio.open(twoPacks())
  await editor.page.getByLabel('Display name').fill('Still typing')
  await editor.press('Mod+e')
  await tab(editor, 'Unity levels').click()
  await expect(editor.dialog).toContainText('Docks › Stuck: There is no solution')
  await expect(exportButton(editor)).toBeDisabled()
  await editor.page.getByLabel('Export in spite of 1 error').check()
  await editor.chooseFile('Assets', () => exportButton(editor).click())
  await expect(editor.notice).toHaveText('Exported 4 levels to Assets.')
  const packFiles = () => readdirSync(join(studio.folder, 'Assets')).filter((name) => name.endsWith('.puzzlepack'))
  expect(packFiles()).toHaveLength(2)
  expect(studio.saved(`Assets/${packFiles()[0]}`).levels[0]).toMatchObject({ displayName: 'Still typing', parMoves: 2 })

  await editor.save()
  editor = await studio.open([pack('Docks', [level('Two', TWO_MOVES)])], { fields: { id: studio.saved().id } })
  await editor.menu('File', 'Export…')
  await expect(editor.dialog).toContainText('No folder chosen yet')
  await tab(editor, 'Unity levels').click()
  await expect(editor.dialog).toContainText(join(studio.folder, 'Assets'))
  await exportButton(editor).click()
  await expect(editor.notice).toContainText('Removed')
  expect(packFiles()).toHaveLength(1)
})

test('an Unreal table goes out, is edited, and updates its level in one undoable step @hosts', async ({ studio }) => {
  mkdirSync(join(studio.folder, 'Data'))
  studio.write('Data/DT_Puzzles.csv', 'somebody else made this')
  const editor = await studio.open([pack('Docks', [level('Two', TWO_MOVES), keypad('Gate')])])
  await editor.press('Mod+e')
  await tab(editor, 'Unreal').click()
  await expect(editor.dialog).toContainText('only the five devices: "Two"')
  await editor.chooseFile('Data', () => exportButton(editor).click())
  await expect(editor.page.getByText('Replace DT_Puzzles.csv?')).toBeVisible()
  expect(existsSync(join(studio.folder, 'Data/DT_Puzzles.json'))).toBe(false)
  await editor.button('Replace').click()
  await expect(editor.notice).toHaveText('Exported 1 level to Data.')

  studio.write('edited.csv', studio.read('Data/DT_Puzzles.csv').replace(',Sequence,Gate,', ',Sequence,Sluice,'))
  await editor.chooseFile('edited.csv', () => editor.press('Mod+i'))
  await expect(editor.notice).toHaveText('edited.csv matched 1 level by tag, and changed 1.')
  await expect(editor.dialog).toContainText('"Gate" now has the table\'s name.')
  await editor.button('OK').click()
  await expect(editor.rowNames).toHaveText(['Docks', 'Two', 'Sluice'])
  await editor.press('Mod+z')
  await expect(editor.rowNames).toHaveText(['Docks', 'Two', 'Gate'])

  studio.write('Tags.ini', '+GameplayTagList=(Tag="Story.Lantern",DevComment="")')
  await editor.chooseFile('Tags.ini', () => editor.press('Mod+i'))
  await expect(editor.notice).toContainText('added 1 tag')
  await editor.row('Gate').click()
  await editor.page.getByLabel('Requires', { exact: true }).pressSequentially('lan')
  await expect(editor.page.getByRole('option', { name: 'Story.Lantern' })).toBeVisible()
  await editor.press('Escape', 'Escape')
  await editor.save()
  expect(studio.saved(PROJECT).engineTags).toEqual(['Story.Lantern'])
})

test("another project's export is named and left alone, and the command line knows the editor's files @hosts", async ({
  studio,
}) => {
  const run = (file, target, out) =>
    spawnSync(process.execPath, [CLI, 'export', file, '--to', target, '--out', out], { cwd: studio.folder }).status
  studio.write('other.puzzles', projectText([pack('Docks', [keypad('Theirs')])], { id: 'other' }))
  run('other.puzzles', 'json', 'Data')
  const theirs = studio.read('Data/puzzles.json')
  const editor = await studio.open([pack('Docks', [keypad('Gate')])])
  await editor.press('Mod+e')
  await editor.chooseFile('Data', () => exportButton(editor).click())
  await expect(editor.page.getByText('puzzles.json was exported from other.puzzles.')).toBeVisible()
  await expect(editor.button('Cancel').last()).toBeFocused()
  await editor.chooseFile('Mine', () => editor.button('Use another folder…').click())
  await expect(editor.notice).toHaveText('Exported 1 level to Mine.')
  expect(studio.read('Data/puzzles.json')).toBe(theirs)

  await editor.press('Mod+e')
  await tab(editor, 'Quest app').click()
  await editor.chooseFile('quest.json', () => exportButton(editor).click())
  await expect(editor.notice).toContainText('Exported quest.json')
  await editor.page.getByLabel('Display name').fill('Sluice')
  await editor.save()
  expect([run(PROJECT, 'json', 'Mine'), run(PROJECT, 'quest', '.'), run('other.puzzles', 'quest', '.')]).toEqual([
    0, 0, 1,
  ])
  expect(studio.read('quest.json')).toContain('Sluice')
})
