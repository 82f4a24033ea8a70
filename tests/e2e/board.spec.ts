import { level, pack, TWO_MOVES } from '../support/fixtures'
import { EMPTY_ROW, expect, test } from './fixture'

test('the ghost tells a legal drop from an illegal one, and only a legal drop edits', async ({ studio }) => {
  const editor = await studio.open()
  const ghost = editor.page.locator('.sliding-workbench_ghost')
  await editor.hold(await editor.middleOf(editor.swatch('Single')), await editor.cell(5, 5))
  await expect(ghost).toHaveAttribute('data-legal', 'true')
  await editor.press('Escape')
  await editor.release()
  await editor.hold(await editor.cell(3, 2), await editor.cell(1, 2))
  await expect(ghost).toHaveAttribute('data-legal', 'false')
  await expect(editor.page.getByText('No room')).toBeVisible()
  await editor.release()
  await editor.expectRows(TWO_MOVES.rows)
  await expect(editor.title).toHaveText('Test')

  await editor.stroke([3, 2], [5, 5])
  await editor.page.keyboard.down('Alt')
  await editor.stroke([5, 5], [4, 5])
  await editor.page.keyboard.up('Alt')
  await editor.expectRows([EMPTY_ROW, EMPTY_ROW, 'AA....', EMPTY_ROW, '....CB', '....CB'])
})

test('each stroke of each tool is one step, and Escape cancels one', async ({ studio }) => {
  const editor = await studio.open([pack('P', [level('Blank', { rows: ['....', '....', '....'] })])])
  await expect(editor.solver).toContainText('There is no goal piece')
  await editor.button('Draw').click()
  await editor.stroke([0, 0], [0, 1], [1, 1])
  await editor.hold(await editor.cell(3, 0), await editor.cell(3, 2))
  await editor.press('Escape')
  await editor.release()
  await editor.press('w')
  await editor.stroke([2, 0], [3, 0])
  await editor.press('g')
  await editor.stroke([0, 0], [2, 1])
  await expect(editor.verdict).toHaveText('Solvable in 2 moves')
  await editor.press('e')
  await editor.clickCell(3, 0)
  await editor.expectRows(['A.#.', 'AA..', '....'])

  await editor.tab('History').click()
  const steps = editor.page.getByRole('list', { name: 'History' }).locator('.widgets_spacer')
  await expect(steps).toHaveText(['Open game.puzzles', 'Draw piece', 'Paint walls', 'Set goal piece', 'Erase'])
  await steps.nth(1).click()
  await editor.expectRows(['A...', 'AA..', '....'])
  await steps.nth(3).click()
  await editor.expectRows(['A.##', 'AA..', '....'])
})

test('several parts are selected, moved, turned, duplicated, stretched and deleted', async ({ studio }) => {
  const editor = await studio.open([
    pack('P', [level('L', { rows: ['.....', 'BB#..', '.....', '.....'], horizontal: 'B' })]),
  ])
  await editor.stroke([3, 0], [0, 1])
  await editor.stroke([0, 1], [1, 0])
  await editor.expectRows(['.BB#.', '.....', '.....', '.....'])
  await editor.press('m')
  await editor.expectRows(['.#BB.', '.....', '.....', '.....'])
  await editor.press('r', 'Mod+d')
  await editor.expectRows(['##...', 'AB...', 'AB...', '.....'])
  await editor.press('Delete')
  await editor.clickCell(1, 1)
  await expect(editor.field('Moves')).toHaveValue('vertical')
  await editor.stroke([1.5, 1.5], [3.5, 1.5])
  await editor.expectRows(['.#...', '.BBB.', '.BBB.', '.....'])
  await editor.press('Escape', 'r')
  await editor.expectRows(['....', '.BB#', '.BB.', '.BB.', '....'])
})

test('a level can be built with the keyboard alone', async ({ studio }) => {
  const editor = await studio.open()
  await editor.press('n')
  await expect(editor.page.getByRole('application', { name: 'Board' })).toBeFocused()
  await editor.press(
    'd',
    'ArrowRight',
    'ArrowRight',
    'Enter',
    'ArrowDown',
    'Enter',
    'v',
    'ArrowDown',
    'w',
    'Shift+ArrowRight',
    'Enter',
  )
  await editor.expectRows([EMPTY_ROW, '..B#..', 'AAB...', EMPTY_ROW, EMPTY_ROW, EMPTY_ROW])
  await editor.swatch('Single').focus()
  await editor.press('Enter')
  await expect(editor.parts).toHaveCount(4)
})

