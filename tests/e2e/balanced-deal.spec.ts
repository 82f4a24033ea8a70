import { execFileSync } from 'node:child_process'
import { axeFaults } from '../support/axe'
import { dice, membersOf, times, townText } from '../support/deals'
import { CLI } from '../support/hosts'
import { layoutFaults } from '../support/layout'
import { START } from '../support/quests'
import { expect, PROJECT, test } from './fixture'

const PLAYERS = ['red', 'green', 'blue', 'gold', 'grey']
const knot = {
  id: 'knot',
  name: 'Knot',
  kind: 'quest',
  board: { type: 'witch_knot_simple' },
  quest: { data: { patterns: [{ name: 'Loop' }, { name: 'Star' }, { name: '</script> 門' }] } },
}

test('the simulator offers the balanced deal, and a team keeps it when a player drops out', async ({ studio }) => {
  const roll = dice('e2e')
  const seconds = times(4, () => times(4, () => 30 * roll(2, 20)))
  const teams = [{ id: 't', code: 'GULL', startedAt: START, members: membersOf(PLAYERS) }]
  studio.write(PROJECT, townText(seconds, { others: [knot], teams, settings: {} }))
  const editor = await studio.launch({ file: PROJECT })
  const { page } = editor
  const run = (...call) => JSON.parse(execFileSync(process.execPath, [CLI, ...call, '--json'], { cwd: studio.folder }))
  const expectSound = async () =>
    expect([...(await axeFaults(page, 'main')), ...(await layoutFaults(page, 'main'))]).toEqual([])
  await page.getByRole('tree').waitFor()
  await editor.press('Mod+k')
  await page.keyboard.type("compare the app's deal\n")
  await page.getByLabel('to', { exact: true }).fill('5')
  await editor.button('Simulate').click()
  const deals = page.getByRole('region', { name: 'The two deals' })
  await expect(deals).toContainText('the balanced deal cuts the gap', { timeout: 20_000 })
  await expectSound()
  await editor.button('Use the balanced deal').click()
  await expect(page.getByText('The charts show 1,600 games of the balanced deal')).toBeVisible({ timeout: 20_000 })

  await editor.tab('One game').click()
  await editor.button('Start as the founder').click()
  const assigned = page.locator('[data-testid=assigned]')
  const before = await assigned.allTextContents()
  await expect(page.getByRole('table', { name: 'Patterns' })).toContainText('</script> 門')
  await page.getByRole('button', { name: /^Remove.*grey/ }).click()
  await expect(assigned).toHaveCount(16)
  const after = await assigned.allTextContents()
  // A puzzle changes hands only where the leaver was the one player to have it.
  const alone = before.slice(16).filter((puzzle) => !before.slice(0, 16).includes(puzzle))
  expect(after.filter((puzzle, at) => puzzle !== before[at]).sort()).toEqual(alone)
  const changed = page.getByRole('region', { name: 'Changed puzzles' })
  for (const puzzle of alone) await expect(changed).toContainText(puzzle)
  await expectSound()

  await editor.save()
  const team = ['--team', 'GULL', '--started-at', START, '--players', PLAYERS.slice(0, 4).join()]
  const distribute = (...more) => run('distribute', PROJECT, '--object', 'o0', ...team, ...more)
  expect(distribute().assignments.map(({ puzzle_id }) => puzzle_id)).toEqual(after.filter((_, at) => at % 4 === 0))
  expect(distribute('--deal', 'app')).toMatchObject({ deal: 'app', seed: `GULL:${START}:o0` })

  await editor.button('They have been told').click()
  await expect(changed).toBeHidden()
  await editor.button('Deal afresh').click()
  await expect(changed).toContainText('need a new sheet')
  await editor.press('Mod+z')
  await expect(assigned).toHaveText(after)

  await page.getByLabel('this one joins').selectOption('A new player')
  await expect(assigned).toHaveCount(20)
  await expect(page.getByText("Nobody's puzzle would change.")).toBeVisible()
  await page.getByLabel('this one joins').selectOption('Nobody')
  await editor.button('Add a player').click()
  await page.keyboard.type('Latecomer\n')
  await expect(changed).toContainText('Latecomer has joined')
  const joined = await assigned.allTextContents()
  expect(joined.slice(0, 16)).toEqual(after)
  await editor.save()
  // The command line knows the players by name too, and starts from the same kept deal.
  const byName = ['--team', 'gull', '--started-at', START, '--players', `${PLAYERS.slice(0, 4)},Latecomer`]
  const { assignments } = run('distribute', PROJECT, '--object', 'o1', ...byName)
  expect(assignments.map(({ puzzle_id }) => puzzle_id)).toEqual(joined.filter((_, at) => at % 4 === 1))

  const again = await studio.launch({ file: PROJECT })
  await again.button('Distribution').click()
  await again.tab('One game').click()
  await expect(again.page.locator('[data-testid=assigned]')).toHaveText(joined)
})
