import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { boardOf, targetOn } from '@/kinds/launch/building'
import { launch } from '@/kinds/launch/kind'
import { match3 } from '@/kinds/match3/kind'
import { level, pack, TWO_MOVES } from '../support/fixtures'
import { expect, test } from './fixture'

const GEMS = match3.board.parse({ rows: Array(6).fill('......'), colours: 5, seed: 3, goals: { score: 1 } })
const WHEEL = { list: 'english', letters: 'NOTE', minLength: 3, required: ['NET'], bonus: ['EON'] }
const OPENING_AIM = { angle: 30, power: 5 }

test('a winning move counts at once, though the time limit passes during its animation', async ({ studio }) => {
  await launch.prepare()
  const field = Array.from({ length: 16 }, (_, step) => boardOf([targetOn(6000 + step * 600, 0)], 1)).find(
    (board) => launch.status(board, launch.apply(board, launch.start(board), OPENING_AIM).state) === 'won',
  )
  const [swap] = match3.solve(GEMS, match3.start(GEMS), { nodes: 10_000 }).solution
  const boards = { match3: GEMS, launch: field, wordGuess: { answer: 'LIGHT' }, wordWheel: WHEEL }
  const timed = ([kind, board]) => level(kind, board, { kind, parMoves: 1, budget: 1000, config: { timeLimit: 1 } })
  const editor = await studio.open([pack('Timed', Object.entries(boards).map(timed))])
  const { page, press } = editor
  const gem = ({ x, y }) => page.locator(`.matching-play_play [data-part="${x},${y}"]`)
  const wins = {
    match3: async () => editor.drag(await editor.middleOf(gem(swap.from)), await editor.middleOf(gem(swap.to))),
    launch: () => press('Space', 'Space'),
    wordGuess: () => press(...'light', 'Enter'),
    wordWheel: () => press(...'net', 'Enter'),
  }
  const [board, card] = [
    page.locator('.player_board > [aria-busy]'),
    page.getByRole('dialog', { name: 'Level solved' }),
  ]
  await page.clock.install({ time: 0 })
  await page.clock.pauseAt(60_000)
  await press('F5')
  for (const [kind, win] of Object.entries(wins)) {
    await expect(page.locator('.player_player h1')).toHaveText(kind)
    await expect(board.locator(':scope:focus-within')).toHaveAttribute('aria-busy', 'false')
    await page.clock.runFor(950)
    await win()
    await expect(page.locator('.playtest_eventLog')).toContainText(`Solved "${kind}" on attempt 1`)
    await page.clock.runFor(200)
    await expect(board).toHaveAttribute('aria-busy', 'true')
    await expect(card).toBeHidden()
    await expect
      .poll(() => page.clock.runFor(500).then(() => card.isVisible()), { intervals: [0], timeout: 60_000 })
      .toBe(true)
    await card.getByRole('button').last().click()
  }
})

test('a shot is saved while it is still in the air', async ({ studio }) => {
  const field = level('Shot', boardOf([targetOn(1000, 0)], 2), { kind: 'launch', parMoves: 1, budget: 1000 })
  const editor = await studio.open([pack('Beach', [field])])
  const { page, press, button } = editor
  const [board, games] = [page.locator('.launch_play'), join(studio.data, 'games')]
  const savedMoves = () =>
    readdirSync(games, { recursive: true })
      .filter((name) => name.endsWith('.json'))
      .flatMap((name) => JSON.parse(readFileSync(join(games, name), 'utf8')).runs ?? [])
      .flatMap(({ events }) => events.map(({ move }) => move))
  await page.clock.install({ time: 0 })
  await press('Shift+F5')
  await page.getByLabel('Name of a new profile').fill('Tess')
  await button('New profile').click()
  await button('Play').click()
  await expect(board).toBeFocused()
  await page.clock.pauseAt(3_600_000)
  await press('Space', 'Space')
  await expect.poll(savedMoves).toEqual([OPENING_AIM])
  await expect(board).toHaveAttribute('aria-busy', 'true')
})

test('a hint is paid for once, and a limit below the best known solution is not shown as good', async ({ studio }) => {
  const gems = { ...GEMS, goals: { collect: [30] } }
  const editor = await studio.open([
    pack('Help', [
      level('Gems', gems, { kind: 'match3', maxMoves: 2, budget: 20_000 }),
      level('Wheel', { ...WHEEL, required: ['NET', 'NOTE'] }, { kind: 'wordWheel' }),
      level('Two', TWO_MOVES),
    ]),
  ])
  const { page, press, button } = editor
  const words = page.locator('.controls_hintWords')
  const jumpTo = (label) => page.getByLabel('Playing', { exact: true }).selectOption({ label })
  await expect(editor.verdict).toHaveClass(/warning/)
  await expect(editor.solver).toContainText('over the limit of 2 moves')
  await press('F5')
  await button('Hint, 3 left').click()
  await expect(words).toHaveText('No way to win was found from here. That cost no hint.')

  await jumpTo('Wheel')
  await button('Hint, 3 left').click()
  await expect(words).toHaveText('Spell NET.')
  await page.locator('[data-part=shuffle]').click()
  await expect(page.locator('.player_player').getByRole('button', { name: /^Undo/ })).toBeEnabled()
  await expect(words).toHaveText('Spell NET.')

  await jumpTo('Two')
  await button('Hint, 2 left').click()
  await expect(button('Hint, 1 left')).toBeVisible()
  await editor.slide([0, 2], [1, 2])
  await expect(page.locator('[data-look=ring]')).toBeHidden()
  await press('u', 'h')
  await expect(page.locator('[data-look=ring]')).toHaveAttribute('data-points-at', 'B')
  await expect(button('Hint, 1 left')).toBeVisible()
})

test('a stored tutorial step is reported when its piece is replaced, until it is pointed again', async ({ studio }) => {
  const tutorial = [{ id: 'look', text: 'This crate is in the way.', target: 'B' }]
  const editor = await studio.open([pack('Docks', [level('Two', TWO_MOVES, { tutorial })])])
  const { page } = editor
  const step = page.getByRole('region', { name: 'Step 1' })
  await editor.clickCell(3, 1)
  await editor.press('Delete')
  await editor.press('d')
  await editor.stroke([5, 2], [5, 4])
  await editor.expectRows(['......', '......', 'AA...B', '.....B', '.....B', '......'])
  await editor.button('Tutorial').click()
  await expect(step).toContainText('Tutorial step 1 shows something that has changed')
  await expect(page.getByRole('img', { name: 'out of date' })).toBeVisible()
  await editor.drag(await editor.playCell(5, 3))
  await expect(step).not.toContainText('has changed')
})
