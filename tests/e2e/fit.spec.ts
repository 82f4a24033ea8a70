import { pack } from '../support/fixtures'
import { expect, test } from './fixture'

const levelOf = (board) => [pack('Hold', [{ id: 'crate', name: 'Crate', kind: 'fit', board, parTime: 60 }])]

const pointIn = (surface, x, y) =>
  surface.evaluate(
    (element, point) => {
      const { x, y } = new DOMPoint(...point).matrixTransform(element.getScreenCTM())
      return { x, y }
    },
    [x, y],
  )

test('a board is cut by hand, proven, and won by dragging', async ({ studio }) => {
  const editor = await studio.open(levelOf({ rows: ['###', '###'], pieces: [], rotate: false, flip: false }))
  const { page } = editor
  const stroke = async (...cells) =>
    editor.drag(
      ...(await Promise.all(cells.map(([x, y]) => pointIn(page.locator('[data-testid=board]'), x + 0.5, y + 0.5)))),
    )
  await expect(editor.solver).toContainText('There are no pieces')
  await editor.button('Cut').click()
  await stroke([1, 0], [0, 0], [0, 1])
  await expect(editor.verdict).toHaveText('Pieces are 3 cells short')
  await editor.button('Board').click()
  await stroke([2, 0])
  await editor.press('c', 'ArrowDown', 'Enter', 'ArrowLeft', 'Enter')
  await expect(editor.verdict).toHaveText('Fits in one way')
  await editor.type('Columns', '2')
  await expect(editor.notice).toContainText('Removed 1 cell from the board')
  await editor.press('Mod+z', 'F5')

  const carry = async (piece, x, y) => {
    await page.waitForTimeout(300)
    const from = await editor.middleOf(page.locator(`[data-part="piece-${piece}"]`))
    await editor.drag(from, await pointIn(page.locator('.polyomino_table > svg'), x, y))
  }
  await carry(1, 1.2, 0.4)
  await editor.press('h')
  await expect(page.locator('.controls_hintWords')).toHaveText('This piece is in the way. Take it back.')
  await carry(1, 2.2, 1.7)
  await carry(0, 0.8, 1.1)
  await expect(page.getByRole('dialog', { name: 'Level solved' })).toBeVisible()
})

test('a piece is drawn on the pad, and the level is won from the keyboard', async ({ studio }) => {
  const editor = await studio.open(levelOf({ rows: ['##', '#.'], pieces: [], rotate: true, flip: true }))
  const { page } = editor
  await editor.button('New piece').click()
  await page.getByRole('application', { name: 'Shape of the piece' }).focus()
  await editor.press('ArrowRight', 'Enter', 'ArrowDown', 'Enter')
  await expect(editor.verdict).toHaveText('Fits in one way')
  await editor.press('F5')
  const spoken = page.locator('.polyomino_table [aria-live]')
  await expect(page.getByRole('application', { name: 'Puzzle board' })).toBeFocused()
  await editor.press('Enter', 'f')
  for (let turn = 0; turn < 3 && !(await spoken.textContent()).includes('where it fits'); turn++)
    await editor.press('t')
  await editor.press('Enter')
  await expect(page.getByRole('dialog', { name: 'Level solved' })).toBeVisible()
})
