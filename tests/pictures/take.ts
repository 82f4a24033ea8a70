// Takes the manual's pictures from the running editor, on the sample project. Arguments name the sets to take.
import { copyFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { driveEditor } from '../support/editor'
import { temporaryFolder } from '../support/fixtures'
import { launchBrowser, launchElectron, ROOT } from '../support/hosts'
import { followGuide } from '../support/own-game'

const SLOW = { timeout: 240_000 }
const ONE_OF_EACH_KIND = [
  'Low tide',
  'Bonded cargo',
  'Roundabout',
  'Spring refit',
  'Crates on the quay',
  'Slippery jetty',
  'Pearl beds',
  'Morning flood',
  'Anchor',
  'Lifebuoy',
  'Weather report',
  'Open water',
  'The fish market',
  'All hands on deck',
  'Front door',
]

const folder = temporaryFolder()
copyFileSync(join(ROOT, 'resources/sample.puzzles'), join(folder, 'harbour.puzzles'))
const launch = process.env.PUZZLEWRIGHT_ELECTRON ? launchElectron : launchBrowser
const { page, menu, resize, stop } = await launch({ folder, data: join(folder, 'data'), file: 'harbour.puzzles' })
const editor = { page, ...driveEditor(page) }
const { button, dialog, press, row, slide, solver, tab, type, verdict } = editor
const region = (name) => page.getByRole('region', { name, exact: true })
const workspace = page.locator('[data-area=workspace]')
const save = (name, png) => writeFileSync(join(ROOT, 'docs', `${name}.png`), png)

/** A picture of the smallest rectangle that holds all the parts, with a margin around it. */
async function shoot(parts, margin = 0) {
  await page.mouse.move(200, 10)
  const boxes = await Promise.all(parts.map((part) => part.boundingBox()))
  const x = Math.min(...boxes.map((box) => box.x)) - margin
  const y = Math.min(...boxes.map((box) => box.y)) - margin
  const width = Math.max(...boxes.map((box) => box.x + box.width)) + margin - x
  const height = Math.max(...boxes.map((box) => box.y + box.height)) + margin - y
  return page.screenshot({ clip: { x, y, width, height }, animations: 'disabled' })
}
const take = async (name, parts, margin) => save(`images/${name}`, await shoot([parts].flat(), margin))

async function open(name) {
  await page.getByRole('searchbox').fill(name)
  await row(name).click()
  await page.getByRole('searchbox').fill('')
  await row(name).click()
  await verdict.waitFor()
}

async function theLevel() {
  await resize(1440, 875)
  await page.getByText(/^(\d+) of \1 levels proven/).waitFor(SLOW)
  await row('Low tide').click()
  await button('Select').click()
  await solver.getByText(/makes no difference/).waitFor()
  await solver.getByText(/positions/).waitFor(SLOW)
  save('editor', await shoot([page.locator('body')]))
  await region('Failure').evaluate((section) => section.scrollIntoView({ block: 'center' }))
  await take('stars', [region('Stars'), region('Failure')], 12)

  await resize(1280, 720)
  await type('Move limit', '10')
  await row('Warehouse').click()
  await type('Stars to unlock', '400')
  await press('F8')
  await expect(region('Problems')).toContainText('400')
  await take('problems', region('Problems'))
  await press('F8', 'Mod+z', 'Mod+z')

  await open('First gap')
  await button('Tutorial').click()
  await page.getByRole('list', { name: 'Tutorial steps' }).waitFor()
  await take('tutorial', workspace)
  await press('Escape')
}

async function theWorkspaces() {
  await press('Mod+g')
  await dialog.getByLabel('Levels', { exact: true }).fill('8')
  await button('Generate').click()
  await dialog.getByText('8 of 8 made').waitFor(SLOW)
  await take('generator', dialog)
  await button('Close').last().click()

  await button('Pack').click()
  await page.getByRole('table', { name: 'Levels' }).waitFor()
  await take('pack', workspace)

  await button('Overview').click()
  await page.getByRole('grid', { name: 'Contact sheet' }).waitFor()
  await take('overview', workspace)

  await button('Progress').click()
  await page.locator('.progress_room').first().waitFor({ state: 'attached' })
  await take('progress', workspace)

  await button('Distribution').click()
  await tab('One game').click()
  await button('Start as the founder').click()
  await page.getByRole('table', { name: 'Assignments' }).getByText('Low tide').waitFor()
  await region('The deal').evaluate((deal) => deal.scrollIntoView({ block: 'center' }))
  await take('deal', region('The deal'), 8)

  await press('Mod+e')
  await tab('JSON').click()
  await dialog.getByText(/\d+ levels in /).waitFor()
  await take('export', dialog)
  await press('Escape')
}

async function theGame() {
  const choose = (name) => region('Game').getByRole('button', { name }).first().click()
  await press('Shift+F5')
  await page.getByLabel('Name of a new profile').fill('Tester', SLOW)
  await page.getByLabel(/A tester/).check()
  for (const name of ['New profile', /Docks/, /First gap/, 'Skip']) await choose(name)
  await slide([3, 1], [3, 0])
  await slide([0, 2], [4, 2])
  await page.getByRole('dialog', { name: 'Level solved' }).waitFor()
  await choose('Back to the levels')
  await take('game', page.locator('.campaign-host_deviceFrame'))
  await press('F5')
  await button('Results').click()
  await workspace.getByRole('table').waitFor()
  await take('results', workspace.locator('.pages_sheet').last(), 8)
}

/** Lays pictures out five to a row. It runs in the page, which has a canvas. */
async function contactSheet(pictures) {
  const [width, height] = [216, 160]
  const canvas = Object.assign(document.createElement('canvas'), { width: 5 * width, height: 3 * height })
  const context = Object.assign(canvas.getContext('2d'), { imageSmoothingQuality: 'high' })
  for (const [at, picture] of pictures.entries()) {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${picture}` })
    await image.decode()
    const shown = (image.height * width) / height
    const middle = [(image.width - shown) / 2, 0, shown, image.height]
    const place = [(at % 5) * width, Math.floor(at / 5) * height, width, height]
    // A narrow picture's corner gives the colour of its margins.
    context.drawImage(image, 0, 0, 1, 1, ...place)
    context.drawImage(image, ...middle, ...place)
  }
  return canvas.toDataURL().split(',')[1]
}

async function theKinds() {
  await button('Level').click()
  await open('Crates on the quay')
  await page.locator('[data-games="1000"]').waitFor(SLOW)
  await take('bots', solver)
  await open('The fish market')
  await take('launch', [workspace, solver])
  for (const [name, level] of Object.entries({ jam: 'Bonded cargo', sort: 'Lost labels', rope: 'A fair wind' })) {
    await open(level)
    await take(name, [workspace, solver])
  }
  await button('New level of a kind').click()
  await page.getByRole('menuitem', { name: 'Riddle' }).locator('span > *').first().waitFor()
  await take('kind-menu', page.getByRole('menu'))
  await press('Escape')

  await resize(1024, 720)
  const pictures = []
  for (const name of ONE_OF_EACH_KIND) {
    await open(name)
    await press('F5')
    pictures.push((await shoot([page.locator('.player_board')])).toString('base64'))
    await press('F5')
  }
  save('images/kinds', Buffer.from(await page.evaluate(contactSheet, pictures), 'base64'))
}

/** It comes last, as it leaves the sample for a new project. */
async function ownGame() {
  const guide = followGuide(editor)
  await resize(1200, 720)
  await page.getByRole('tree').waitFor()
  await menu('File', 'New project…')
  await guide.startGame()
  await guide.addPieces('Crate', 'Ice', 'Key and door', 'Flag')
  await guide.drawLevel()
  await solver.getByText(/Needs/).waitFor(SLOW)
  await solver.getByText(/positions/).waitFor(SLOW)
  await take('own-level', [workspace, solver])
  await button('Edit rules').click()
  await guide.makeCard()
  await region('What the edit did').getByText('1 level got shorter').waitFor(SLOW)
  await region('Try the rules').getByText(/Ram/).waitFor(SLOW)
  await take('own-card', workspace)
  await guide.generate(3)
  await take('own-pack', dialog)
}

const SETS = { theLevel, theWorkspaces, theGame, theKinds, ownGame }
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SETS)

try {
  page.setDefaultTimeout(30_000)
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' })
  for (const name of wanted) await SETS[name]()
} finally {
  await stop()
  rmSync(folder, { recursive: true, maxRetries: 5 })
}
