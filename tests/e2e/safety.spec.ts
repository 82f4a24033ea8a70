import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { driveEditor } from '../support/editor'
import { FOUR_MOVES, keypad, level, pack, projectText, TWO_MOVES, WALLED_OFF } from '../support/fixtures'
import { expect, PROJECT, test, twoPacks } from './fixture'

const PROMISED_MILLISECONDS = 2000
const copies = ({ data }) => (existsSync(join(data, 'recovery')) ? readdirSync(join(data, 'recovery')) : [])
const withTwo = (fields) =>
  twoPacks().with(0, {
    ...twoPacks()[0],
    levels: twoPacks()[0].levels.with(0, { ...level('Two', TWO_MOVES), ...fields }),
  })
const banner = ({ page }) => page.locator('.safety_banner')

test('after a kill, edits come back with what was being typed, and merge with what changed meanwhile @hosts', async ({
  studio,
}) => {
  let editor = await studio.open()
  await editor.page.clock.install()
  await editor.place('Wall', 0, 0)
  await editor.page.getByLabel('Prompt').fill('Half a sente')
  // The page's clock stops when the promised time is up, however long the disk then takes.
  await editor.page.clock.pauseAt((await editor.page.evaluate(() => Date.now())) + PROMISED_MILLISECONDS)
  await studio.expectRecoveryCopy('Half a sente')
  await editor.kill()
  studio.write(PROJECT, projectText(withTwo({ name: 'Theirs' })))

  editor = await studio.launch()
  await expect(editor.dialog).toContainText('Restore your unsaved edits to Test?')
  await editor.button('Restore').click()
  await expect(editor.row('Theirs')).toBeVisible()
  await expect(editor.title).toContainText('edited')
  await editor.save()
  expect(studio.saved().packs[0].levels[0]).toMatchObject({
    name: 'Theirs',
    config: { prompt: 'Half a sente' },
    board: { rows: TWO_MOVES.rows.with(0, '#.....') },
  })
  await expect.poll(() => copies(studio)).toEqual([])
})

test('an untitled project is kept through a kill and a Later, until it is given up @hosts', async ({ studio }) => {
  let editor = await studio.launch()
  await editor.menu('File', 'New project…')
  await editor.dialog.getByRole('button', { name: 'Empty project' }).click()
  await editor.type('Display name', 'Never saved')
  await studio.expectRecoveryCopy('Never saved')
  await editor.kill()

  editor = await studio.launch()
  await editor.button('Later').click()
  await editor.menu('File', 'Backups and recovered work…')
  await editor.button('Restore Untitled').click()
  await expect(editor.row('Never saved')).toBeVisible()
  await expect(editor.notice).toHaveText('Recovered your unsaved edits')
  expect(copies(studio)).toHaveLength(1)
  const exit = studio.isElectron && once(editor.app.process(), 'exit')
  await (studio.isElectron ? editor.requestClose() : editor.menu('File', 'Close project'))
  await Promise.all([exit, editor.button("Don't save").click({ noWaitAfter: true })])
  await expect.poll(() => copies(studio)).toEqual([])
})

test('a crashed page comes back with its work, but not again and again @hosts', async ({ studio }) => {
  test.skip(!studio.isElectron, 'A browser reloads a crashed tab only when it is told to.')
  const editor = await studio.open()
  await editor.type('Display name', 'Unsaved')
  await studio.expectRecoveryCopy('Unsaved')
  // Playwright gives up a page that has crashed, so the app is asked what it shows.
  const crash = () =>
    editor.app.evaluate(({ BrowserWindow }) =>
      process.kill(BrowserWindow.getAllWindows()[0].webContents.getOSProcessId(), 'SIGKILL'),
    )
  const shown = () =>
    editor.app.evaluate(({ BrowserWindow }) => {
      const text = BrowserWindow.getAllWindows()[0]
        .webContents.executeJavaScript('document.body.innerText')
        .catch(() => '')
      return Promise.race([text, new Promise((resolve) => setTimeout(resolve, 500, ''))])
    })
  await crash()
  await expect.poll(shown).toMatch(/Unsaved[\s\S]*Recovered your unsaved edits/)
  await crash()
  await expect.poll(shown).toContain('Test was not opened again')
  expect(copies(studio)).toHaveLength(1)
})

