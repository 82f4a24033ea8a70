import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseXml } from '@rgrove/parse-xml'
import { decode, encode } from 'fast-png'
import { axeFaults } from '../support/axe'
import { membersOf, townText } from '../support/deals'
import { FOUR_MOVES, level, pack, TWO_MOVES, WALLED_OFF } from '../support/fixtures'
import { CLI } from '../support/hosts'
import { layoutFaults } from '../support/layout'
import { expect, PROJECT, test } from './fixture'

const ODD = '</script> "$&" =1+1 港 🚢'
const atGate = { linkedObjects: ['gate'] }
const unprinted = {
  notes: [{ id: 'n', author: 'Designer', text: 'Unready' }],
  properties: { state: 'Unready' },
}
const riddle = {
  id: 'Riddle',
  name: ODD,
  kind: 'riddle',
  board: { question: 'What holds a ship?', answers: ['anchor'] },
}
const packs = () => [
  pack('Docks', [
    level('Two', TWO_MOVES, { ...atGate, clue: 'A long tale of the sea. '.repeat(500) }),
    level('Four', FOUR_MOVES, { ...atGate, ...unprinted }),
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
async function printed({ page: editor, app, dialog }) {
  if (app)
    await app.evaluate(({ app }) => {
      app.once('web-contents-created', (_event, contents) => {
        contents.print = (_options, done) => Object.assign(globalThis, { done })
      })
    })
  else await editor.evaluate(() => Object.assign(window, { print: () => Object.assign(window, { done: true }) }) && 0)
  // On the desktop a hidden window prints, so that the system's dialog does not hold the editor.
  const [page] = await Promise.all([
    app?.waitForEvent('window') ?? editor,
    dialog.getByRole('button', { name: 'Print…' }).click(),
  ])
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
  await expect(dialog.getByRole('button', { name: 'Close' })).toBeVisible()
  await expect(editor.locator('.page_printed')).toHaveCount(0)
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

test('a balanced deal is printed along the route with its patterns, and is kept only once it is out', async ({
  studio,
}) => {
  const ids = ['red', 'green', 'blue']
  const knot = {
    id: 'Knot',
    name: 'Knot',
    kind: 'quest',
    board: { type: 'witch_knot_simple' },
    quest: { data: { patterns: [{ name: 'Loop' }, { name: 'Star' }, { name: ODD }] } },
  }
  const objects = [
    { id: 'o0', name: 'Mill', number: 2, coordinates: '45.9964, 9.3347' },
    { id: 'o1', name: 'Well', number: 1, coordinates: '45.9974, 9.3347' },
  ]
  const teams = [{ ...event.teams[0], members: membersOf(ids) }]
  studio.write(
    PROJECT,
    townText(
      [
        [60, 300, 600],
        [90, 240, 500],
      ],
      { others: [knot], objects, teams },
    ),
  )
  const editor = await studio.launch({ file: PROJECT })
  const { app, dialog } = editor
  await editor.button('Distribution').click()
  await editor.button('Print…').click()
  expect((await printed(editor))[0]).toContain('Station 1Well')
  await dialog.getByRole('radio', { name: /Player sheets/ }).check()
  const sheets = await printed(editor)

  // The hidden window is held back until Cancel has been pressed.
  await app.evaluate(
    ({ app }) =>
      app.once('web-contents-created', (_event, contents) => {
        const run = contents.printToPDF.bind(contents)
        contents.printToPDF = (options) =>
          new Promise((go) => Object.assign(globalThis, { go })).then(() => run(options))
      }) && 0,
  )
  await editor.chooseFile('cancelled.pdf', () => editor.button('Save as PDF…').click())
  await expect.poll(() => app.evaluate(() => Boolean(globalThis.go))).toBe(true)
  await editor.button('Cancel').click()
  await expect(editor.button('Save as PDF…')).toBeEnabled()
  await app.evaluate(() => globalThis.go())
  await expect(editor.title).not.toContainText('edited')
  await editor.chooseFile('sheets.pdf', () => editor.button('Save as PDF…').click())
  await expect(editor.title).toContainText('edited')
  expect(studio.read('sheets.pdf').match(/\/MediaBox/g)).toHaveLength(sheets.length)
  expect(studio.read('sheets.pdf')).toContain('Inter')
  expect(existsSync(join(studio.folder, 'cancelled.pdf'))).toBe(false)
  expect(await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)).toBe(1)

  await dialog.getByRole('radio', { name: /Answer key/ }).check()
  const key = (await printed(editor)).join()
  expect(key).toMatch(/Route · 111 m.*1\. Well.*2\. Mill/s)
  const party = ['--team', 'GULL', '--started-at', teams[0].startedAt, '--players', ids.join(), '--json']
  const sheetOf = (id) => sheets.filter((text) => text.includes(`Gulls · ${id}`)).join()
  const dealt = objects.flatMap(({ id }) => {
    const call = [CLI, 'distribute', PROJECT, '--object', id, '--deal', 'balanced', ...party]
    return JSON.parse(execFileSync(process.execPath, call, { cwd: studio.folder })).assignments
  })
  await editor.button('Close').click()
  await editor.save()
  expect(dealt).toHaveLength(6)
  for (const { user_id, puzzle_id } of dealt) {
    expect(sheetOf(user_id)).toContain(puzzle_id)
    expect(studio.saved().teams[0].keptDeal.find(({ puzzle }) => puzzle === puzzle_id).players).toEqual([user_id])
  }
  for (const id of ids) {
    const [, pattern] = /1\. Well.*2\. Mill.*PatternsKnot(.*?)Team Gulls/s.exec(sheetOf(id))
    expect(key).toContain(`${pattern}: ${id}`)
  }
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
