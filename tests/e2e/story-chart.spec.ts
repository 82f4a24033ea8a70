import { axeFaults } from '../support/axe'
import { keypad, pack } from '../support/fixtures'
import { layoutFaults } from '../support/layout'
import { expect, test } from './fixture'

const NAMES = ['Porch', 'Hall', 'Study', 'Cellar', 'Attic', 'Safe', 'Alarm', 'Vent', 'Vault', 'Exit']
const puzzles = (names) => names.map((name, at) => keypad(name, { maxAttempts: 0 }, [1 + (at % 4), 1 + (at >> 2)]))

function driveChart(editor) {
  const { page } = editor
  const map = page.locator('.progress_canvas')
  const box = (name) => map.getByRole('button', { name: new RegExp(`^${name}, `) })
  const arrow = (name) => map.getByRole('button', { name, exact: true })
  const middle = async (locator) => {
    await locator.waitFor()
    return editor.middleOf(locator)
  }
  const handle = (name, when = ' on solving') => arrow(`Link ${name}${when}`)
  return {
    map,
    box,
    arrow,
    handle,
    fit: () => editor.button('Fit the map').click({ force: true }),
    async drag(from, to) {
      await this.fit()
      const start = await middle(from)
      await editor.hold(start)
      await page.mouse.move(start.x + 8, start.y + 8)
      const end = to.x ? to : await middle(to)
      await page.mouse.move(end.x, end.y)
      await page.mouse.up()
    },
    async link(from, to) {
      await this.drag(handle(from), box(to))
      await arrow(`Arrow from ${from} to ${to}`).waitFor({ state: 'attached' })
    },
    /** Clicks the curve itself, which the middle of its bounds may miss. */
    async clickArrow(name) {
      await this.fit()
      const { x, y } = await arrow(name).evaluate((group) => {
        const path = group.querySelector('path')
        const along = [0.5, 0.4, 0.6, 0.3, 0.7].map((share) =>
          path.getPointAtLength(path.getTotalLength() * share).matrixTransform(path.getScreenCTM()),
        )
        const point = along.find((each) => group.contains(document.elementFromPoint(each.x, each.y)))
        return { x: point.x, y: point.y }
      })
      await page.mouse.click(x, y)
    },
  }
}

test('a story of ten puzzles is drawn by dragging alone, broken, and mended', async ({ studio }) => {
  const editor = await studio.open([pack('House', puzzles(NAMES))])
  const { page } = editor
  const chart = driveChart(editor)
  const { box, arrow, handle } = chart
  const counts = page.locator('.problems_counts')
  await editor.press('Mod+3')
  await expect(page.locator('.progress_box')).toHaveCount(10)

  for (const to of ['Hall', 'Cellar']) await chart.link('Porch', to)
  for (const to of ['Study', 'Attic']) await chart.link('Hall', to)
  await chart.link('Study', 'Safe')
  await chart.link('Attic', 'Safe')
  await expect(box('Safe')).toHaveAccessibleName(/needs all/)
  await chart.link('Cellar', 'Alarm')
  await chart.drag(handle('Alarm', ' on failing'), box('Vent'))
  await editor.button('Let it fail').click()
  await arrow('Arrow from Alarm on failing to Vent').waitFor({ state: 'attached' })
  await chart.link('Alarm', 'Vault')
  await chart.drag(handle('Vent'), arrow('Or: another way to Vault'))
  await expect(box('Vault')).toHaveAccessibleName(/needs any/)
  await chart.link('Vault', 'Exit')
  await chart.drag(editor.button('Add an item'), box('Safe'))
  await box('Item 1').waitFor()
  await chart.drag(handle('Item 1', ''), box('Exit'))
  await expect(box('Exit')).toHaveAccessibleName(/needs all/)
  await chart.drag(editor.button('Add a clue'), box('Cellar'))
  await box('Clue 1').waitFor()
  await chart.drag(arrow('Tie Clue 1 to a level'), box('Safe'))
  await arrow('Arrow: Clue 1 explains Safe').waitFor({ state: 'attached' })
  await expect(counts).toHaveText('No problems')
  await editor.save()
  const drawn = studio.saved()
  const config = (name) => drawn.packs[0].levels.find((level) => level.name === name).config
  const ways = (name) =>
    drawn.gameFlags.filter(({ flag }) => flag === config(name).requiredFlag).map(({ requires }) => requires)
  expect(ways('Safe')).toEqual([[config('Study').onSolveFlag, config('Attic').onSolveFlag]])
  expect(ways('Vault')).toEqual([[config('Alarm').onSolveFlag], [config('Vent').onSolveFlag]])
  expect(config('Vent').requiredFlag).toMatch(/^Failed\.Alarm_/)

  await chart.drag(handle('Exit'), box('Porch'))
  await expect(editor.notice).toHaveText('"Exit" already waits for "Porch", so this link would leave both shut')
  await chart.drag(handle('Porch'), box('Hall'))
  await expect(editor.notice).toHaveText('"Porch" already leads to "Hall"')

  await chart.clickArrow('Arrow from Vent to Vault')
  await editor.press('Delete')
  await expect(box('Alarm')).toHaveAccessibleName(/Soft lock/)
  await expect(page.locator('.progress_box')).toHaveCount(12)
  await chart.link('Vent', 'Vault')
  await expect(box('Vault')).toHaveAccessibleName(/needs all, Dead end/)
  await arrow('Needs all: let Vault need any instead').click()
  await expect(counts).toHaveText('No problems')

  await chart.link('Exit', 'Clue 1')
  await expect(box('Safe')).toHaveAccessibleName(/Late clue/)
  await chart.fit()
  await box('Safe').click()
  await expect(page.getByRole('list', { name: 'Problems here' })).toContainText('can only be found after this level')
  expect([...(await axeFaults(page)), ...(await layoutFaults(page))]).toEqual([])
  await chart.clickArrow('Arrow from Exit to Clue 1')
  await editor.press('Delete')
  await expect(counts).toHaveText('No problems')
  await editor.save()
  expect(studio.saved().packs).toEqual(drawn.packs)
})

