import { axeFaults } from '../support/axe'
import { driveDevices } from '../support/devices'
import { keypad, pack } from '../support/fixtures'
import { layoutFaults } from '../support/layout'
import { expect, test } from './fixture'

const faultsIn = async (page, within) => [...(await axeFaults(page, within)), ...(await layoutFaults(page, within))]
const testerOf = (page) => page.getByRole('region', { name: 'Tester' })
const metersIn = (page) => testerOf(page).locator('dt')

test('each starting point opens where it shows best, and the escape room is played to its end', async ({ studio }) => {
  const editor = await studio.launch()
  const { page, press, dialog } = editor
  const devices = driveDevices(page)
  const advice = page.getByRole('region', { name: 'What to try' })
  const next = () => editor.button('Next level').click()
  const start = async (name) => {
    await editor.menu('File', 'New project…')
    await dialog.getByRole('button', { name }).click()
  }
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await editor.resize(1024, 640)
  await page.getByRole('button', { name: 'Level pack' }).waitFor()
  expect(await faultsIn(page, 'main')).toEqual([])
  await page.getByRole('button', { name: 'Level pack' }).click()
  await expect(editor.verdict).toContainText('Solvable in 2 moves')
  expect(await faultsIn(page, '.starts_nextStep')).toEqual([])
  await advice.getByRole('button', { name: 'Play it' }).click()
  await expect(testerOf(page).getByRole('heading')).toHaveText(['Player', 'Event log'])
  await expect(metersIn(page)).toHaveCount(0)
  await press('F5')
  await advice.getByRole('button', { name: 'Dismiss' }).click()
  await expect(advice).toBeHidden()

  await start('Team quest')
  await expect(advice).toContainText('your own park')
  await editor.tab('One game').click()
  await expect(page.getByRole('main')).toContainText('Foxes')

  await start('Escape room')
  await expect(page.locator('.react-flow')).toContainText('Workshop key')
  await advice.getByRole('button', { name: 'Play it' }).click()
  const switches = testerOf(page).locator('.playtest_flagSwitches label')
  await expect(switches).toHaveText(['Workshop key', 'Order book'])
  await expect(metersIn(page)).toHaveText(['Stress'])
  await devices.pressCode(5, 1, 5)
  await expect(switches.first().getByRole('switch')).toBeChecked()
  await next()
  await editor.button('Skip it').click()
  await devices.flip('Hours', 'Minutes', 'Moon')
  await devices.button('Engage').click()
  await next()
  await devices.pressLights([2, 1], [3, 2], [2, 3], [1, 2], [2, 2])
  await next()
  await expect(page.locator('[data-clue]')).toContainText('what falls once a year')
  await devices.turnDials('Leaf', 'Sun', 'Moon')
  await devices.button('Unlock').click()
  await next()
  await page.locator('[data-play-board]').getByRole('textbox').fill('An hourglass')
  await press('Enter')
  await expect(devices.winCard).toBeVisible()
  await expect(page.locator('.playtest_eventLog')).toContainText('Found the clue "Order book".')
  await expect(testerOf(page)).not.toContainText(/(Solved|Failed|Needs|Item|Clue)\./)
})

test('the meters and flags follow the project from one playtest to the next', async ({ studio }) => {
  const editor = await studio.open([pack('Room', [keypad('Door', { onSolveFlag: 'Open' })])])
  const { page, press } = editor
  await press('F5')
  await testerOf(page).getByRole('switch', { name: 'Open' }).click()
  await expect(metersIn(page)).toHaveCount(0)
  await press('F5')

  await editor.field('Penalty').selectOption('Damage')
  await editor.type('On solve', '')
  await press('F5')
  await expect(metersIn(page)).toHaveText(['Health'])
  await expect(testerOf(page).getByRole('heading')).toHaveText(['Player', 'Event log'])
  await expect(testerOf(page)).not.toContainText('You set')
  await press('F5')

  await editor.field('Penalty').selectOption('Stress')
  await press('F5')
  await expect(metersIn(page)).toHaveText(['Stress'])
  await press('F5', 'Shift+F5')
  await editor.button('New profile').click()
  await editor.button('Play').click()
  await expect(page.locator('[data-stake=vitals] svg')).toHaveAttribute('aria-label', 'Stress')
})
