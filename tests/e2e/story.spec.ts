import { FOUR_MOVES, keypad, level, pack, TWO_MOVES } from '../support/fixtures'
import { expect, test } from './fixture'

const configs = (studio) => studio.saved().packs[0].levels.map(({ config }) => config)
const counts = (page) => page.locator('.problems_counts')
const box = (page, name) => page.locator('.progress_map').getByRole('button', { name })

test('the form checks tags as they are typed, completes flags, and shows only what matters', async ({ studio }) => {
  const editor = await studio.open([
    pack('Room', [
      level('Blocks', TWO_MOVES),
      keypad('Door', { tag: 'Door', maxAttempts: 0, onSolveFlag: 'Door.Open' }),
    ]),
  ])
  const { page } = editor
  await editor.field('Tag').fill('A,B')
  await expect(page.getByRole('alert')).toHaveText('A tag cannot hold quotes or commas.')
  await editor.field('Tag').fill('door')
  await expect(page.getByRole('alert')).toHaveText('"Door" already has this tag.')
  await editor.type('Tag', 'Crates')

  await expect(editor.field('Attempts')).toBeHidden()
  await editor.type('Time limit', '60')
  await expect(editor.field('Attempts')).toBeVisible()
  await expect(editor.field('On fail')).toBeHidden()
  await editor.field('Penalty').selectOption('LockPermanent')
  await expect(editor.field('On fail')).toBeVisible()
  for (const label of ['Attempts', 'Resettable', 'Reset delay', 'Penalty value'])
    await expect(editor.field(label)).toBeHidden()

  await editor.field('Requires').pressSequentially('op')
  await page.getByRole('option', { name: 'Door.Open' }).click()
  await expect(editor.field('Requires')).toHaveValue('Door.Open')
  await editor.press('Mod+z')
  await expect(editor.field('Requires')).toHaveValue('')
  await editor.press('d', 'ArrowDown', 'Enter')
  await editor.field('On solve').fill('Typed.Then.Saved')
  await editor.save()
  expect(configs(studio)[0]).toEqual({
    tag: 'Crates',
    timeLimit: 60,
    requiredFlag: 'Door.Open',
    onSolveFlag: 'Typed.Then.Saved',
    penalty: 'LockPermanent',
  })
})

test("several levels take a setting, or one of the project's own properties, in one step", async ({ studio }) => {
  const editor = await studio.open([
    pack('Room', [keypad('One', { maxAttempts: 5 }), keypad('Two', { prompt: 'Kept' }, [1])]),
  ])
  await editor.tab('Project').click()
  await editor.button('Add a property').click()
  const property = editor.page.locator('.fields_property')
  await property.getByLabel('Name').fill('Reward')
  await property.getByLabel('Type').selectOption('Choice')
  await editor.type('Choices', 'Coin, Gem')
  await editor.tab('Settings').click()
  await editor.row('Two').click({ modifiers: ['Shift'] })
  await expect(editor.field('Attempts')).toHaveAttribute('placeholder', 'Mixed')
  await editor.type('Attempts', '3')
  await editor.field('Reward').selectOption('Gem')
  await editor.save()
  expect(configs(studio)).toEqual([undefined, { prompt: 'Kept' }])
  expect(studio.saved().levelProperties).toEqual([{ name: 'Reward', type: 'choice', choices: ['Coin', 'Gem'] }])
  expect(studio.saved().packs[0].levels.map(({ properties }) => properties)).toEqual([
    { Reward: 'Gem' },
    { Reward: 'Gem' },
  ])

  await editor.tab('Project').click()
  await editor.button('Remove').click()
  await expect(editor.notice).toContainText('2 levels lost their "Reward"')
})

test('after setting a flag and painting, one undo takes back only the paint, and the problems follow', async ({
  studio,
}) => {
  const editor = await studio.open([pack('Room', [level('Blocks', TWO_MOVES)])])
  await editor.field('Requires').fill('Missing')
  await editor.button('Wall').first().click()
  await editor.clickCell(2, 2)
  await expect(counts(editor.page)).toContainText('2 errors')
  await editor.press('Mod+z')
  await editor.expectRows(TWO_MOVES.rows)
  await expect(counts(editor.page)).toContainText('1 error')
  await expect(editor.field('Requires')).toHaveValue('Missing')
})

