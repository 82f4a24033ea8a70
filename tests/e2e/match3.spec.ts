import { match3 } from '@/kinds/match3/kind'
import { level, pack } from '../support/fixtures'
import { expect, test } from './fixture'

const BARE = { rows: Array(6).fill('......'), colours: 5, seed: 3, goals: {} }

test('a level is painted, given a limit by the bots, and won in the playtest and on a phone', async ({ studio }) => {
  const editor = await studio.open([pack('Beach', [level('Glass', BARE, { kind: 'match3' })])])
  const { page, button, press, drag, middleOf, field, figure, verdict } = editor
  const painted = (id) => middleOf(page.locator(`[data-testid=board] [data-part="${id}"]`))
  await expect(verdict).toHaveText('Not playable yet')
  await drag(await painted('0,0'))
  await press('b')
  await drag(await painted('2,5'), await painted('3,5'))
  await press('j')
  await drag(await painted('1,3'), await painted('4,3'))
  await press('2', 'ArrowUp', 'Enter')
  await editor.type('Red hearts', '18')
  await expect(verdict).toContainText('Solvable in')
  await button('Set the move limit so that the greedy bot wins 90%').click({ timeout: 60_000 })
  await expect(field('Move limit')).not.toHaveValue('')
  await press('Mod+z')
  await expect(field('Move limit')).toHaveValue('')
  await editor.save()
  const board = match3.board.parse(studio.saved().packs[0].levels[0].board)
  expect(board.rows).toEqual(['#.....', '......', '.b....', '......', '......', '..11..'])
  await editor.type('Columns', '10')
  await editor.type('Rows', '3')
  const palette = await page.getByRole('toolbar', { name: 'Gems' }).boundingBox()
  const wide = await page.locator('[data-testid=board]').boundingBox()
  const goals = await page.getByRole('list', { name: 'Goals' }).boundingBox()
  expect(wide.x).toBeGreaterThan(palette.x + palette.width)
  expect(wide.x + wide.width).toBeLessThan(goals.x)
  await press('Mod+z', 'Mod+z')
  const { solution } = match3.solve(board, match3.start(board, ''), { nodes: 1_000_000 })
  const part = (on, { x, y }) => on.locator(`.matching-play_play [data-part="${x},${y}"]`)

  await page.getByRole('button', { name: /^Playtest/ }).click()
  // A restart takes back a swap that is still being shown.
  await drag(await middleOf(part(page, solution[0].from)), await middleOf(part(page, solution[0].to)))
  await press('r')
  await expect(page.locator('.matching-play_play')).toHaveAttribute('aria-busy', 'false')
  await expect(figure('Moves')).toHaveText('0')
  for (const [index, { from, to }] of solution.entries()) {
    if (index === 0) await drag(await middleOf(part(page, from)), await middleOf(part(page, to)))
    else {
      await part(page, from).click()
      await press(to.x > from.x ? 'ArrowRight' : 'ArrowDown')
    }
    await expect(figure('Moves')).toHaveText(`${index + 1}`)
    await page.emulateMedia({ reducedMotion: 'reduce' })
  }
  await expect(page.getByRole('dialog', { name: 'Level solved' })).toBeVisible()
  await page.getByRole('button', { name: /^Stop playtest/ }).click()

  const phone = await editor.exportToPhone()
  await phone.tap('Play')
  for (const [index, { from, to }] of solution.entries()) {
    await part(phone.page, from).tap()
    await part(phone.page, to).tap()
    await expect(phone.figure('Moves')).toHaveText(`${index + 1}`)
    await phone.page.emulateMedia({ reducedMotion: 'reduce' })
  }
  await expect(phone.page.getByRole('dialog', { name: 'Level solved' })).toBeVisible()
  expect(phone.faults).toEqual([])
  await phone.close()
})