test('an outside change reloads a clean project and merges into an edited one, and undo keeps it @hosts', async ({
  studio,
}) => {
  const editor = await studio.open()
  const theirs = projectText(withTwo({ board: FOUR_MOVES }))
  studio.write(PROJECT, theirs.slice(0, 300))
  await editor.page.waitForTimeout(1000)
  await expect(editor.verdict).toHaveText('Solvable in 2 moves')
  await expect(editor.page.locator('.safety_banner, .shell_notice')).toHaveCount(0)
  studio.write(PROJECT, theirs)
  await expect(editor.verdict).toHaveText('Solvable in 4 moves')
  await expect(editor.title).toHaveText('Test')

  await editor.type('Display name', 'Ours')
  studio.write(PROJECT, projectText([...withTwo({ board: FOUR_MOVES }), pack('Added', [])]))
  await expect(editor.notice).toContainText('was merged with your edits')
  await editor.press('Mod+z')
  await expect(editor.rowNames).toHaveText(['Docks', 'Two', 'Four', 'Stuck', 'Vault', 'Last', 'Added'])
  await expect(editor.title).toHaveText('Test')

  await editor.press('Mod+Shift+z')
  await editor.save()
  await editor.page.waitForTimeout(1200)
  await expect(editor.page.getByText('changed on disk')).toHaveCount(0)
})

test('a real conflict shows both boards, survives a save, and is settled in one undoable step', async ({ studio }) => {
  let editor = await studio.open()
  await editor.place('Wall', 0, 0)
  studio.write(PROJECT, projectText(withTwo({ board: WALLED_OFF })))
  await expect(editor.dialog).toContainText('Both sides changed the board of "Two"')
  await expect(editor.dialog.locator('.thumbnail_thumbnail svg')).toHaveCount(2)
  await editor.button('Decide later').click()
  await expect(banner(editor)).toContainText('1 conflict')
  await editor.save()

  editor = await studio.launch({ file: PROJECT })
  await editor.button('Keep theirs').click()
  await editor.expectRows(WALLED_OFF.rows)
  await editor.press('Mod+z')
  await editor.row('Two').click()
  await editor.press('Delete')
  await expect(editor.notice).toContainText('Deleted "Two". That drops the other version in 1 conflict')
  await expect(banner(editor)).toHaveCount(0)
  await editor.press('Mod+z')
  await banner(editor).getByRole('button').click()
  await editor.button('Keep both as two levels').click()
  await expect(editor.row('Two (theirs)')).toBeVisible()
  await editor.save()
  expect(studio.saved()).not.toHaveProperty('conflicts')
})

test('each of two people sees their own side of a saved conflict, and a third is told of neither', async ({
  studio,
}) => {
  const as = (who) => studio.launch({ file: PROJECT, data: join(studio.data, who) })
  const expectSides = async ({ dialog }, sides) => {
    for (const [name, text] of Object.entries(sides))
      await expect(dialog.getByRole('region', { name }).locator('.conflicts_value')).toHaveText(text)
  }
  const original = projectText(twoPacks(), { id: 'game' })
  studio.write(PROJECT, original)
  let editor = await as('bo')
  await editor.type('Display name', 'By Bo')
  await editor.save()
  const bos = studio.read()

  studio.write(PROJECT, original)
  editor = await as('al')
  await editor.type('Display name', 'By Al')
  await editor.row('By Al').click()
  studio.write(PROJECT, bos.replace('By Bo', 'First try'))
  await expectSides(editor, { Yours: 'By Al', Theirs: 'First try' })
  await editor.button('Decide later').click()
  studio.write(PROJECT, bos)
  await expectSides(editor, { Yours: 'By Al', Theirs: 'By Bo' })
  await editor.button('Decide later').click()
  await editor.save()
  expect(studio.saved().conflicts).toHaveLength(1)

  await expectSides(await as('cy'), { 'First version': 'By Al', 'Second version': 'By Bo' })
  editor = await as('bo')
  await expectSides(editor, { Yours: 'By Bo', Theirs: 'By Al' })
  await expect(editor.title).toHaveText('Test')
  await editor.button('Keep mine').click()
  await editor.save()
  expect(studio.saved().packs[0].levels[0].name).toBe('By Bo')
})

