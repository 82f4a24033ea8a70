import { existsSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { axeFaults } from '../support/axe'
import { FOUR_MOVES, level, pack, TWO_MOVES, WALLED_OFF } from '../support/fixtures'
import { layoutFaults } from '../support/layout'
import { expect, test } from './fixture'

test('levels are generated, can be stopped, and the ones that are kept join as one step', async ({ studio }) => {
  const editor = await studio.open([pack('Docks', [level('Two', TWO_MOVES)])])
  const cards = editor.page.locator('.generation_candidate')
  const fill = (label, text) => editor.dialog.getByLabel(label, { exact: true }).fill(text)
  await editor.press('Mod+g')
  await fill('Levels', '500')
  await editor.button('Generate').click()
  await expect(cards.first()).toBeVisible()
  await editor.button('Stop').click()
  await expect(editor.dialog).toContainText('of 500 made')

  for (const [label, text] of Object.entries({ Levels: '4', From: '3', To: '6' })) await fill(label, text)
  await editor.button('Generate').click()
  await expect(cards).toHaveText(['Moves: 3', 'Moves: 4', 'Moves: 5', 'Moves: 6'])
  await cards.nth(1).click()
  await editor.button('Add to this pack').click()
  await expect(editor.page.locator('[role=treeitem][aria-level="2"] .widgets_note')).toHaveText([
    '2 moves',
    '3 moves',
    '5 moves',
    '6 moves',
  ])
  await editor.press('Mod+z')
  await expect(editor.rowNames).toHaveText(['Docks', 'Two'])
})

test('a named pack follows a drawn curve, and the settings are remembered', async ({ studio }) => {
  const editor = await studio.open([pack('Docks', [level('Two', TWO_MOVES)])])
  const { page, dialog, press, button } = editor
  const field = (label) => dialog.getByLabel(label, { exact: true })
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await editor.resize(1024, 640)
  await press('Mod+g')
  await field('Size').fill('20')
  await press('Enter')
  await expect(dialog.getByRole('alert')).toContainText('each from 4 to 8')
  for (const [label, text] of Object.entries({ Size: '5', Decoys: '1', Levels: '4', From: '3', To: '6' }))
    await field(label).fill(text)

  const chart = dialog.getByRole('slider')
  const { x, y, width, height } = await chart.boundingBox()
  await page.mouse.move(x + 20, y + 4)
  await page.mouse.down()
  await page.mouse.move(x + width - 4, y + height - 10)
  await page.mouse.up()
  await expect(field('Curve')).toHaveValue('drawn')
  for (const key of ['ArrowUp', 'ArrowUp']) await press(key)
  await expect(chart).toHaveAttribute('aria-valuetext', 'Level 4, Moves: 5')
  await button('Generate').click()
  const cards = page.locator('.generation_candidate')
  await expect(cards).toHaveText(['Moves: 6', 'Moves: 5', 'Moves: 4', 'Moves: 5'])
  expect([...(await axeFaults(page, '[role=dialog]')), ...(await layoutFaults(page, '[role=dialog]'))]).toEqual([])
  await cards.nth(1).click()
  await field('Pack name').fill('Harbour </b>')
  await button('Add 3 levels as a pack').click()
  await expect(editor.rowNames).toHaveText(['Docks', 'Two', 'Harbour </b>', 'Level 1', 'Level 2', 'Level 3'])

  await press('Mod+g')
  await field('Kind').selectOption('Sudoku')
  await field('Kind').selectOption('Sliding blocks')
  for (const [label, text] of Object.entries({ Size: '5x5', Decoys: '1', Curve: 'drawn', 'Pack name': '' }))
    await expect(field(label)).toHaveValue(text)

  // Levels that join in the middle of a pack are numbered with the rest.
  await press('Escape')
  await editor.rowNames.getByText('Level 1').click()
  await press('Mod+g')
  await field('Levels').fill('2')
  await button('Generate').click()
  await expect(cards).toHaveText(['Moves: 6', 'Moves: 5'])
  await button('Add to this pack').click()
  await expect(editor.rowNames).toContainText([1, 2, 3, 4, 5].map((number) => `Level ${number}`))
})

test('a board is made solvable and then harder, around a pinned piece', async ({ studio }) => {
  const editor = await studio.open([pack('Docks', [level('Stuck', WALLED_OFF)])])
  const best = editor.page.locator('.generation_candidate').first()
  await editor.button('Make solvable…').click()
  await editor.dialog.getByRole('checkbox').first().click()
  await expect(editor.dialog.getByRole('checkbox', { checked: true })).toHaveCount(1)
  await best.click()
  await expect(editor.verdict).toHaveText('Solvable in 1 move')
  await editor.button('Make harder…').click()
  await expect(editor.dialog.getByRole('checkbox', { checked: true })).toHaveCount(1)
  const promised = await best.locator('strong').innerText()
  await best.click()
  await expect(editor.verdict).toHaveText(`Solvable in ${promised}`)
  expect((await editor.rows())[2]).toMatch(/^AA/)
})

test('the Pack workspace sorts, edits in bulk, marks a spike, and suggests an order around a pin', async ({
  studio,
}) => {
  const mirrored = { ...TWO_MOVES, rows: TWO_MOVES.rows.with(5, '#.....') }
  const editor = await studio.open([
    pack('Docks', [level('Four', FOUR_MOVES), level('Boss', mirrored), level('Two', TWO_MOVES)]),
    pack('Other', [level('Far', WALLED_OFF)]),
  ])
  const table = editor.page.getByRole('table', { name: 'Levels' })
  const names = table.locator('.level-table_levelCell .widgets_clip')
  await editor.press('Mod+2')
  await table.getByText('Boss').click()
  await editor.type('Override', '80')
  await expect(table.getByRole('img', { name: 'Spike' })).toHaveCount(1)
  await table.getByRole('button', { name: 'Moves', exact: true }).click()
  await expect(names).toHaveText(['Boss', 'Two', 'Four'])
  await table.getByRole('button', { name: '#' }).click()

  await table.getByLabel('Select Two').click()
  await editor.type('Move limit', '9')
  await table.getByLabel('Pin Boss').click()
  await editor.button('Suggest an order').click()
  await expect(editor.rowNames).toHaveText(['Docks', 'Two', 'Boss', 'Four', 'Other', 'Far'])
  await editor.press('Mod+z')
  await expect(names).toHaveText(['Four', 'Boss', 'Two'])
  await table.getByText('Four').click()
  await editor.press('Shift+ArrowDown')
  await expect(table.getByRole('row', { selected: true })).toHaveCount(2)
  await editor.press('Mod+a')
  await expect(editor.page.getByRole('heading', { name: '3 levels' })).toBeVisible()
  await editor.save()
  expect(
    studio
      .saved()
      .packs[0].levels.map(({ maxMoves, keepsPlace, difficultyOverride }) =>
        [maxMoves, keepsPlace, difficultyOverride].join(),
      ),
  ).toEqual([',,', '9,true,80', '9,,'])
})

test('tables are built once in the background, and then prove what could not be proven without them', async ({
  studio,
}) => {
  const packs = [
    pack('Hard', [
      level(
        'Hard',
        { width: 4, height: 4, tiles: [4, 10, 3, 11, 12, 7, 2, 15, 13, 14, 9, 6, 1, 8, 5, 0] },
        { kind: 'tiles' },
      ),
    ]),
  ]
  const cacheFile = join(studio.data, 'tables', 'tiles-663-v1')
  const stamps = () =>
    readdirSync(join(studio.data, 'tables')).map((name) => statSync(join(studio.data, 'tables', name)).mtimeMs)
  const proven = async () => {
    const editor = await studio.open(packs)
    await expect(editor.solver.getByText('proven shortest', { exact: true })).toBeVisible({ timeout: 60_000 })
    await expect(editor.page.getByText('No problems')).toBeVisible()
    return editor.verdict.innerText()
  }
  const verdict = await proven()
  // The cache is written in the background, so the verdict can come first.
  await expect.poll(() => existsSync(cacheFile), { timeout: 30_000 }).toBe(true)
  const built = stamps()
  expect([await proven(), stamps()]).toEqual([verdict, built])
  expect(built).toHaveLength(1)
})
