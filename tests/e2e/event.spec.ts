import { axeFaults } from '../support/axe'
import { keypad, pack } from '../support/fixtures'
import { layoutFaults } from '../support/layout'
import { expect, test } from './fixture'

const LEVELS = [60, 300].map((estimate, at) => ({
  ...keypad(`Lock ${at + 1}`, {}, [at + 1]),
  estimate,
  linkedObjects: ['gate'],
}))
const faultsOn = async (page) => [
  ...(await axeFaults(page, '[data-area=workspace]')),
  ...(await layoutFaults(page, '[data-area=workspace]')),
]

test('a second team is made from a list of names, and the first keeps the spelling of its start', async ({
  studio,
}) => {
  const team = { code: 'GULL42', startedAt: '2026-06-13T12:00:00.204+02:00', members: [{ sessionId: 's1' }] }
  const editor = await studio.open([pack('Town', LEVELS)], {
    fields: { team, objects: [{ id: 'gate', name: 'Gate' }] },
  })
  const { page, button } = editor
  await editor.resize(1024, 640)
  await button('Distribution').click()
  await editor.tab('One game').click()
  const start = page.getByLabel('Start time')
  await expect(start).toHaveValue(/^2026-06-1\d \d\d:\d\d$/)
  await start.fill(`${await start.inputValue()}:00`)

  await button('New team').click()
  await page.getByLabel('Team name').fill('Terns </script>')
  await button('Paste a roster…').click()
  await editor.dialog.getByLabel('Roster').fill('Red Fox\n青 鳥')
  await button('Replace the roster').click()
  await start.fill('2026-06-13 14:30')
  await button('Start as the founder').click()
  const deal = page.getByRole('region', { name: 'The deal' })
  await expect(deal).toContainText(/(Red Fox|青 鳥) has the most to do, 4 min more than/)
  await expect(deal.getByRole('row').filter({ hasText: 'Lock 2' })).toContainText('5 min')
  await expect(deal.getByText(/^TEAM01:/)).toBeHidden()
  await button('Add a player').click()
  await page.keyboard.type('Latecomer\n')
  await expect(deal.getByRole('row', { name: /Latecomer/ })).toContainText('left out')
  expect(await faultsOn(page)).toEqual([])

  await button('Duplicate the team').click()
  await expect(page.getByLabel('Team code')).toHaveValue('TEAM02')
  await button('Delete the team').click()
  await expect(page.getByLabel('Team name')).toHaveValue('GULL42')
  await editor.save()
  const startedAt = await page.evaluate(() => new Date(2026, 5, 13, 14, 30).toISOString())
  expect(studio.saved().team).toEqual(team)
  expect(studio.saved().teams).toMatchObject([{ name: 'Terns </script>', startedAt }])
})

test('objects are placed, a swapped one is mended on the route, and the export says what the app will do', async ({
  studio,
}) => {
  const objects = ['Gate', 'Well', 'Mill'].map((name) => ({ id: name.toLowerCase(), name }))
  const editor = await studio.open([pack('Town', LEVELS)], { fields: { objects } })
  const { page, button } = editor
  const card = (name) => page.getByRole('region', { name, exact: true })
  await editor.resize(1024, 640)
  await button('Distribution').click()
  await expect(card('Gate')).toContainText('will not build')
  await card('Gate').getByLabel('Coordinates').fill('45,9')
  await expect(card('Gate').getByRole('alert')).toContainText('latitude and then the longitude')
  await card('Gate').getByLabel('Coordinates').fill('45,9964; 9,3347')
  await card('Gate').getByLabel('Trigger radius').fill('7,5')
  await card('Gate').getByLabel('Description').fill('Under the arch')
  await card('Well').getByLabel('Coordinates').fill('https://www.google.com/maps/@45.9974,9.3347,17z')
  expect(await faultsOn(page)).toEqual([])
  await editor.tab('Route').click()
  await button('Give it coordinates').click()
  await page.keyboard.type('9.3347, 45.9994\n')

  await editor.tab('Route').click()
  await expect(card('Stops')).toContainText('look swapped')
  expect(await faultsOn(page)).toEqual([])
  await button('Change them to 45.9994, 9.3347').click()
  await expect(card('The route')).toContainText('334 m to walk')
  await button('Visit Mill earlier').click()
  await expect(card('The route')).toContainText('556 m to walk')

  await editor.chooseFile('quest.json', () => button('Export quest.json…').click())
  await expect(editor.notice).toContainText('mosaic game instead: "Lock 1" and "Lock 2"')
  expect(studio.saved('quest.json').objects).toEqual([
    { ...objects[0], coordinates: '45.9964, 9.3347', triggerRadius: 7.5, description: 'Under the arch' },
    { ...objects[2], coordinates: '45.9994, 9.3347' },
    { ...objects[1], coordinates: '45.9974, 9.3347' },
  ])
})