test('a reload names the levels that it removes, and they can be put back', async ({ studio }) => {
  const editor = await studio.open()
  studio.write(PROJECT, projectText([pack('Docks', twoPacks()[0].levels.toSpliced(1, 1))]))
  await expect(banner(editor)).toContainText('removed 2 levels: "Four" and "Last"')
  await editor.button('Put them back').click()
  await expect(editor.rowNames).toHaveText(['Docks', 'Two', 'Four', 'Stuck', 'Vault', 'Last'])
  await expect(banner(editor)).toHaveCount(0)
  await editor.press('Mod+z')
  await editor.button('Put them back').click()
  await editor.save()
  await editor.press('Mod+z')
  await expect(editor.rowNames).toHaveText(['Docks', 'Two', 'Stuck'])
  await expect(banner(editor)).toHaveCount(0)
  studio.write(PROJECT, projectText([pack('Docks', twoPacks()[0].levels.slice(1))]))
  await expect(banner(editor)).toContainText('removed 1 level: "Two"')
  await editor.button('Dismiss').click()
  await expect(banner(editor)).toHaveCount(0)
})

test('three tabs are no crash, and the watch outlives a failed poll @hosts', async ({ studio }) => {
  test.skip(studio.isElectron, 'Only a browser has tabs, and a host that can fail to answer.')
  const { page } = await studio.open()
  let editor
  for (const _ of ['second', 'third']) {
    const tab = await page.context().newPage()
    await tab.goto(page.url())
    editor = { page: tab, ...driveEditor(tab) }
    await expect(editor.row('Two')).toBeVisible()
  }
  await editor.page.route('**/call', (route) =>
    route.request().postData().includes('stampFile') ? route.abort() : route.continue(),
  )
  await editor.page.waitForEvent('requestfailed')
  await editor.page.unroute('**/call')
  studio.write(PROJECT, projectText(withTwo({ name: 'Theirs' })))
  await expect(editor.row('Theirs')).toBeVisible()
})

test('a damaged recovery copy is named, and one with no base gives back its levels', async ({ studio }) => {
  let editor = await studio.open()
  await editor.type('Display name', 'Ours')
  await expect.poll(() => copies(studio)).toHaveLength(1)
  const copy = join(studio.data, 'recovery', copies(studio)[0])
  const edits = () => (existsSync(join(copy, 'edits.json')) ? readFileSync(join(copy, 'edits.json'), 'utf8') : '')
  await expect.poll(edits).toContain('Ours')
  await editor.kill()
  const whole = edits()
  writeFileSync(join(copy, 'edits.json'), whole.slice(0, whole.indexOf('Ours')))
  editor = await studio.launch()
  await expect(editor.dialog).toContainText('Your unsaved edits to Test cannot be restored')
  await editor.button('Keep the copy').click()

  writeFileSync(join(copy, 'edits.json'), whole)
  for (const name of readdirSync(copy)) if (name.endsWith('.puzzles')) rmSync(join(copy, name))
  studio.write(PROJECT, projectText([...twoPacks(), pack('Added', [])]))
  await editor.menu('File', 'Backups and recovered work…')
  await editor.button('Restore Test').click()
  await editor.button('OK').click()
  await banner(editor).getByRole('button').click()
  await editor.button('Keep mine').click()
  await expect(editor.rowNames).toHaveText(['Docks', 'Ours', 'Four', 'Stuck', 'Vault', 'Last', 'Added'])
})

test('edits are restored into a project that has moved, which also serves as their base', async ({ studio }) => {
  let editor = await studio.open(twoPacks(), { fields: { id: 'game' } })
  await editor.type('Display name', 'Ours')
  await expect.poll(() => copies(studio)).toHaveLength(1)
  const copy = join(studio.data, 'recovery', copies(studio)[0])
  const edits = join(copy, 'edits.json')
  await expect.poll(() => existsSync(edits) && readFileSync(edits, 'utf8').includes('Ours')).toBe(true)
  await editor.kill()
  for (const name of readdirSync(copy)) if (name.endsWith('.puzzles')) rmSync(join(copy, name))
  renameSync(join(studio.folder, PROJECT), join(studio.folder, 'moved.puzzles'))

  editor = await studio.launch({ file: 'moved.puzzles' })
  await editor.button('Restore').click()
  await expect(editor.rowNames).toHaveText(['Docks', 'Ours', 'Four', 'Stuck', 'Vault', 'Last'])
  await editor.save()
  expect(studio.saved('moved.puzzles').packs[0].levels[0].name).toBe('Ours')
  expect(existsSync(join(studio.folder, PROJECT))).toBe(false)
})