test('links are made by keyboard and in the inspector, the map keeps its place, and a player meets what was drawn', async ({
  studio,
}) => {
  const editor = await studio.open([
    pack('House', puzzles(NAMES.slice(0, 3))),
    pack('<Yard> & "$&"', [keypad('Well', { maxAttempts: 0 }, [4])], { locked: true, starsToUnlock: 1 }),
  ])
  const { page } = editor
  const chart = driveChart(editor)
  const { box, arrow, handle } = chart
  await editor.press('Mod+3')
  await box('Porch').click()
  const before = await box('Hall').boundingBox()
  await editor.press('Tab', 'Enter', 'Tab', 'Tab', 'Enter')
  await arrow('Arrow from Porch to Hall').waitFor({ state: 'attached' })
  await expect.poll(async () => Math.round((await box('Hall').boundingBox()).y - before.y)).toBeCloseTo(0)

  const { x, y } = await chart.map.boundingBox()
  await chart.drag(handle('Porch'), { x: x + 60, y: y + 8 })
  await editor.button('New clue').click()
  await expect(editor.field('Called')).toBeFocused()
  await editor.type('Called', 'Torn note')
  await expect(editor.field('Called')).toBeFocused()
  await editor.type('Says', 'Two, then <one>.')
  await editor.type('Explains', 'hall')
  await arrow('Arrow: Torn note explains Hall').waitFor({ state: 'attached' })
  await editor.row('Study').click()
  await editor.type('Needs', 'Hall')
  await editor.type('Add a need', 'Well')
  await editor.field('Needs').selectOption('Any of these')
  await expect(box('Study')).toHaveAccessibleName(/needs any/)

  await editor.chooseFile('map.svg', () => editor.button('Export the map as SVG').click())
  await expect(editor.notice).toHaveText('Exported map.svg')
  const texts = await page.evaluate(
    (svg) =>
      [...new DOMParser().parseFromString(svg, 'image/svg+xml').querySelectorAll('text')].map(
        (text) => text.textContent,
      ),
    studio.read('map.svg'),
  )
  expect(texts).toEqual(expect.arrayContaining(['<Yard> & "$&"', 'Torn note', '★★★ · needs any', '1 ★']))
  await chart.fit()
  await editor.button('Fold House').click()
  await expect(page.locator('.progress_box')).toHaveCount(1)

  await editor.row('Well').click()
  await editor.press('Delete')
  await expect(editor.notice).toContainText('"Study" no longer waits for it')
  await editor.save()
  expect(studio.saved().gameFlags.map(({ flag }) => flag)).toEqual([expect.stringMatching(/^Clue\.TornNote_/)])

  await editor.row('Porch').click()
  await editor.press('F5')
  await page.locator('[data-play-board] button').first().waitFor()
  await editor.press('1', '1', 'Enter')
  await expect(page.getByRole('region', { name: 'You found' })).toContainText('Torn noteTwo, then <one>.')
  await editor.button('Next level').click()
  await expect(page.getByRole('region', { name: 'Clue', exact: true })).toContainText('Two, then <one>.')
})

test('a map that fits stays in view as it is rearranged', async ({ studio }) => {
  const names = NAMES.slice(0, 6)
  const editor = await studio.open([pack('House', puzzles(names))])
  const { box, arrow } = driveChart(editor)
  await editor.press('Mod+3')
  await box('Porch').waitFor()
  for (let at = names.length - 1; at > 0; at--) {
    await editor.row(names[at - 1]).click()
    await editor.type('Needs', names[at])
    await arrow(`Arrow from ${names[at]} to ${names[at - 1]}`).waitFor({ state: 'attached' })
  }
  for (const name of names) await expect(box(name)).toBeInViewport({ ratio: 0.99 })
})
