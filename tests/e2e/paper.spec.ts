import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseXml } from '@rgrove/parse-xml'
import { decode, encode } from 'fast-png'
import { axeFaults } from '../support/axe'
import { FOUR_MOVES, level, pack, TWO_MOVES, WALLED_OFF } from '../support/fixtures'
import { CLI } from '../support/hosts'
import { layoutFaults } from '../support/layout'
import { expect, PROJECT, test } from './fixture'

const ODD = '</script> "$&" =1+1 港 🚢'
const atGate = { linkedObjects: ['gate'] }
const riddle = {
  id: 'Riddle',
  name: ODD,
  kind: 'riddle',
  board: { question: 'What holds a ship?', answers: ['anchor'] },
}
const packs = () => [
  pack('Docks', [
    level('Two', TWO_MOVES, { ...atGate, clue: 'A long tale of the sea. '.repeat(500) }),
    level('Four', FOUR_MOVES, atGate),
    { ...riddle, ...atGate, hints: ['It is heavy.'] },
    level('Stuck', WALLED_OFF),
    level('Unready', TWO_MOVES, { ...atGate, draft: true }),
  ]),
]
const members = ['Red', 'Green', 'Blue'].map((name) => ({ sessionId: name.toLowerCase(), name }))
const event = {
  objects: [{ id: 'gate', name: 'Gate', description: 'By the quay.', coordinates: '45.9964, 9.3347' }],
  teams: [{ id: 't', name: 'Gulls', code: 'GULL', startedAt: '2026-06-13T10:00:00.000Z', members }],
}

/** Stands in for the system's dialog, and gives the text of each page that it was sent. */
async function printed({ page, app, button }) {
  if (app)
    await app.evaluate(({ BrowserWindow }) => {
      BrowserWindow.getAllWindows()[0].webContents.print = (_options, done) => Object.assign(globalThis, { done })
    })
  else await page.evaluate(() => Object.assign(window, { print: () => Object.assign(window, { done: true }) }) && 0)
  await button('Print…').last().click()
  await expect.poll(() => (app ?? page).evaluate(() => Boolean(globalThis.done))).toBe(true)
  await page.emulateMedia({ media: 'print' })
  await expect(page.locator('#root')).toBeHidden()
  const pages = await page.locator('.page_printed .page_page').evaluateAll((all) =>
    all.map((each) => {
      const bottom = each.querySelector('.page_footer')?.getBoundingClientRect().top ?? Number.POSITIVE_INFINITY
      const spills = [...each.querySelectorAll('.page_block')].some(
        (block) => block.getBoundingClientRect().bottom > bottom,
      )
      return spills ? 'It overflows.' : each.textContent.replace(/\p{Cf}/gu, '')
    }),
  )
  await page.emulateMedia({ media: null })
  await (app ?? page).evaluate(() => {
    if (globalThis.done === true) dispatchEvent(new Event('afterprint'))
    else globalThis.done(false, 'cancelled')
    globalThis.done = undefined
  })
  await expect(page.locator('.page_printed')).toHaveCount(0)
  expect(pages).not.toContain('It overflows.')
  expect(pages.join()).not.toContain('Unready')
  return pages
}

test('an event is printed: cards, each player’s sheet by the deal, the key and a booklet @hosts', async ({
  studio,
}) => {
  const editor = await studio.open(packs(), { fields: event })
  const { page, dialog } = editor
  const choose = (name) => dialog.getByRole('radio', { name }).check()
  await editor.resize(1024, 640)
  await editor.press('Mod+p')
  await dialog.getByLabel('Paper').selectOption('A4')
  await expect(dialog).toContainText('No solution: "Stuck"')
  expect([...(await axeFaults(page, '[role=dialog]')), ...(await layoutFaults(page, '[role=dialog]'))]).toEqual([])
  const booklet = await printed(editor)
  expect(booklet[0]).toContain('4 puzzles')
  expect(booklet.at(-1)).toMatch(/Solutions.*A→4.*anchor.*This puzzle has no solution/)
  expect(booklet.at(-1)).toContain(`Page ${booklet.length} of ${booklet.length}`)
  expect(booklet.slice(0, -1).join()).not.toMatch(/anchor|heavy|→/)
  if (studio.isElectron) {
    await editor.chooseFile('docks.pdf', () => editor.button('Save as PDF…').click())
    await expect(editor.notice).toHaveText('Saved docks.pdf')
    expect(studio.read('docks.pdf').match(/\/MediaBox \[0 0 59[45]\S* 84[12]/g)).toHaveLength(booklet.length)
  }

  await choose(/Station cards/)
  const cards = (await printed(editor)).join()
  for (const text of ['45.9964, 9.3347', 'By the quay.', ODD, 'What holds a ship?']) expect(cards).toContain(text)
  expect(cards).not.toMatch(/anchor|heavy|Stuck/)

  await choose(/Player sheets/)
  const sheets = await printed(editor)
  expect(sheets.join()).not.toMatch(/anchor|heavy|→/)
  await choose(/Answer key/)
  const key = (await printed(editor)).join()
  expect(key).toMatch(/anchor.*It is heavy/)
  const [{ code, startedAt }] = event.teams
  const party = ['--team', code, '--started-at', startedAt, '--players', 'red,green,blue']
  const deal = execFileSync(process.execPath, [CLI, 'distribute', PROJECT, '--object', 'gate', ...party, '--json'], {
    cwd: studio.folder,
  })
  const { assignments } = JSON.parse(deal)
  expect(assignments).toHaveLength(3)
  for (const { user_id, puzzle_id } of assignments) {
    const { name } = members.find(({ sessionId }) => sessionId === user_id)
    const puzzle = puzzle_id === 'Riddle' ? ODD : puzzle_id
    expect(sheets.find((text) => text.includes(`Gulls · ${name}`))).toContain(puzzle)
    expect(key).toContain(`${puzzle} (${['Two', 'Four', 'Riddle'].indexOf(puzzle_id) + 1})${name}`)
  }

  await dialog.getByLabel('From puzzle').fill('9')
  await editor.press('Tab')
  await expect(dialog).toContainText('Choose numbers from 1 to 3.')
  await expect(dialog.getByRole('button', { name: 'Print…' })).toBeDisabled()
})

test('a board is saved as SVG and PNG, with its art inside @hosts', async ({ studio }) => {
  const green = encode({ width: 1, height: 1, channels: 3, data: Uint8Array.of(0, 200, 0) })
  const data = `data:image/png;base64,${Buffer.from(green).toString('base64')}`
  const fields = { images: [{ id: 'green', name: 'Green', data }], skin: { 'blocks/floor': { image: 'green' } } }
  const editor = await studio.open([pack('Docks', [level(ODD, TWO_MOVES)])], { fields })
  await editor.row(ODD).click()
  for (const type of ['SVG', 'PNG']) {
    const name = `board.${type.toLowerCase()}`
    await editor.chooseFile(name, () => editor.menu('Board', `Save the board as ${type}…`))
    await expect(editor.notice).toHaveText(`Saved ${name}`)
  }
  const svg = studio.read('board.svg')
  expect(parseXml(svg).root.children[0].text).toBe(ODD)
  expect(svg).toContain(data)
  expect(svg).not.toMatch(/var\(|blob:|class=|foreignObject|color\(/)
  const png = decode(readFileSync(join(studio.folder, 'board.png')))
  const corner = (2150 * png.width + 2150) * png.channels
  expect([png.width, ...png.data.subarray(corner, corner + 3)]).toEqual([2400, 0, 200, 0])
})
