import { hashText } from '@/core/hash'
import { rope } from '@/kinds/rope/kind'
import { level, pack } from '../support/fixtures'
import { playMoves, SWING } from '../support/rope'
import { expect, test } from './fixture'

const PROVING = { timeout: 60_000 }

/** From metres along and up, to the window. */
const pointIn = (page, selector, x, y) =>
  page.locator(selector).evaluate(
    (element, at) => {
      const point = new DOMPoint(...at).matrixTransform(element.getScreenCTM())
      return { x: point.x, y: point.y }
    },
    [x, -y],
  )
const swipeAcross = (page, x, y) => Promise.all([-1, 1].map((side) => pointIn(page, '.rope_play > svg', x + side, y)))

test('a level is built and won, and on a phone hints wait at the moment to cut', async ({ studio }) => {
  const ropeLevel = (name, board) => level(name, board, { kind: 'rope' })
  const editor = await studio.open([pack('Cove', [ropeLevel('Drop', rope.blank()), ropeLevel('Swing', SWING)])])
  const { page, verdict, swatch, middleOf, drag } = editor
  const place = async (name, x, y) =>
    drag(await middleOf(swatch(name)), await pointIn(page, '[data-testid=board]', x, y))
  await expect(editor.solver).toContainText('The load hangs on nothing', PROVING)
  await place('Rope', 4, 9)
  await place('Pick-up', 4, 4)
  await expect(verdict).toHaveText('Solvable in 1 action', PROVING)
  await expect(page.getByRole('region', { name: 'Timing' })).toContainText(/Cut 1 at .*over 1 s/)

  await page.getByRole('button', { name: /^Playtest/ }).click()
  await drag(...(await swipeAcross(page, 4, 8)))
  await expect(page.getByRole('dialog', { name: 'Level solved' })).toBeVisible()
  await page.getByRole('button', { name: /^Stop playtest/ }).click()

  const phone = await editor.exportToPhone()
  await phone.page.emulateMedia({ reducedMotion: 'reduce' })
  await phone.tap('Play')
  const screen = await phone.page.context().newCDPSession(phone.page)
  const [from, to] = await swipeAcross(phone.page, 4, 8)
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] })
  await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] })
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  await phone.tap('Next level')
  await phone.page.getByRole('heading', { name: 'Swing' }).waitFor()

  const play = phone.page.locator('.rope_play')
  await rope.prepare()
  const { solution } = rope.solve(SWING, rope.start(SWING, ''), { nodes: 1_000_000 })
  for (const [index, { piece }] of solution.entries()) {
    await phone.page.keyboard.press('h')
    await expect(play).toContainText('Now!', PROVING)
    await phone.page.keyboard.press(index === 0 ? String(piece) : 'Space')
    await expect(phone.figure('Moves')).toHaveText(String(index + 1))
  }
  await phone.page.getByRole('dialog', { name: 'Level solved' }).waitFor()
  await expect(play).toHaveAttribute('data-digest', hashText(JSON.stringify(playMoves(SWING, solution))))
  expect(phone.faults).toEqual([])
  await phone.close()
})
