import { axeFaults } from '../support/axe'
import { level, pack, TWO_MOVES } from '../support/fixtures'
import { layoutFaults } from '../support/layout'
import { numberedPacks, OVERVIEW_FIELDS } from '../support/overview'
import { expect, test } from './fixture'

const card = ({ page }, id) => page.locator(`[role=gridcell][data-level="${id}"]`)
const tableNames = ({ page }) => page.locator('.level-table_levelCell .widgets_clip')
const expectSound = async ({ page }, within) => {
  expect(await axeFaults(page, within)).toEqual([])
  expect(await layoutFaults(page, within)).toEqual([])
}

test('the whole game as pictures, a curve and a table, under one filter', async ({ studio }) => {
  let editor = await studio.open(numberedPacks(), { fields: OVERVIEW_FIELDS })
  const { page } = editor
  await editor.resize(1024, 640)
  await editor.button('Overview').click()
  const sheet = page.getByRole('grid', { name: 'Contact sheet' })
  await page.getByLabel('Caption').selectOption('Win rate (%)')
  await expect(card(editor, 'l1')).toContainText(/Level 1.*2 moves.*96%/)
  await card(editor, 'l2').click()
  await editor.press('Shift+ArrowRight', 'Shift+ArrowRight')
  await expect(page.getByRole('heading', { name: '3 levels' })).toBeVisible()
  await expectSound(editor, 'html')
  await editor.press('End')
  await expect(sheet).toContainText('Opens at 40 stars, but the packs before it give 30')

  await editor.button('Build a filter').click()
  await page.getByRole('checkbox', { name: 'In review' }).check()
  await page.getByLabel('Column', { exact: true }).selectOption('world')
  await page.getByLabel('Value').selectOption('Deep sea')
  await editor.button('Add').click()
  await expectSound(editor, '.filter-menu_menu')
  await editor.press('Escape')
  const filter = page.getByLabel('Filter levels')
  await expect(filter).toHaveValue('status:"in review" world:"deep sea"')
  await expect(editor.rowNames).toHaveText(['Reef', 'Level 7', 'Level 10'])
  await expect(sheet.locator('[data-level]')).toHaveCount(2)

  await editor.tab('Table').click()
  await filter.fill('wrld:ice')
  await expect(page.getByRole('tabpanel', { name: 'Table' })).toContainText('No column is called "wrld".')
  await filter.fill('win rate<70 difficulty<=50')
  await page.getByRole('table').getByText('Win rate (%)').click()
  await expect(tableNames(editor)).toHaveText(['Level 10', 'Level 9', 'Level 8'])
  await editor.button('Show all').click()
  await editor.button('Art note').click()
  await expect(page.getByRole('table').getByRole('row').nth(1)).toContainText('</script> 氷')

  await editor.tab('Curve').click()
  await editor.button('Lines').click()
  await page.getByRole('menuitemcheckbox', { name: 'Win rate (%)' }).click()
  await editor.press('Escape')
  const curve = page.getByRole('slider', { name: 'Difficulty and Win rate (%) along the game' })
  await expect(curve).toContainText('10 of 15 ★')
  await curve.click({ position: { x: 64, y: 100 } })
  await editor.press('ArrowRight')
  await expect(curve).toHaveAttribute('aria-valuetext', 'Level 2, Difficulty: 10, Win rate (%): 92%')
  await expectSound(editor, '[data-area=workspace]')
  await editor.press('Enter')
  await expect(editor.verdict).toHaveText('Solvable in 4 moves')
  await expect(editor.title).not.toContainText('edited')

  editor = await studio.launch({ file: 'game.puzzles' })
  await editor.button('Overview').click()
  await expect(card(editor, 'l1')).toContainText('96%')
  await card(editor, 'l2').dblclick()
  await expect(editor.verdict).toHaveText('Solvable in 4 moves')
})

test('numbers follow the order, gaps are closed on request, and many levels are renamed at once', async ({
  studio,
}) => {
  const named = (id, name) => level(id, TWO_MOVES, { name })
  const editor = await studio.open([
    pack('Docks', [named('a', 'Level 1'), named('b', 'Level 3'), named('c', 'Level 12')]),
    pack('Hotel', [named('d', 'Room 101')]),
  ])
  const { page } = editor
  const expectNames = (...names) => expect(editor.rowNames).toHaveText(['Docks', ...names, 'Hotel', 'Room 101'])
  await editor.press('Mod+9')
  await expect(page.getByText('2 names are numbered out of order')).toBeVisible()
  await editor.button('Renumber').click()
  await expectNames('Level 1', 'Level 2', 'Level 3')

  await card(editor, 'a').click()
  await editor.press('Delete')
  await expect(editor.notice).toContainText('Deleted "Level 1". Renumbered 2 levels to follow the order')
  await expectNames('Level 1', 'Level 2')
  await editor.press('Mod+z')
  await expect(card(editor, 'c')).toContainText('Level 3')
  await editor.press('Mod+d')
  await expectNames('Level 1', 'Level 2', 'Level 3', 'Level 4')
  await editor.press('Mod+z', 'Alt+ArrowDown')
  await expect(card(editor, 'a')).toContainText('Level 2')

  await editor.press('Shift+F2')
  await page.keyboard.type('{pack} $& {x}')
  await expect(editor.dialog.getByRole('alert')).toContainText('Nothing can fill in {x}')
  await editor.press('Backspace', 'Backspace', 'Backspace')
  await editor.button('01, 02…').click()
  await expect(editor.dialog.getByRole('listitem').last()).toHaveText('Level 3Docks $& 03')
  await expectSound(editor, '[role=dialog]')
  await editor.press('Enter')
  await expectNames('Docks $& 01', 'Docks $& 02', 'Docks $& 03')
  await editor.press('Mod+z')
  await editor.save()
  expect(studio.saved().packs[0].levels.map(({ id, name }) => id + name)).toEqual(['bLevel 1', 'aLevel 2', 'cLevel 3'])
})
