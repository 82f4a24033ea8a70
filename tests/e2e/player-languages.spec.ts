import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readProject, writeProject } from '@/core/project/file'
import { allLevels } from '@/core/project/lookup'
import { level, pack, TWO_MOVES } from '../support/fixtures'
import { CLI } from '../support/hosts'
import { layoutFaults } from '../support/layout'
import { openOnPhone } from '../support/phone'
import { withPseudoLanguage } from '../support/pseudo-language'
import { expect, PROJECT, test } from './fixture'

/** What is shown or spoken in lower-case Latin letters. Capitals are keys and the word games' own words. */
const englishIn = (page) =>
  page.locator('main').evaluate((main) => {
    const texts = [document.title]
    for (const element of main.querySelectorAll(':not(option)')) {
      texts.push(
        ...['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt'].map((name) => element.getAttribute(name)),
      )
      for (const node of element.childNodes) if (node.nodeType === Node.TEXT_NODE) texts.push(node.textContent)
    }
    return texts.filter((text) => /[a-z]{2}/.test(text ?? ''))
  })

test("the web build follows the browser, and shows no English in any kind's play in another language", async ({
  studio,
}) => {
  test.slow()
  test.skip(!process.env.PUZZLEWRIGHT_BROWSER, 'A web build needs a browser to play it in.')
  const sample = readProject(readFileSync(new URL('../../resources/sample.puzzles', import.meta.url), 'utf8'))
  // The opening tutorial, and each kind's first level, whose tutorial would stand in place of the buttons.
  const firstOfKind = new Map(
    allLevels(sample)
      .toReversed()
      .map((each) => [each.kind, { ...each, id: each.kind, tutorial: [] }]),
  )
  const levels = [...firstOfKind.values(), allLevels(sample)[0]]
  const project = withPseudoLanguage({
    ...sample,
    languages: ['de', 'ja'],
    settings: { ...sample.settings, freeHints: 99 },
    packs: [{ ...sample.packs[0], levels }],
  })
  studio.write(PROJECT, writeProject(project))
  const exported = spawnSync(
    process.execPath,
    [CLI, 'export', join(studio.folder, PROJECT), '--to', 'web', '--out', studio.folder],
    { encoding: 'utf8' },
  )
  expect(exported.status, exported.stderr).toBe(0)
  const phone = await openOnPhone(join(studio.folder, 'index.html'), {
    locale: 'de-AT',
    viewport: { width: 320, height: 568 },
  })
  const { page } = phone
  const [html, choice, back] = [page.locator('html'), page.getByRole('combobox'), page.locator('button[data-mirrors]')]
  await expect(html).toHaveAttribute('lang', 'de')
  await expect(choice.locator('option')).toContainText(['English'])
  await expect(choice.locator('option[lang=ja]')).toHaveText('日本語')
  await phone.tap('Menü')
  await phone.tap('Alles freischalten')
  await back.tap()

  for (const language of ['de', 'ja', 'ar']) {
    await choice.selectOption(language)
    await page.reload()
    await expect(html).toHaveAttribute('lang', language)
    await expect(html).toHaveAttribute('dir', language === 'ar' ? 'rtl' : 'ltr')
    const inspect = async (place) => {
      expect.soft(await layoutFaults(page), `${place} in ${language}`).toEqual([])
      if (language === 'ar') expect.soft(await englishIn(page), place).toEqual([])
    }
    await inspect('packs')
    await page.locator('header button').tap()
    await inspect('menu')
    await back.tap()
    await page.locator('.cards_packCard').tap()
    await inspect('levels')
    for (const [index, kind] of [...firstOfKind.keys()].entries()) {
      await page.locator('.cards_levelTile').nth(index).tap()
      await page.locator('[data-play-board]').waitFor()
      // A key makes a board speak, and a hint brings out its words.
      // Down would drop a line-clearing piece and lose the level.
      await page.keyboard.press(kind === 'lineClear' ? 'ArrowRight' : 'ArrowDown')
      await page.locator('footer button:has(.lucide-lightbulb)').tap()

      await page
        .locator(kind === 'riddle' ? 'footer [role=status], .clue_hint' : '[data-look=ring], .clue_hint')
        .first()
        .waitFor({ state: 'attached' })
      await inspect(kind)
      await back.tap()
    }
    await back.tap()
  }

  await page.locator('.cards_packCard').first().tap()
  await page.locator('.cards_levelTile').last().tap()
  await page.locator('.speech_speech button').last().tap()
  expect(await englishIn(page)).toEqual([])
  await phone.swipe([3, 1], [3, 0])
  await phone.swipe([0, 2], [4, 2])
  await expect(page.getByRole('dialog')).toHaveCSS('direction', 'rtl')
  await expect(page.locator('[data-play-board]')).toHaveCSS('direction', 'ltr')
  expect(await englishIn(page)).toEqual([])
  expect(phone.faults).toEqual([])
  await phone.close()
})

test('a playtest of a level or of the whole game changes language in the middle of an attempt', async ({ studio }) => {
  const translations = { 'de name': { source: 'One', text: 'Eins' } }
  const editor = await studio.open([pack('p', [level('a', TWO_MOVES, { name: 'One', translations })])], {
    fields: { languages: ['de'], translations: { 'en interface/play.moves': { source: 'Moves', text: 'Shoves' } } },
  })
  const { page } = editor
  const switchMidway = async () => {
    await editor.slide([3, 1], [3, 0])
    await expect(editor.figure('Shoves')).toHaveText('1')
    await page.getByLabel('Language', { exact: true }).selectOption('German')
    await expect(editor.figure('Züge')).toHaveText('1')
    await expect(page.getByRole('heading', { name: 'Eins' })).toBeVisible()
    await expect(page.getByText('The built-in interface is model-translated.')).toBeVisible()
    expect(await layoutFaults(page)).toEqual([])
    await page.getByLabel('Language', { exact: true }).selectOption('English')
  }
  await editor.press('F5')
  await switchMidway()
  await editor.press('F5')
  await editor.press('Shift+F5')
  await editor.button('New profile').click()
  await page.getByRole('region', { name: 'Game', exact: true }).getByRole('button', { name: 'Play' }).click()
  await switchMidway()
})
