import { axeFaults } from '../support/axe'
import { level, pack, TWO_MOVES } from '../support/fixtures'
import { layoutFaults } from '../support/layout'
import { expect, PROJECT, test } from './fixture'

const SMALL = { width: 1024, height: 640 }

async function drop({ page }, name, text) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer()
      transfer.items.add(new File([file.text], file.name))
      return transfer
    },
    { name, text },
  )
  await page.dispatchEvent('[data-area=workspace]', 'drop', { dataTransfer })
}

async function expectSound({ page }, within) {
  expect(await axeFaults(page, within)).toEqual([])
  expect(await layoutFaults(page, within)).toEqual([])
}

test('the level table goes out, and its edits come back as one step', async ({ studio }) => {
  const editor = await studio.open()
  const { page, dialog, button } = editor
  await page.setViewportSize(SMALL)
  await editor.chooseFile('levels.csv', () => editor.menu('File', 'Export the level table for a spreadsheet…'))
  await expect(editor.notice).toContainText('Exported levels.csv')
  await editor.chooseFile('levels.csv', () => editor.press('Mod+i'))
  await expect(dialog).toContainText('The table matches 4 levels, and changes nothing.')
  await editor.press('Enter')

  await editor.type('Move limit', '30')
  const table = studio
    .read('levels.csv')
    .replace('Four,Four,auto,0', () => 'Four,</b>海 $&,6,9')
    .replace('Last,Last,auto', 'Last,Last,soon')
  await drop(editor, 'levels.csv', `${table}1.23E+45,Lost\n`)
  await expect(page.getByRole('checkbox', { name: /^Two, Move limit: from 30 to 0/ })).not.toBeChecked()
  await expect(dialog).toContainText('Line 5: In "parMoves" of "Last", "soon" must be a whole number or "auto".')
  await expect(dialog).toContainText('Line 6: No level has the id "1.23E+45".')
  await page.getByRole('checkbox', { name: 'Four, Move limit: from 0 to 9' }).uncheck()
  await expectSound(editor, '[role=dialog]')
  await expect(button('Apply 2 changes')).toBeEnabled()
  await editor.press('Enter')
  await expect(editor.row('</b>海 $&')).toBeVisible()
  await editor.save()
  const [two, four] = studio.saved().packs[0].levels
  expect([two.maxMoves, four.parMoves, four.maxMoves]).toEqual([30, 6, undefined])

  await editor.press('Mod+z')
  await editor.save()
  expect(studio.saved().packs[0].levels).toMatchObject([{ maxMoves: 30 }, { name: 'Four', parMoves: 'auto' }, {}])
})

test('analytics are mapped, compared with the difficulty, and mapped alike after a restart', async ({ studio }) => {
  const numbers = Array.from({ length: 20 }, (_, index) => index + 1)
  const levels = numbers.map((number) =>
    level(`l${number}`, TWO_MOVES, { name: `Cove ${number}`, difficultyOverride: 4 * number }),
  )
  const report = (plays) =>
    `Week 12\nLevel;Starts;won_1st\n${numbers.map((number) => `${number};${plays};${number === 3 ? 8 : 99 - 4 * number},5 %`).join('\n')}\n3;1;\n`
  let editor = await studio.open([pack('Docks', levels)])
  await editor.page.setViewportSize(SMALL)
  studio.write('week.csv', report('1.200'))
  await editor.menu('View', 'Show analytics')
  await editor.chooseFile('week.csv', () => editor.button('Import analytics…').click())
  await expect(editor.button('Import')).toBeDisabled()
  await editor.dialog.getByLabel('Several rows').selectOption('sum')
  await editor.dialog.getByLabel('Name for won_1st').fill('Win rate')
  await expectSound(editor, '[role=dialog]')
  await editor.press('Enter')

  await editor.page.getByLabel('Measure', { exact: true }).selectOption('Win rate (%)')
  await expect(editor.page.getByRole('button', { name: /With Difficulty/ })).toContainText(
    /They agree closely.*20 levels/,
  )
  await expectSound(editor, '[data-area=workspace]')
  await editor.page.getByRole('button', { name: /^Cove 3 .*Harder than expected/ }).click()
  await expect(editor.field('Display name')).toHaveValue('Cove 3')
  await editor.save()
  expect(studio.saved().packs[0].levels[2].analytics).toEqual({ Starts: 1201, 'Win rate (%)': 8.5 })

  editor = await studio.launch({ file: PROJECT })
  await editor.page.getByRole('tree').waitFor()
  await drop(editor, 'next.csv', report('900'))
  await editor.button('Import').click()
  await editor.page.getByLabel('Measure', { exact: true }).selectOption('Win rate (%)')
  await editor.button('Remove this measure').click()
  await editor.save()
  expect(studio.saved().packs[0].levels[2].analytics).toEqual({ Starts: 901 })
})
