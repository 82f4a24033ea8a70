import { axeFaults } from '../support/axe'
import { layoutFaults } from '../support/layout'
import { expect, test } from './fixture'

const faultsIn = async (page) => [
  ...(await axeFaults(page, '[role=dialog]')),
  ...(await layoutFaults(page, '[role=dialog]')),
]

test('New project starts from a template, or from nothing, by keyboard @hosts', async ({ studio }) => {
  const editor = await studio.launch()
  const { page, press, dialog } = editor
  await page.emulateMedia({ colorScheme: studio.isElectron ? 'dark' : 'light', reducedMotion: 'reduce' })
  await editor.resize(1024, 640)
  await page.getByRole('button', { name: 'New project' }).click()
  expect(await faultsIn(page)).toEqual([])
  await press('ArrowUp', 'ArrowRight', 'Enter')
  await expect(dialog.locator('canvas')).toHaveCount(5)
  await expect(dialog.getByRole('button', { name: /^Push/ })).toBeFocused()
  expect(await faultsIn(page)).toEqual([])
  await press('ArrowRight', 'Enter')
  await expect(editor.title).toHaveText('Ice maze')
  await expect(page.getByRole('status', { name: 'Verdict' })).toContainText('Solvable in')

  await editor.menu('File', 'New project…')
  await expect(dialog.getByRole('button', { name: 'Empty project' })).toBeFocused()
  await press('Enter')
  await expect(editor.title).toHaveText('Untitled')
})

test('New level adds a template in one step, and uses its rule set again', async ({ studio }) => {
  const editor = await studio.open()
  const { page, press, dialog } = editor
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await editor.resize(1024, 640)
  const openTemplates = async () => {
    await editor.button('New level of a kind').click()
    expect(await page.getByRole('menu').evaluate((menu) => menu.scrollHeight - menu.clientHeight)).toBe(0)
    await page.getByRole('menuitem', { name: 'Your own rules' }).click()
    await page.getByRole('menuitem', { name: 'From a template…' }).click()
    await expect(dialog.getByRole('button', { name: /^Push/ })).toBeFocused()
  }
  await editor.button('New level of a kind').click()
  const logic = page.getByRole('group', { name: 'Logic' })
  await expect(logic.getByRole('menuitem', { name: 'Sudoku' }).locator('svg')).toBeVisible()
  expect(await axeFaults(page, '[role=menu]')).toEqual([])
  await logic.getByRole('menuitem', { name: 'Sudoku' }).hover()
  await press('ArrowRight')
  await expect(page.getByRole('menuitem', { name: 'Rope' })).toBeFocused()
  await press('Escape')
  await openTemplates()
  expect(await faultsIn(page)).toEqual([])
  await press('Enter')
  await expect(editor.notice).toContainText('Also added the rule set "Push"')
  await expect(editor.verdict).toContainText('Solvable in 3 moves')
  await press('Mod+z')
  await expect(editor.row('First delivery')).toHaveCount(0)
  await expect(editor.title).not.toContainText('edited')
  await press('Mod+Shift+z')

  await openTemplates()
  await dialog.getByRole('checkbox').check()
  await dialog.getByRole('button', { name: /^Push/ }).click()
  await editor.save()
  const { packs, ruleSets } = studio.saved()
  expect(ruleSets.map(({ id }) => id)).toEqual(['push'])
  expect(packs.map(({ name, levels }) => `${name} ${levels.length}`)).toEqual(['Docks 4', 'Push 7', 'Vault 1'])

  await editor.button('Rules').click()
  await editor.button('Rule set: Push').click()
  await page.getByRole('menuitem', { name: 'New rule set from a template…' }).click()
  await dialog.getByRole('button', { name: /^Tap-away arrows/ }).click()
  await expect(editor.button('Rule set: Tap-away arrows')).toBeVisible()
  await expect(page.getByRole('status', { name: 'Verdict' })).toContainText('Solvable in 3 moves')
})