test('an outside change waits for a field, and a deletion against an edit is asked about', async ({ studio }) => {
  const editor = await studio.open()
  await editor.page.getByLabel('Display name').fill('Hello ')
  studio.write(PROJECT, projectText(twoPacks().with(0, pack('Docks', twoPacks()[0].levels.slice(1)))))
  await editor.page.waitForTimeout(1500)
  await editor.page.keyboard.type('world\n')
  await banner(editor).getByRole('button').click()
  await expect(editor.dialog).toContainText('Their side deleted "Hello world", and yours changed it')
  await editor.button('Keep theirs').click()
  await expect(editor.rowNames).toHaveText(['Docks', 'Four', 'Stuck', 'Vault', 'Last'])
})

test("git's markers and a missing file are named, and the project stays", async ({ studio }) => {
  const editor = await studio.open()
  studio.write(PROJECT, '{\n<<<<<<< HEAD\n')
  await expect(banner(editor)).toContainText("game.puzzles, line 2: The file has git's conflict markers")
  studio.write(PROJECT, projectText(twoPacks()))
  await expect(banner(editor)).toHaveCount(0)
  const [path, away] = [PROJECT, 'away'].map((name) => join(studio.folder, name))
  renameSync(path, away)
  await expect(banner(editor)).toContainText('moved or deleted')
  await expect(editor.title).toContainText('edited')
  renameSync(away, path)
  await expect(editor.title).toHaveText('Test')
})

test('a save that drops comments says so, and backups restore an open project or a ruined one @hosts', async ({
  studio,
}) => {
  const broken = { ...keypad('Broken'), parTime: 'soon' }
  studio.write(PROJECT, `// Ours\n${projectText([pack('Docks', [level('Two', TWO_MOVES), broken])])}`)
  const editor = await studio.launch({ file: PROJECT })
  await editor.type('Display name', 'Second')
  await editor.save()
  await expect(editor.notice).toContainText('comments were dropped')
  expect(studio.saved().packs[0].levels[1]).toEqual(broken)
  await editor.menu('File', 'Backups and recovered work…')
  await editor.page
    .locator('.safety_version', { hasText: 'Had comments' })
    .getByRole('button', { name: /^Restore/ })
    .click()
  await expect(editor.rowNames).toHaveText(['Docks', 'Two', 'Broken'])
  await editor.row('Broken').click()
  await editor.button('Reset the bad values').click()
  await expect(editor.verdict).toContainText('Solvable')

  await editor.menu('File', 'Close project')
  await editor.button("Don't save").click()
  writeFileSync(join(studio.folder, PROJECT), Buffer.alloc(100))
  await editor.chooseFile(PROJECT, () => editor.press('Mod+o'))
  await editor.button('Show its backups').click()
  await editor.page
    .locator('.safety_version')
    .first()
    .getByRole('button', { name: /^Restore/ })
    .click()
  await expect(editor.row('Second')).toBeVisible()
  await editor.press('Mod+s')
  await editor.button('Replace it').click()
  await expect.poll(() => studio.read()).toContain('Second')
})

test('the editor says when it cannot keep a recovery copy, and still saves', async ({ studio }) => {
  const editor = await studio.open()
  for (const name of ['recovery', 'backups']) writeFileSync(join(studio.data, name), 'in the way')
  await editor.type('Display name', 'Ours')
  await expect(banner(editor)).toContainText('No recovery copy can be kept')
  await editor.save()
  rmSync(join(studio.data, 'recovery'))
  await editor.type('Display name', 'Again')
  await expect.poll(() => copies(studio)).toHaveLength(1)
  await expect(banner(editor)).toHaveCount(0)
})
