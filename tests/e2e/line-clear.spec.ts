import { pack } from '../support/fixtures'
import { expect, test } from './fixture'

const WELL = { rows: ['....', '....', '....', '....'], pieces: [], lines: 1 }
const SQUARE = {
  mode: 'place',
  rows: ['*...', '#...', '....', '.##*'],
  pieces: [{ rows: ['#'] }, { rows: ['#'] }],
  rotate: false,
  goal: 'gems',
}

const middleOf = async (page, part) => {
  const { x, y, width, height } = await page.locator(`[data-part="${part}"]`).boundingBox()
  return { x: x + width / 2, y: y + height / 2 }
}

test('a well is built, proven and won in the editor, and both modes are won in the web build', async ({ studio }) => {
  const editor = await studio.open([
    pack('Yard', [
      { id: 'well', name: 'Well', kind: 'lineClear', board: WELL },
      { id: 'square', name: 'Square', kind: 'lineClear', board: SQUARE },
    ]),
  ])
  const { page } = editor
  await expect(editor.solver).toContainText('There are no pieces')
  await editor.button('Add the T tetromino').click()
  await expect(editor.verdict).toHaveText('No solution')
  await editor.stroke([1, 3], [2, 3])
  await editor.button('Gem').click()
  await editor.clickCell(3, 3)
  await editor.button('Add the three-cell block').click()
  await expect(editor.verdict).toHaveText('Solvable with 1 piece')
  await expect(editor.solver).toContainText('proven shortest')

  await editor.press('F5')
  await expect(page.getByText('1 gem to clear')).toBeVisible()
  await editor.press('h')
  await expect(page.locator('.controls_hintWords')).toContainText('Turn it 3 times')
  for (let turn = 0; turn < 3; turn++) await page.getByRole('button', { name: /^Turn/ }).click()
  await editor.drag(await middleOf(page, 'piece-0'), await middleOf(page, 'cell-0-2'))
  await expect(page.getByRole('dialog', { name: 'Level solved' })).toBeVisible()
  await editor.press('F5')

  const phone = await editor.exportToPhone()
  const solved = phone.page.getByRole('dialog', { name: 'Level solved' })
  const press = async (...keys) => {
    for (const key of keys) await phone.page.keyboard.press(key)
  }
  await phone.tap('Play')
  await expect(phone.page.getByRole('application', { name: 'Puzzle board' })).toBeFocused()
  await press('ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowLeft', 'ArrowLeft')
  await expect(phone.page.getByText('It goes to column 1, row 2, and clears 1 line.')).toBeAttached()
  await press('Enter')
  await expect(solved).toBeVisible()
  await phone.tap('Next level')

  await expect(phone.page.getByText('2 gems to clear')).toBeVisible()
  // A piece rides 44 pixels above the finger.
  const target = await middleOf(phone.page, 'cell-0-2')
  await phone.flick(await middleOf(phone.page, 'piece-1'), { x: target.x, y: target.y + 44 })
  await press('Enter', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter')
  await expect(solved).toBeVisible()
  expect(phone.faults).toEqual([])
  await phone.close()
})
