import { execFileSync } from 'node:child_process'
import { keypad, pack } from '../support/fixtures'
import { CLI } from '../support/hosts'
import { parseExactly, QUEST, START } from '../support/quests'
import { expect, PROJECT, test } from './fixture'

const NAMES = ['Ant', 'Bee', 'Cod', 'Doe']
const puzzles = (fields = () => ({})) => [
  pack(
    'Town',
    NAMES.map((name, at) => ({ ...keypad(name, {}, [at + 1]), ...fields(name) })),
  ),
]
const side = (page, object, title) =>
  page.getByRole('region', { name: object, exact: true }).getByRole('group', { name: title })
const entries = (locator) => locator.locator('.objects_entry .widgets_clip')
const tableRow = (page, name) =>
  page
    .getByRole('table', { name: 'Assignments' })
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name, exact: true }) })

test('puzzles are linked by dragging, a team starts, and the table holds the deal that the command line prints', async ({
  studio,
}) => {
  const editor = await studio.open(puzzles())
  const { page } = editor
  await editor.button('Distribution').click()
  await editor.button('New object').click()
  await page.keyboard.type('Fountain')
  await editor.press('Tab')
  await page.keyboard.type('fountain\n')
  const dealt = side(page, 'Fountain', 'Dealt')
  await editor.drag(await editor.middleOf(editor.row('Cod')), await editor.middleOf(dealt))
  await editor.row('Ant').click()
  await editor.row('Bee').click({ modifiers: ['Shift'] })
  await editor.drag(await editor.middleOf(editor.row('Bee')), await editor.middleOf(dealt))
  await expect(entries(dealt)).toHaveText(['Ant', 'Bee', 'Cod'])

  await editor.tab('One game').click()
  await editor.button('New team').click()
  const roster = [
    'sessionId,joinedAt',
    ...['u1', 'u2', 'u3', 'u4'].map((id) => `${id},${START}`),
    'late,2026-01-24T13:19:25.205Z',
  ].join('\n')
  await editor.button('Paste a roster…').click()
  await editor.dialog.getByLabel('Roster').fill(`${roster}\nu2,${START}`)
  await expect(editor.dialog).toContainText('In row 7, the id "u2" is a duplicate of row 3')
  await editor.dialog.getByLabel('Roster').fill(roster)
  await editor.button('Replace the roster').click()
  await page.getByLabel('Team code').fill('ABC123')
  await page.getByLabel('Start time').fill('03/04/2026 10:00')
  await editor.button('Start as the founder').click()
  await expect(page.getByLabel('Start time')).toBeFocused()
  await page.getByLabel('Start time').fill(START)
  await expect(tableRow(page, 'u1')).toContainText('Waiting for the founder')
  await editor.button('Start as the founder').click()
  await editor.save()

  studio.write('roster.csv', roster)
  const call = [
    CLI,
    'distribute',
    PROJECT,
    '--object',
    'fountain',
    '--team',
    'ABC123',
    '--started-at',
    START,
    '--roster',
    'roster.csv',
    '--json',
  ]
  const { assignments, seed } = JSON.parse(
    execFileSync(process.execPath, call, { cwd: studio.folder, encoding: 'utf8' }),
  )
  expect(assignments.length).toBe(4)
  for (const { user_id, puzzle_id } of assignments)
    await expect(tableRow(page, user_id).locator('[data-testid=assigned]')).toHaveText(puzzle_id)
  await expect(page.getByRole('img', { name: 'shared by 2' })).toHaveCount(2)
  await expect(tableRow(page, 'late')).toContainText('left out')
  await page.getByText('Seeds').click()
  await expect(page.getByText(seed)).toBeVisible()

  await page.getByLabel('and the order is').selectOption('Reversed')
  await expect(page.locator('.tables_whatIf')).toContainText(/[24] of 4 assignments would change/)
  await page.getByLabel('What if this member leaves').selectOption('u2')
  await expect(tableRow(page, 'u2')).toContainText('Has left')
  await editor.chooseFile('deal', () => editor.button('Export JSON').click())
  await expect(editor.notice).toHaveText('Exported deal.json')
  expect(studio.saved('deal.json').objects[0].assignments).toEqual(assignments)
  await editor.chooseFile('deal.csv', () => editor.button('Export CSV').click())
  await expect(editor.notice).toHaveText('Exported deal.csv')
  expect(studio.read('deal.csv').split('\n')[1]).toBe(`fountain,${Object.values(assignments[0]).join()},${seed}`)
})