test('pieces and boards travel between levels as plain text @hosts', async ({ studio }) => {
  const editor = await studio.open()
  await editor.clickCell(3, 1)
  await editor.press('Mod+x')
  await expect.poll(editor.readClipboard).toBe('pieces 1x2 at 4,2\nB\nB\nvertical: B\n')
  await editor.expectRows([EMPTY_ROW, EMPTY_ROW, 'AA....', EMPTY_ROW, EMPTY_ROW, EMPTY_ROW])
  await editor.row('Stuck').click()
  await editor.press('Mod+v')
  await editor.expectRows(['...B..', '...B..', 'AA.#..', EMPTY_ROW, EMPTY_ROW, EMPTY_ROW])

  await editor.writeClipboard(TWO_MOVES.rows.join('\r\n'))
  await editor.press('Mod+v')
  await editor.expectRows(TWO_MOVES.rows)
  await editor.press('Mod+c')
  await expect.poll(editor.readClipboard).toContain('goal: A to 5,3')

  await editor.writeClipboard('a shopping list')
  await editor.press('Mod+v')
  await expect(editor.dialog).toContainText('The clipboard: No line holds a puzzle')
})

test('shrinking the board announces the loss, which can be undone', async ({ studio }) => {
  const editor = await studio.open()
  await editor.type('Columns', '3')
  await expect(editor.notice).toContainText('Shrinking the board removed 1 piece.')
  await editor.notice.getByRole('button', { name: 'Undo' }).click()
  await editor.expectRows(TWO_MOVES.rows)
  await editor.type('Columns', '17')
  await expect(editor.page.getByRole('alert').filter({ hasText: 'Type a number from 1 to 16.' })).toBeVisible()
})

for (const scale of [1.25, 2]) {
  test(`at display scale ${scale}, zoomed and scrolled, a piece lands under the pointer @hosts`, async ({ studio }) => {
    const rows = Array(16).fill('.'.repeat(16))
    const editor = await studio.open([pack('P', [level('Large', { rows })])], { scale })
    expect(await editor.page.evaluate(() => devicePixelRatio)).toBe(scale)
    const fitted = await editor.cell(15, 15)
    await editor.press('Mod+=', 'Mod+=', 'Mod+=')
    const zoomed = await editor.cell(15, 15)
    expect(zoomed.x).toBeGreaterThan(fitted.x + 100)
    const grip = await editor.cell(10, 10)
    await editor.page.mouse.move(grip.x, grip.y)
    await editor.page.mouse.down({ button: 'middle' })
    await editor.page.mouse.move(grip.x - 380, grip.y - 420, { steps: 4 })
    await editor.page.mouse.up({ button: 'middle' })
    await expect.poll(async () => Math.round(zoomed.x - (await editor.cell(15, 15)).x)).toBe(380)
    await editor.place('Single', 15.4, 15.4)
    await editor.place('Wall', 12.6, 12.6)
    // Scrolling in the middle of a drag must not throw it off either.
    const start = await editor.cell(13, 13)
    await editor.hold(start, await editor.cell(12, 12))
    await editor.page.mouse.wheel(-40, -40)
    await expect.poll(async () => (await editor.cell(13, 13)).x).toBeGreaterThan(start.x + 10)
    const end = await editor.cell(15, 14)
    await editor.page.mouse.move(end.x, end.y)
    await editor.release()
    await editor.expectRows([...rows.slice(2), '#'.padStart(16, '.'), 'F'.padStart(16, '.')])
  })
}

test('a press that commits a new board size edits nothing, since the cells have moved', async ({ studio }) => {
  const editor = await studio.open()
  await editor.press('w')
  await expect(editor.page.getByRole('application', { name: 'Board' })).toBeFocused()
  await editor.field('Rows').fill('7')
  await editor.stroke([0, 4], [2, 4])
  await editor.expectRows([...TWO_MOVES.rows, EMPTY_ROW])
})

test('everything selected mirrors with its goal and pastes whole into a new level; the context menu pastes at the click @hosts', async ({
  studio,
}) => {
  const editor = await studio.open()
  await editor.clickCell(0, 0)
  await editor.press('Mod+a', 'm', 'Mod+c')
  await expect.poll(editor.readClipboard).toContain('goal: A to 1,3')
  await editor.press('n', 'Mod+v')
  await editor.expectRows([EMPTY_ROW, '..B...', '..B.AA', EMPTY_ROW, EMPTY_ROW, EMPTY_ROW])
  await expect(editor.verdict).toHaveText('Solvable in 2 moves')

  await editor.clickCell(2, 1)
  await editor.press('Mod+c')
  await expect.poll(editor.readClipboard).toContain('pieces 1x2')
  const spot = await editor.cell(0, 4)
  await editor.page.mouse.click(spot.x, spot.y, { button: 'right' })
  await editor.page.getByRole('menuitem', { name: 'Paste' }).click()
  await editor.expectRows([EMPTY_ROW, '..B...', '..B.AA', EMPTY_ROW, 'C.....', 'C.....'])
  await editor.press('PageUp')
  await expect(editor.row('Two')).toHaveAttribute('aria-selected', 'true')
  await expect(editor.page.getByRole('application', { name: 'Board' })).toBeFocused()
})
