import { FOUR_MOVES, keypad, level, pack, TWO_MOVES } from '../support/fixtures'
import { expect, test } from './fixture'

const activePane = (page) => page.locator('[data-area][data-active=true]')
const levelNames = (editor) => editor.page.locator('[role=treeitem][aria-level="2"] .widgets_rowName')

test('after a board is edited, one click on another level gives the list the keys @hosts', async ({ studio }) => {
  const editor = await studio.open()
  const { page } = editor
  const editThenClick = async (name) => {
    await editor.row('Two').click()
    await editor.clickCell(3, 1)
    await expect(activePane(page)).toHaveAttribute('data-area', 'workspace')
    await editor.row(name).click()
    await expect(activePane(page)).toHaveAttribute('data-area', 'list')
  }
  await editThenClick('Four')
  await editor.press('Mod+d')
  await expect(levelNames(editor)).toHaveText(['Two', 'Four', 'Four copy', 'Stuck', 'Last'])
  await editThenClick('Four copy')
  await editor.press('Delete')
  await expect(levelNames(editor)).toHaveText(['Two', 'Four', 'Stuck', 'Last'])
  await editThenClick('Stuck')
  await editor.press('Mod+x')
  await expect(levelNames(editor)).toHaveText(['Two', 'Four', 'Last'])
  await editThenClick('Four')
  await editor.press('ArrowDown')
  await expect(editor.row('Vault')).toHaveAttribute('aria-selected', 'true')

  await editor.writeClipboard('ooooooooBoooAABooooooooooooooooooooo')
  await editThenClick('Four')
  await editor.press('Mod+v')
  await expect(levelNames(editor)).toHaveCount(4)
  await editor.row('Four').click()
  await editor.expectRows(FOUR_MOVES.rows)

  // A click beside the board counts as one on it, and the keys stay there when the level changes.
  await page.locator('.toolbar_summary').click()
  await editor.press('PageUp')
  await editor.expectRows(TWO_MOVES.rows)
  await expect(page.getByRole('application')).toBeFocused()
})

test('a ticked box leaves the Edit keys working, and they never reach into another pane', async ({ studio }) => {
  const editor = await studio.open()
  const { page } = editor
  const tick = (name) => page.getByRole('checkbox', { name: `Select ${name}` }).click()
  await editor.button('Pack').click()
  await tick('Stuck')
  await editor.press('Delete')
  await expect(levelNames(editor)).toHaveText(['Four', 'Last'])
  await expect(page.getByRole('region', { name: 'Table of levels' })).toBeFocused()
  await tick('every level')
  await editor.press('Mod+z')
  await expect(levelNames(editor)).toHaveText(['Two', 'Four', 'Stuck', 'Last'])
  await tick('Two')
  await editor.press('Mod+x')
  await expect(levelNames(editor)).toHaveText(['Two', 'Four', 'Last'])
  await tick('Two')
  await tick('Two')
  await editor.press('Mod+a')
  await expect(page.getByRole('checkbox', { name: 'Select every level' })).toBeChecked()

  await editor.tab('History').click()
  await expect(activePane(page)).toHaveAttribute('data-area', 'inspector')
  await editor.press('Delete', 'Mod+d', 'F8')
  await expect(activePane(page)).toHaveAttribute('data-area', 'problems')
  await editor.press('Delete', 'F8')
  await expect(activePane(page)).toHaveAttribute('data-area', 'workspace')
  await expect(levelNames(editor)).toHaveText(['Two', 'Four', 'Last'])

  // With nothing ticked the pack is selected, which the table does not show.
  await tick('every level')
  await editor.press('Delete', 'Mod+a')
  await expect(page.getByRole('checkbox', { name: 'Select every level' })).toBeChecked()
  await expect(levelNames(editor)).toHaveText(['Two', 'Four', 'Last'])
})

test('Delete acts on the box or entry that was clicked', async ({ studio }) => {
  const levels = [
    level('Plain', TWO_MOVES),
    keypad('Door', { onSolveFlag: 'Door.Open' }),
    keypad('Hall', { requiredFlag: 'Door.Open' }),
  ]
  const editor = await studio.open([pack('House', levels)])
  const { page } = editor
  await editor.button('Progress').click()
  await editor.button('Fold House').click()
  // The selected level has no box, so nothing here looks selected.
  await editor.press('Delete')
  await editor.button('Unfold House').click()
  await page.locator('.progress_box', { hasText: 'Hall' }).click()
  await editor.press('Delete')
  await expect(levelNames(editor)).toHaveText(['Plain', 'Door'])

  await editor.tab('Flags').click()
  await page.locator('.flags_row').click()
  await editor.press('Delete')
  await expect(page.locator('.flags_row')).toHaveCount(0)

  await editor.button('Distribution').click()
  await editor.button('New object').click()
  await page.getByRole('group', { name: 'Dealt' }).getByRole('button', { name: 'Add selected' }).click()
  await page.locator('.objects_entryBody').click()
  await editor.press('Delete')
  await expect(page.locator('.objects_entry')).toHaveCount(0)
  await expect(levelNames(editor)).toHaveText(['Plain', 'Door'])
})

test('the keys are in the marked pane after a change of workspace, and after a dialog', async ({ studio }) => {
  studio.write('more.txt', `${FOUR_MOVES.rows.join('')}\n#REF!`)
  const editor = await studio.open()
  const { page } = editor
  const focusInPane = page.locator('[data-area=workspace][data-active=true]:focus-within')
  for (const workspace of [3, 4, 5]) {
    await editor.row('Two').click()
    await editor.press(`Mod+${workspace}`)
    await expect(focusInPane).toBeVisible()
    await editor.press('ArrowDown')
    await expect(editor.row('Two')).toHaveAttribute('aria-selected', 'true')
  }

  await editor.button('Level').click()
  await editor.clickCell(3, 1)
  await editor.chooseFile('more.txt', () => editor.press('Mod+i'))
  await editor.button('OK').click()
  await expect(page.getByRole('application')).toBeFocused()
})
