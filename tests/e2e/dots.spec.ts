import { dots } from '@/kinds/dots/kind'
import { level, pack } from '../support/fixtures'
import { expect, test } from './fixture'

const BARE = { rows: Array(5).fill('.....'), colours: 4, seed: 3, goals: {} }
const ARROWS = { '1,0': 'ArrowRight', '-1,0': 'ArrowLeft', '0,1': 'ArrowDown', '0,-1': 'ArrowUp' }
const keysAlong = (path) => path.slice(1).map(({ x, y }, at) => ARROWS[`${x - path[at].x},${y - path[at].y}`])

test('a dots level is painted, and won in the playtest and on a phone', async ({ studio }) => {
  const editor = await studio.open([pack('Bay', [level('Buoys', BARE, { kind: 'dots' })])])
  const { page, press, stroke, hold, release, drag, middleOf, figure, verdict } = editor
  await expect(verdict).toHaveText('Not playable yet')
  await stroke([4, 0])
  await press('1')
  await stroke([0, 3], [1, 3], [1, 4], [0, 4])
  await press('b')
  await stroke([2, 4])
  await press('j')
  await stroke([0, 4], [1, 4])
  await editor.type('Blue dots', '14')
  await expect(verdict).toContainText('Solvable in')
  await editor.save()
  const board = dots.board.parse(studio.saved().packs[0].levels[0].board)
  expect(board.rows).toEqual(['....#', '.....', '.....', 'aa...', 'aa1..'])
  const { solution } = dots.solve(board, dots.start(board, ''), { nodes: 1_000_000 })
  const dot = (on, { x, y }) => on.locator(`.matching-play_play [data-part="${x},${y}"]`)
  const pointsOf = (on, path) => Promise.all(path.map((cell) => middleOf(dot(on, cell))))

  await page.getByRole('button', { name: /^Playtest/ }).click()
  const square = [0, 1, 1, 0].map((x, at) => ({ x, y: at < 2 ? 3 : 4 }))
  const [first, ...others] = await pointsOf(page, square)
  await hold(first, ...others, first)
  await expect(page.locator('[data-loop]')).toHaveAttribute('data-loop', 'true')
  // Dragging all the way back makes no move.
  for (const { x, y } of [...others.toReversed(), first]) await page.mouse.move(x, y)
  await release()
  await expect(figure('Moves')).toHaveText('0')
  for (const [index, { path }] of solution.entries()) {
    await drag(...(await pointsOf(page, path)))
    await expect(figure('Moves')).toHaveText(`${index + 1}`)
    await page.emulateMedia({ reducedMotion: 'reduce' })
    await expect(page.locator('.matching-play_play')).toHaveAttribute('aria-busy', 'false')
  }
  await expect(page.getByRole('dialog', { name: 'Level solved' })).toBeVisible()
  await page.getByRole('button', { name: /^Stop playtest/ }).click()

  const phone = await editor.exportToPhone()
  await phone.page.emulateMedia({ reducedMotion: 'reduce' })
  await phone.tap('Play')
  const screen = await phone.page.context().newCDPSession(phone.page)
  const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints })
  const ways = [
    async (path) => {
      for (const [at, point] of (await pointsOf(phone.page, path)).entries())
        await touch(at === 0 ? 'touchStart' : 'touchMove', point)
      await touch('touchEnd')
    },
    async (path) => {
      for (const cell of [...path, path.at(-1)]) await dot(phone.page, cell).tap()
    },
    async (path) => {
      const [{ x, y }] = path
      const home = [...Array(4).fill('ArrowLeft'), ...Array(4).fill('ArrowUp')]
      const there = [...Array(x).fill('ArrowRight'), ...Array(y).fill('ArrowDown')]
      for (const key of [...home, ...there, 'Enter', ...keysAlong(path), 'Enter']) await phone.page.keyboard.press(key)
    },
  ]
  expect(solution.length).toBeGreaterThanOrEqual(ways.length)
  for (const [index, { path }] of solution.entries()) {
    await ways[index % ways.length](path)
    await expect(phone.figure('Moves')).toHaveText(`${index + 1}`)
  }
  await expect(phone.page.getByRole('dialog', { name: 'Level solved' })).toBeVisible()
  expect(phone.faults).toEqual([])
  await phone.close()
})
