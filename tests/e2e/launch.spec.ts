import { readFileSync } from 'node:fs'
import { replayRecord, resultsSchema } from '@/core/campaign/records'
import { hashText } from '@/core/hash'
import { describeAim, pullOf } from '@/kinds/launch/aims'
import { boardOf } from '@/kinds/launch/building'
import { launch } from '@/kinds/launch/kind'
import { level, pack } from '../support/fixtures'
import { EVERY_SORT, RECORDED_SHOTS } from '../support/launch'
import { expect, test } from './fixture'

const PROVING = { timeout: 60_000 }
const launchLevel = (name, board, fields) => level(name, board, { kind: 'launch', ...fields })

/** From metres along and up, to the window. */
const pointIn = (page, selector, x, y) =>
  page.locator(selector).evaluate(
    (element, at) => {
      const point = new DOMPoint(...at).matrixTransform(element.getScreenCTM())
      return { x: point.x, y: point.y }
    },
    [x, -y],
  )

function pullFor(page, { sling }, aim) {
  const [x, y, pull] = [sling.x / 1000, sling.y / 1000, pullOf(aim)]
  return Promise.all([
    pointIn(page, '.launch_play > svg', x, y),
    pointIn(page, '.launch_play > svg', x + pull.x, y - pull.y),
  ])
}

async function hintedAim(page) {
  const words = page.locator('.controls_hintWords')
  await expect(words).toContainText('Pull back to', PROVING)
  await expect(page.locator('[data-look=ring]')).toHaveAttribute('data-points-at', 'sling')
  const [angle, power] = (await words.textContent()).match(/-?\d+/g).map(Number)
  return { angle, power }
}

async function fireByTouch(page, board, aim) {
  const screen = await page.context().newCDPSession(page)
  const [from, to] = await pullFor(page, board, aim)
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] })
  await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] })
  await expect(page.locator('.physics-field_readout')).toContainText(describeAim(aim))
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
}

test('a level is built, mapped and won, and on a phone its run replays to the same state in Node', async ({
  studio,
}) => {
  test.slow()
  // The second needs no proof, so it is given no budget to speak of.
  const rubble = launchLevel('Rubble', EVERY_SORT, { budget: 100_000, parMoves: 3 })
  const editor = await studio.open([pack('Beach', [launchLevel('Trestle', boardOf([], 3)), rubble])])
  const { page, verdict, button, swatch, middleOf, drag } = editor
  const at = (x, y) => pointIn(page, '[data-testid=board]', x, y)
  const place = async (name, x, y) => drag(await middleOf(swatch(name)), await at(x, y))
  await expect(editor.solver).toContainText('There is no target', PROVING)
  await place('Post', 11, 1)
  await place('Post', 12.6, 1)
  await button('Glass').click()
  await place('Plank', 11.8, 1.6)
  await place('Target', 11.8, 7)
  await expect(verdict).toHaveText('Wins itself', PROVING)
  await expect(page.locator('.physics-field-marks_badge[data-sign=falling]').first()).toBeVisible()
  await drag(await at(11.8, 7), await at(11.8, 2.5))
  await expect(verdict).toHaveText('Solvable in 1 shot', PROVING)
  await editor.save()
  const { board } = studio.saved().packs[0].levels[0]
  expect(board.pieces.map(({ material, y }) => `${material} ${y}`)).toEqual([
    'wood 850',
    'wood 850',
    'glass 1850',
    'target 2400',
  ])

  const map = page.getByRole('region', { name: 'Map of aims' })
  await expect(map).toContainText(/\d+% of aims win.*Widest window: \d+° by/)
  await map.locator('.launch-aims_window').hover({ force: true })
  await expect(map).toContainText(/power \d+: wins/)
  await expect(page.locator('.physics-field-marks_flightLine')).toBeVisible()

  const step = await editor.solver.getByRole('option').last().textContent()

  await page.getByRole('button', { name: /^Playtest/ }).click()
  await page.getByRole('button', { name: /^Hint/ }).click()
  const aim = await hintedAim(page)
  expect(step).toBe(`1 · ${describeAim(aim)}`)
  await drag(...(await pullFor(page, board, aim)))
  await expect(page.getByRole('dialog', { name: 'Level solved' })).toBeVisible(PROVING)
  await page.getByRole('button', { name: /^Stop playtest/ }).click()

  const phone = await editor.exportToPhone()
  phone.page.on('console', (message) => message.type() === 'warning' && phone.faults.push(message.text()))
  await phone.page.emulateMedia({ reducedMotion: 'reduce' })
  await phone.tap('Play')
  await phone.tap(/^Hint/)
  expect(await hintedAim(phone.page)).toEqual(aim)
  await fireByTouch(phone.page, board, aim)
  await phone.tap('Next level')
  await phone.page.getByRole('heading', { name: 'Rubble' }).waitFor()
  const digests = []
  for (const shot of RECORDED_SHOTS) {
    await fireByTouch(phone.page, EVERY_SORT, shot)
    await expect(phone.figure('Moves')).toHaveText(String(digests.length + 1))
    digests.push(await phone.page.locator('.launch_play').getAttribute('data-digest'))
  }
  await phone.page.getByRole('dialog', { name: 'Level solved' }).waitFor()
  await phone.page.reload()
  await phone.tap('Menu')
  await phone.page.getByLabel('Your name').fill('Phone')
  const [download] = await Promise.all([phone.page.waitForEvent('download'), phone.tap('Save 2 runs')])
  const results = resultsSchema.parse(JSON.parse(readFileSync(await download.path(), 'utf8')))
  expect(phone.faults).toEqual([])
  await phone.close()

  await launch.prepare()
  const record = results.runs.find((run) => run.level === 'Rubble')
  const replayed = replayRecord(record, launch, results.boards[record.version].board)
  const moved = replayed.filter((_, step) => record.events[step - 1]?.type === 'move')
  expect(moved.map(({ state }) => hashText(JSON.stringify(state)))).toEqual(digests)
  expect(moved.at(-1).phase).toBe('won')
})

