import { axeFaults } from '../support/axe'
import { FOUR_MOVES, level, pack, TWO_MOVES } from '../support/fixtures'
import { layoutFaults } from '../support/layout'
import { expect, test } from './fixture'

const AWKWARD = '</script> "$&" =1+1 🧩 日本語'
const reviewed = () => [pack('Cove', [level('Tide', TWO_MOVES), level('Reef', FOUR_MOVES)])]

/** A pin's point is its bottom left corner. */
async function expectPinOn(editor, x, y) {
  await expect(async () => {
    const pin = await editor.page.locator('.pins_pin').first().boundingBox()
    const [middle, next] = [await editor.cell(x, y), await editor.cell(x + 1, y)]
    const offsets = [pin.x - middle.x, pin.y + pin.height - middle.y]
    expect(Math.max(...offsets.map(Math.abs))).toBeLessThan((next.x - middle.x) / 2)
  }).toPass({ timeout: 5000 })
}

test('a level is discussed, pinned, resolved and marked final', async ({ studio }) => {
  const editor = await studio.open(reviewed())
  const { page } = editor
  const saved = (at = 0) => studio.saved().packs[0].levels[at]
  const threads = page.getByRole('article')
  await editor.resize(1024, 640)

  // The first note asks for a name, and a save halfway through does not split it.
  await editor.button('Add a note').click()
  await page.keyboard.type('Too')
  await editor.save()
  expect(saved().notes).toMatchObject([{ text: 'Too' }])
  await page.keyboard.type(' easy')
  await editor.press('Enter')
  await expect(editor.field('Your name')).toBeFocused()
  await page.keyboard.type('Designer')
  await editor.press('Enter')
  await expect(threads).toHaveText([/^Designer.*Too easy/])
  await editor.button('Reply').click()
  await page.keyboard.insertText(AWKWARD)
  await editor.press('Enter')

  const point = await editor.cell(4, 1)
  await page.mouse.click(point.x, point.y, { button: 'right' })
  await page.getByRole('menuitem', { name: 'Add a note on a cell…' }).click()
  await expect(editor.field('Note')).toBeFocused()
  await page.keyboard.type('A wall here?')
  // Leaving the level keeps what was typed.
  await editor.row('Reef').click()
  await expect(editor.row('Tide').getByRole('img', { name: '2 open notes' })).toBeVisible()
  await editor.row('Tide').click()
  await expectPinOn(editor, 4, 1)
  await editor.press('Mod+=')
  await page.mouse.move(point.x, point.y)
  await page.mouse.wheel(30, 20)
  await expectPinOn(editor, 4, 1)
  await editor.press('Mod+0')
  await editor.menu('Board', 'Rotate')
  await expectPinOn(editor, 4, 4)
  await editor.press('Mod+z')
  await expectPinOn(editor, 4, 1)
  await page.getByRole('button', { name: 'Note 1, on column 5, row 2' }).click()
  await expect(threads.last()).toBeFocused()
  expect([...(await axeFaults(page, 'html')), ...(await layoutFaults(page))]).toEqual([])

  await editor.button('Move the pin').click()
  await expect(page.getByRole('application', { name: "Choose the note's cell" })).toBeFocused()
  await editor.press('ArrowRight', 'ArrowUp')
  await editor.press('Enter')
  await expectPinOn(editor, 5, 0)
  await editor.menu('Board', 'Remove the last column')
  await expect(threads.last()).toContainText('Its cell is gone')
  await editor.press('Mod+z')

  await editor.row('Reef').click({ modifiers: ['Shift'] })
  await editor.menu('Level', 'Status', 'Status: Final')
  await editor.row('Reef').click()
  await editor.field('Status').selectOption('Idea')
  await editor.tab('Notes').click()
  await page.getByLabel('Find in notes').fill('wall')
  await threads.getByRole('button', { name: 'Tide' }).click()
  await expectPinOn(editor, 5, 0)
  await page.getByLabel('Find in notes').fill('')
  await page.emulateMedia({ colorScheme: 'dark' })
  expect([...(await axeFaults(page, 'html')), ...(await layoutFaults(page))]).toEqual([])
  await editor.button('Resolve').last().click()
  await expect(page.locator('.pins_pin')).toHaveCount(0)
  await page.getByText('Too easy').click()
  await editor.press('Delete')
  await expect(editor.notice).toContainText('Deleted the note, with 1 reply')
  await expect(page.getByText('0 of 1 note')).toBeFocused()
  await editor.press('Mod+z')

  // A duplicate is a newcomer, and what is cut and pasted has only moved.
  await editor.row('Tide').click()
  await editor.press('Mod+d')
  await editor.row('Tide').click()
  await editor.press('Mod+x')
  await expect(editor.row('Tide')).toHaveCount(0)
  await editor.press('Mod+v')
  await expect(editor.row('Tide')).toBeVisible()
  await editor.save()
  expect([saved(0).status, saved(0).notes, saved(2).status]).toEqual(['review', undefined, 'idea'])
  expect(saved(1)).toMatchObject({
    board: TWO_MOVES,
    status: 'final',
    notes: [
      { author: 'Designer', text: 'Too easy', replies: [{ author: 'Designer', text: AWKWARD }] },
      { text: 'A wall here?', cell: { x: 5, y: 0 }, resolved: true },
    ],
  })
})

test('half a note on a pack survives a crash', async ({ studio }) => {
  let editor = await studio.open(reviewed())
  await editor.row('Cove').click()
  await editor.press('Mod+Shift+m')
  await expect(editor.field('Note')).toBeFocused()
  await editor.page.keyboard.type('Half a sente')
  await studio.expectRecoveryCopy('Half a sente')
  await editor.kill()
  editor = await studio.launch()
  await editor.button('Restore').click()
  await expect(editor.row('Cove').getByRole('img', { name: '1 open note' })).toBeVisible()
  await editor.save()
  expect(studio.saved().packs[0].notes).toMatchObject([{ text: 'Half a sente' }])
})
