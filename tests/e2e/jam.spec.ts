import { jam } from '@/kinds/jam/kind'
import { level, pack } from '../support/fixtures'
import { expect, test } from './fixture'

const playCell = (page, x, y) =>
  page.locator('.jam_play > svg').evaluate(
    (svg, cell) => {
      const point = new DOMPoint(...cell).matrixTransform(svg.getScreenCTM())
      return { x: point.x, y: point.y }
    },
    [x + 0.5, y + 0.5],
  )

test('a jam is drawn, proven, and won in the editor and on a phone', async ({ studio }) => {
  const editor = await studio.open([pack('Quay', [level('Crates', jam.blank(), { kind: 'jam' })])])
  const { page, solver, verdict, swatch, press, stroke, drag, figure } = editor
  await expect(solver).toContainText('There are no blocks yet')
  await editor.place('Single', 0, 1)
  await swatch('Blue').click()
  await press('d')
  await stroke([1, 1], [1, 2])
  await press('g')
  await stroke([-1, 1], [-1, 2])
  await expect(solver).toContainText('The red block at column 1, row 2 has no gate')
  await swatch('Red').click()
  await stroke([6, 1], [6, 1])
  await expect(verdict).toHaveText('Solvable in 2 moves')

  await press('v')
  await editor.clickCell(0, 1)
  await editor.type('Thaws after', '1')
  await expect(solver).toContainText('cannot both get out')
  await press('Mod+z')
  await editor.field('Moves').selectOption('Left and right')
  await expect(solver).toContainText('to win in 3, move the blue block aside')
  await expect(page.locator('[data-mark=aside]')).toHaveCount(1)

  await page.getByRole('button', { name: /^Playtest/ }).click()
  const slide = async (...cells) => drag(...(await Promise.all(cells.map((cell) => playCell(page, ...cell)))))
  await slide([1, 1], [1, 3])
  await slide([0, 1], [5, 1])
  await expect(figure('Moves')).toHaveText('2')
  await slide([1, 3], [1, 1], [-1, 1])
  await expect(page.getByRole('button', { name: /Replay|Play again/ })).toBeVisible()
  await expect(figure('Moves')).toHaveText('3')

  await page.getByRole('button', { name: 'Stop playtest' }).click()
  const phone = await editor.exportToPhone()
  const swipe = async (from, to) => phone.flick(await playCell(phone.page, ...from), await playCell(phone.page, ...to))
  await phone.tap('Play')
  await swipe([1, 1], [1, 2])
  await swipe([0, 1], [6, 1])
  await expect(phone.figure('Moves')).toHaveText('2')
  for (const key of ['Enter', 'ArrowUp', 'ArrowLeft', 'ArrowLeft']) await phone.page.keyboard.press(key)
  await phone.page.getByRole('dialog', { name: /solved/i }).waitFor()
  expect(phone.faults).toEqual([])
  await phone.close()
})
