import { level, pack } from '../support/fixtures'
import { expect, test } from './fixture'

const EMPTY = { style: 'water', tubes: Array(3).fill({ capacity: 2, layers: '' }) }

const winCard = (page) => page.getByRole('dialog', { name: 'Level solved' })

test('a sort is painted, proven, and won in the editor and in a web build', async ({ studio }) => {
  const editor = await studio.open([pack('Store', [level('Tins', EMPTY, { kind: 'sort' })])])
  const { page, verdict, solver, button, drag, middleOf, press, figure } = editor
  const tube = (number, down = 0.5, within = page) => middleOf(within.locator(`[data-part="${number}"]`).last(), down)
  const [bottom, top] = [0.8, 0.35]
  await expect(solver).toContainText('Paint colours into them')
  await drag(await tube(1, bottom), await tube(1, top))
  await button('Blue').click()
  await drag(await tube(2, top))
  await expect(verdict).toHaveText('Starts already solved')
  await button('Swap').click()
  await drag(await tube(1, top), await tube(2, top))
  await expect(verdict).toHaveText('Solvable in 3 pours')
  await expect(solver).toContainText('proven shortest')
  await press('l')
  await drag(await tube(3))
  await expect(solver).toContainText('Without the locks it can be solved in 3 pours')
  await press('Mod+z', 'h')
  await drag(await tube(1, bottom))
  await expect(solver).toContainText('about 3 without seeing the hidden colours')
  await editor.save()
  expect(studio.saved().packs[0].levels[0].board.tubes.map(({ layers }) => layers)).toEqual(['rB', 'BR', ''])

  await page.getByRole('button', { name: /^Playtest/ }).click()
  const hidden = page.locator('.sort-play_play [data-slot="sort/hidden"]')
  await expect(hidden).toHaveCount(1)
  await drag(await tube(1))
  await drag(await tube(2))
  await expect(page.locator('.sort-play_notice')).toHaveText('That tube is full.')
  await drag(await tube(1), await tube(3))
  await expect(figure('Moves')).toHaveText('1')
  await expect(hidden).toHaveCount(0)
  for (const number of [2, 1, 2, 3]) await drag(await tube(number))
  await expect(winCard(page)).toBeVisible()
  await press('Escape')

  const phone = await editor.exportToPhone()
  const onPhone = (number) => tube(number, 0.5, phone.page)
  await phone.tap('Play')
  await phone.flick(await onPhone(1), await onPhone(3))
  for (const number of [2, 1]) await phone.page.touchscreen.tap(...Object.values(await onPhone(number)))
  await expect(phone.figure('Moves')).toHaveText('2')
  for (const key of ['ArrowRight', 'Enter', 'ArrowRight', 'Enter']) await phone.page.keyboard.press(key)
  await expect(winCard(phone.page)).toBeVisible()
  expect(phone.faults).toEqual([])
  await phone.close()
})