test('a timeline is filled and ordered by dragging, and links become items in one step', async ({ studio }) => {
  const linked = puzzles((name) => ({ linkedObjects: name === 'Ant' ? ['well'] : [] }))
  const editor = await studio.open(linked, {
    fields: { objects: [{ id: 'well', name: 'Well', coordinates: '45.9964, 9.3347', unlocksPuzzleId: 'Bee' }] },
  })
  const { page } = editor
  await editor.button('Distribution').click()
  const timeline = side(page, 'Well', 'Timeline')
  await editor.drag(await editor.middleOf(editor.row('Cod')), await editor.middleOf(timeline))
  await editor.drag(await editor.middleOf(editor.row('Doe')), await editor.middleOf(entries(timeline).first(), 0))
  await expect(entries(timeline)).toHaveText(['Doe', 'Cod'])
  await editor.drag(await editor.middleOf(entries(timeline).first()), await editor.middleOf(timeline, 0.95))
  await expect(entries(timeline)).toHaveText(['Cod', 'Doe'])

  await editor.button('Turn all links into timeline items').click()
  await expect(entries(timeline)).toHaveText(['Cod', 'Doe', 'Ant', 'Bee'])
  await expect(page.getByLabel('This game uses')).toHaveValue('timeline')
  await editor.press('Mod+z')
  await expect(entries(side(page, 'Well', 'Dealt'))).toHaveText(['Ant', 'Bee'])
  await expect(entries(timeline)).toHaveText(['Cod', 'Doe'])

  await editor.row('Cod').click()
  await editor.press('Mod+x')
  await expect(entries(timeline)).toHaveText(['Missing puzzle Cod', 'Doe'])
  await expect(page.locator('.problems_counts')).toContainText('1 warning')
  await editor.press('Mod+v')
  await expect(entries(timeline)).toHaveText(['Cod', 'Doe'])
})

test('a quest opens, its own puzzles are played as cards by one player, and it is exported whole', async ({
  studio,
}) => {
  studio.write('theirs.json', QUEST)
  const editor = await studio.launch({ file: 'theirs.json' })
  const { page } = editor
  await expect(editor.title).toHaveText('Old town </script>')
  await expect(editor.row('Jigsaw')).toContainText('Played in the quest app')
  await editor.button('Distribution').click()
  await editor.chooseFile('quest.json', () => editor.button('Export quest.json…').click())
  await expect(editor.notice).toContainText('Exported quest.json. The quest app will not build')
  expect(parseExactly(studio.read('quest.json'))).toEqual(parseExactly(QUEST))

  await page.getByLabel('This game uses').selectOption('Dealt links')
  await editor.tab('One game').click()
  await page.getByLabel('Played by').selectOption('A solo player')
  await expect(page.getByText('solo:solo-player:fountain')).toBeAttached()
  const first = await page.locator('[data-testid=assigned]').textContent()
  await editor.button('Playtest these puzzles').click()
  await expect(page.locator('.player_title')).toHaveText(`${first}As solo-player · 1 of 2`)
  await editor.button('Fail').click()
  await expect(page.getByRole('alert')).toContainText('Not this time')
  await editor.button('Solve').click()
  await editor.button('Next level').click()
  await expect(page.locator('.player_title')).toContainText('riddle')
})

test('many games can be cancelled, and end with charts and advice that know when they are out of date', async ({
  studio,
}) => {
  const configs = { Ant: { onSolveFlag: 'Key', maxAttempts: 0 }, Doe: { requiredFlag: 'Key' } }
  const linked = puzzles((name) => ({ linkedObjects: name === 'Doe' ? [] : ['f'], config: configs[name] }))
  const editor = await studio.open(linked, { fields: { objects: [{ id: 'f', name: 'Fountain' }] } })
  const { page } = editor
  await editor.button('Distribution').click()
  await editor.tab('Many games').click()
  await page.getByLabel('to', { exact: true }).fill('100')
  await page.getByLabel('Teams of each size').fill('1000000')
  await editor.button('Simulate').click()
  await expect(page.getByRole('progressbar', { name: 'Simulating' })).toBeVisible()
  await editor.button('Cancel').click()

  await page.getByLabel('to', { exact: true }).fill('5')
  await page.getByLabel('Teams of each size').fill('20000')
  await editor.button('Simulate').click()
  const advice = page.getByRole('region', { name: 'Advice' })
  await expect(advice).toContainText('With 5 players, Fountain needs 2 more puzzles for nobody to share.')
  await expect(page.getByRole('region', { name: 'Stuck for want of a flag' }).getByRole('listitem')).toHaveText([
    /2 players3[34]%/,
    /0%/,
    /0%/,
    /0%/,
  ])
  await expect(page.getByRole('region', { name: 'Who gets what' })).toContainText('Even.')
  await editor.type('Estimate', '90')
  await expect(page.getByText('The project has changed')).toBeVisible()
})