test('pieces are shaped by keys and handles, and the sling is fired by keys', async ({ studio }) => {
  const editor = await studio.open([pack('Beach', [launchLevel('Keys', boardOf([], 2))])])
  const { page, press, field, solver, swatch, drag, middleOf, figure } = editor
  await swatch('Crate').press('Enter')
  await press('Shift+ArrowUp', 'Shift+ArrowLeft', 'r')
  for (const [label, value] of Object.entries({ Width: '0.9', Height: '1.1', Turn: '-15' }))
    await expect(field(label)).toHaveValue(value)
  await press('Mod+z')
  const [handle, low, high] = await Promise.all([
    middleOf(page.locator('[data-handle=top]')),
    pointIn(page, '[data-testid=board]', 0, 1.1),
    pointIn(page, '[data-testid=board]', 0, 2),
  ])
  await drag(handle, { x: handle.x, y: handle.y + high.y - low.y })
  await expect(field('Height')).toHaveValue('2')
  await drag(await middleOf(page.locator('[data-handle=turn]')), await pointIn(page, '[data-testid=board]', 6, 1))
  await expect(field('Turn')).toHaveValue('90')
  await press('Mod+d', 'ArrowLeft', 'ArrowLeft')
  await expect(solver).toContainText('The wood block 2 overlaps the wood block 1')
  await press('Delete')
  await swatch('Target').press('Enter')
  await expect(solver).toContainText('falls by itself', PROVING)
  await press('l')
  await expect(page.getByRole('region', { name: 'Map of aims' })).toContainText('of aims win', PROVING)
  await expect(solver).not.toContainText('falls by itself')

  await editor.button('Tutorial').click()
  await drag(await middleOf(page.locator('.launch_play [fill="var(--launch-target)"]')))
  await expect(page.locator('[data-look=spotlight]')).toHaveAttribute('data-points-at', '2')
  await press('Mod+z')
  await editor.button('Done').click()

  await page.getByRole('button', { name: /^Playtest/ }).click()
  const play = page.getByRole('application', { name: 'Puzzle board' })
  await expect(play).toBeFocused()
  // An undo takes back a shot that is still in the air.
  await press(...Array(5).fill('ArrowRight'), 'Space', 'u')
  await expect(play).toHaveAttribute('aria-busy', 'false')
  await expect(figure('Moves')).toHaveText('0')
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await press(...Array(5).fill('ArrowRight'), 'Space')
  await expect(play).toContainText('1 shot · 1 target left')
  await expect(figure('Moves')).toHaveText('1')
  await press(...Array(7).fill('ArrowLeft'), ...Array(4).fill('ArrowDown'))
  await expect(play).toContainText('18°, power 3')
  await press('Space')
  await expect(page.getByRole('dialog', { name: 'Level solved' })).toBeVisible()
})