test('the Problems panel jumps to a problem, mends it, and remembers an accepted warning', async ({ studio }) => {
  const editor = await studio.open([
    pack('Room', [
      keypad('Door', { onSolveFlag: 'Door.Open' }),
      level('Hall', TWO_MOVES, { config: { requiredFlag: 'Door.Opne' } }),
    ]),
  ])
  const panel = editor.page.getByRole('region', { name: 'Problems' })
  await editor.press('F8')
  await panel.getByRole('button', { name: /Room › Hall/ }).click()
  await expect(editor.field('Requires')).toHaveValue('Door.Opne')
  await panel.getByRole('button', { name: 'Rename it to Door.Open everywhere' }).click()
  await expect(panel).toContainText('can never reach "Hall"')
  await panel.getByRole('button', { name: 'Accept as intended' }).click()
  await expect(counts(editor.page)).toHaveText('No problems')
  await editor.save()
  expect(studio.saved().packs[0].levels[0].accepted).toEqual([expect.stringMatching(/^soft-lock:\w+$/)])

  await editor.row('Door').click()
  await editor.press('Delete')
  await expect(panel).toContainText('needs Door.Open, but nothing sets it')
})

test('the progress map marks dead ends, cycles and soft locks, and the flag list renames and declares', async ({
  studio,
}) => {
  const editor = await studio.open([
    pack('Room', [
      keypad('Door', { onSolveFlag: 'Open' }),
      level('Hall', TWO_MOVES, { config: { requiredFlag: 'open' } }),
      keypad('Hen', { requiredFlag: 'Egg', onSolveFlag: 'Egg', maxAttempts: 0 }, [1]),
      keypad('Crypt', { requiredFlag: 'Seals', maxAttempts: 0 }, [2]),
    ]),
    pack('Tower', [level('Top', FOUR_MOVES)], { locked: true, starsToUnlock: 5 }),
  ])
  const { page } = editor
  await editor.button('Progress').click()
  for (const name of [/^Door.*Soft lock/, /^Hen.*Cycle/, /^Crypt.*Dead end/])
    await expect(box(page, name)).toBeVisible()
  const players = page.getByRole('toolbar', { name: 'How far players get' }).getByRole('button')
  await expect(players).toHaveText([
    /2 of 5 levels.*3 ★ short of Tower/,
    /2 of 5 levels.*1 ★ short/,
    /3 of 5 levels.*Opens every pack/,
  ])
  await players.first().click()
  await expect(box(page, /^Tower.*out of reach/)).toBeVisible()

  await editor.tab('Flags').click()
  await page.getByRole('listitem', { name: 'Open', exact: true }).getByRole('button').click()
  await expect(page.getByRole('list', { name: 'Set by' })).toHaveText('Door')
  await expect(page.getByRole('list', { name: 'Needed by' })).toHaveText('Hall')
  await editor.type('Name', 'Door.Open')
  await editor.save()
  expect(configs(studio).slice(0, 2)).toEqual([{ onSolveFlag: 'Door.Open' }, { requiredFlag: 'Door.Open' }])
  await editor.button('Undo Rename the flag Open to Door.Open').click()
  await editor.save()
  expect(configs(studio).slice(0, 2)).toEqual([{ onSolveFlag: 'Open' }, { requiredFlag: 'open' }])

  await editor.type('Add one', 'Seals')
  await editor.type('Only after', 'Open')
  await expect(box(page, /^Crypt.*Dead end/)).toBeHidden()
  await editor.save()
  expect(studio.saved().gameFlags).toEqual([{ flag: 'Seals', requires: ['Open'] }])
  await box(page, /^Hall,/).dblclick()
  await editor.expectRows(TWO_MOVES.rows)
})
