import { readFileSync } from 'node:fs'
import { axeFaults } from '../support/axe'
import { layoutFaults } from '../support/layout'
import { expect, PROJECT, test } from './fixture'

const SAMPLE = readFileSync(new URL('../../resources/sample.puzzles', import.meta.url), 'utf8')
const levels = JSON.parse(SAMPLE).packs.flatMap((pack) => pack.levels)
const oneOfEachKind = levels.filter(({ kind }, at) => levels.findIndex((other) => other.kind === kind) === at)

/** Runs axe, and looks for overlaps, in the smallest supported window. Each host takes one theme. */
async function audit(studio, visit, file = PROJECT) {
  test.slow()
  studio.write(PROJECT, SAMPLE)
  if (file) studio.cacheSampleVerdicts()
  const editor = await studio.launch({ file })
  const { page } = editor
  await page.emulateMedia({ colorScheme: studio.isElectron ? 'dark' : 'light', reducedMotion: 'reduce' })
  await editor.resize(1024, 640)
  const found = []
  await visit(editor, async (screen, within = 'html', rules) => {
    for (const fault of [...(await axeFaults(page, within, rules)), ...(await layoutFaults(page, within))])
      found.push(`${screen}: ${fault}`)
  })
  expect(found).toEqual([])
}

test('axe finds nothing on the welcome screen @hosts', ({ studio }) =>
  audit(
    studio,
    async ({ page }, check) => {
      await page.getByRole('button', { name: /sample/ }).waitFor()
      await check('Welcome')
    },
    null,
  ))

test('axe finds nothing in any workspace, tab or dialog @hosts', ({ studio }) =>
  audit(studio, async ({ page, button, tab, press, verdict, dialog, slide }, check) => {
    await verdict.waitFor()
    await press('F8')
    for (const name of ['Flags', 'Project', 'History', 'Settings']) {
      await page.getByRole('complementary').getByRole('tab', { name }).click()
      await check(name)
    }
    await press('F8')
    await button('Tutorial').click()
    await check('Tutorial')
    await press('Escape')
    await press('Shift+F5')
    await page.getByRole('heading', { name: 'Who is playing?' }).waitFor({ timeout: 90_000 })
    for (const name of ['New profile', /Docks/, /First gap/, 'Skip']) {
      await check(`The game, before ${name}`)
      await page.getByRole('region', { name: 'Game' }).getByRole('button', { name }).click()
    }
    await slide([3, 1], [3, 0])
    await slide([0, 2], [4, 2])
    await page.getByRole('dialog', { name: 'Level solved' }).waitFor()
    await check('A win')
    for (const name of ['Back to the levels', 'Back to the packs', 'Menu']) await button(name).first().click()
    await check("The game's menu")
    await press('F5')
    for (const [name, sign] of [
      ['Pack', 'table'],
      ['Progress', '.progress_room'],
      ['Results', '[data-area=workspace] table'],
      ['Distribution', '[data-area=workspace] [role=tab]'],
    ]) {
      await button(name).click()
      await page.locator(sign).first().waitFor()
      await check(name)
    }
    await tab('One game').click()
    await button('Add a player').click()
    await check('One game')
    await tab('Many games').click()
    await check('Many games')
    for (const key of ['Mod+e', 'Mod+g', 'Mod+k']) {
      await press(key)
      await dialog.waitFor()
      await check(key, '[role=dialog]')
      await press('Escape')
      await expect(dialog).toBeHidden()
    }
  }))

test("axe finds nothing in any kind's editor or play @hosts", ({ studio }) =>
  audit(studio, async ({ page, press, row, verdict }, check) => {
    // A kind's page is the same on both hosts, and differs only in the theme's colours.
    const isRepeat = !studio.isElectron && process.env.PUZZLEWRIGHT_ELECTRON
    const rules = isRepeat ? ['color-contrast'] : undefined
    for (const { name, kind } of oneOfEachKind) {
      await page.getByRole('searchbox').fill(name)
      await row(name).click()
      await verdict.waitFor({ timeout: 60_000 })
      await check(`Editing ${kind}`, 'html', rules)
      await press('F5')
      await page.locator('.player_board').waitFor()
      await check(`Playing ${kind}`, 'html', rules)
      await press('F5')
    }
  }))
