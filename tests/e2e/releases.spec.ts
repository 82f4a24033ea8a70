import { spawnSync } from 'node:child_process'
import { axeFaults } from '../support/axe'
import { FOUR_MOVES, level, pack, TWO_MOVES } from '../support/fixtures'
import { CLI } from '../support/hosts'
import { layoutFaults } from '../support/layout'
import { expect, PROJECT, test } from './fixture'

const corridor = (row) => ({ rows: [row], goal: { piece: 'A', x: row.length - 1, y: 0 } })
const packs = () => [
  pack('Docks', [level('Two', TWO_MOVES), level('Four', FOUR_MOVES), level('Short', corridor('A..'))]),
  pack('Vault', [level('Long', corridor('A....')), level('Last', corridor('A...'))]),
]

test('a released game is changed, compared and put right, and check fails and then passes', async ({ studio }) => {
  const editor = await studio.open(packs())
  const { page, dialog, button } = editor
  const check = () => spawnSync(process.execPath, [CLI, 'check', PROJECT], { cwd: studio.folder, encoding: 'utf8' })
  await editor.resize(1024, 640)
  await editor.menu('File', 'Mark as a release…')
  await dialog.getByRole('textbox', { name: 'Name' }).fill('1.0')
  await editor.press('Enter')
  await expect(page.getByRole('tree').getByRole('img', { name: 'Released in 1.0' })).toHaveCount(5)

  const notice = page.getByRole('note', { name: 'Release' })
  await expect(notice).toContainText('Released in 1.0')
  const corner = await editor.cell(0, 0)
  await editor.stroke([3, 1], [3, 4])
  await expect(notice).toContainText('Board changed since 1.0. Players keep the stars from the old board')
  expect(await editor.cell(0, 0)).toEqual(corner)
  await editor.row('Four').click()
  await editor.press('Delete')
  await editor.drag(await editor.middleOf(editor.row('Last')), await editor.middleOf(editor.row('Short'), 0.2))
  await editor.save()
  expect(check()).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/released-board-changed.*released-level-removed/s),
  })

  await editor.menu('File', 'Releases and changes…')
  const rows = dialog.getByRole('list', { name: 'Changes' }).getByRole('button')
  const cells = (name) => dialog.getByRole('row', { name }).getByRole('cell')
  await expect(rows).toHaveText([/Two.*Board changed/, /Four.*Removed/, /Last.*Moved/])
  await expect(cells(/^Par/)).toHaveText(['2 moves (automatic)', '1 move (automatic)'])
  await expect(cells(/^Board/).locator('> div > svg')).toHaveCount(2)
  expect([...(await axeFaults(page, '[role=dialog]')), ...(await layoutFaults(page, '[role=dialog]'))]).toEqual([])
  await rows.last().click()
  await expect(cells(/^Place/)).toHaveText(['Vault, place 2', 'Docks, place 2'])
  await editor.press('ArrowUp')
  await expect(cells(/^Par/)).toHaveText(['4 moves (automatic)', ''])
  await button('Put this level back').click()
  await expect(rows).toHaveCount(2)
  await button('Undo').last().click()
  await rows.nth(1).click()
  await button('Put this level back').click()
  await button('Close').click()
  await expect(editor.rowNames).toHaveText(['Docks', 'Two', 'Four', 'Last', 'Short', 'Vault', 'Long'])
  await editor.save()
  expect(check().status).toBe(1)

  await page.getByRole('button', { name: /1 error/ }).click()
  await page.getByRole('region', { name: 'Problems' }).getByText('Accept the change', { exact: true }).click()
  await editor.save()
  expect(check().status).toBe(0)

  await editor.menu('File', 'Backups and recovered work…')
  await dialog
    .getByRole('button', { name: /^Compare with/ })
    .last()
    .click()
  await expect(rows).toHaveText([/Two.*Board changed/, /Last.*Moved/])
  await expect(cells(/^Par/)).toHaveText(['2 moves (automatic)', '1 move (automatic)'])
})

test('a deleted level comes back with its notes after a restart, and a backup keeps later releases', async ({
  studio,
}) => {
  const [docks, vault] = packs()
  const own = { status: 'final', notes: [{ id: 'n', text: 'Too easy' }] }
  Object.assign(docks.levels[1], own)
  let editor = await studio.open([docks, vault])
  const remove = async (name) => {
    await editor.row(name).click()
    await editor.press('Delete')
  }
  await editor.menu('File', 'Mark as a release…')
  await editor.dialog.getByRole('textbox', { name: 'Name' }).fill('1.0')
  await editor.press('Enter')
  await expect(editor.notice).toContainText('Recorded')
  await remove('Four')
  await remove('Short')
  await editor.save()

  editor = await studio.launch({ file: PROJECT })
  const { page, dialog, button } = editor
  await page.getByRole('tree').waitFor()
  await editor.menu('File', 'Releases and changes…')
  await button('Accept the change').dblclick()
  await expect(button('Report it again')).toBeVisible()
  await button('Put this level back').dblclick({ delay: 100 })
  await expect(dialog.getByRole('list', { name: 'Changes' }).getByRole('button')).toHaveText([/Short.*Removed/])
  await button('Close').click()
  await editor.save()
  expect(studio.saved().packs[0].levels[1]).toMatchObject(own)
  // Its first removal was accepted, but this is another.
  await remove('Four')
  await expect(page.getByRole('button', { name: /2 errors/ })).toBeVisible()

  await editor.menu('File', 'Backups and recovered work…')
  await dialog
    .getByRole('button', { name: /^Restore/ })
    .last()
    .click()
  await expect(page.getByRole('tree').getByRole('img', { name: 'Released in 1.0' })).toHaveCount(5)
})

test('another file is compared, and a second export says what changed @hosts', async ({ studio }) => {
  const editor = await studio.open(packs())
  studio.write('old.puzzles', studio.read())
  const exportWeb = async () => {
    await editor.menu('File', 'Export a web build…')
    await editor.chooseFile('game.html', () => editor.dialog.getByRole('button', { name: 'Export…' }).click())
  }
  await exportWeb()
  await expect(editor.notice).toHaveText('Exported game.html')
  await editor.row('Four').click()
  await editor.press('Delete')
  await exportWeb()
  if (!studio.isElectron) await editor.button('Replace it').click()
  await expect(editor.notice).toHaveText('Exported game.html. Since the last export, 1 level: removed ("Four").')
  await editor.chooseFile('old.puzzles', () => editor.menu('File', 'Compare with another file…'))
  await editor.button('Put this level back').click()
  await expect(editor.dialog).toContainText('No level or pack has changed since old.puzzles')
})
