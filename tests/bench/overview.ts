import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { driveEditor } from '../support/editor'
import { temporaryFolder } from '../support/fixtures'
import { launchElectron } from '../support/hosts'
import { report } from './report'
import { largeProject, measureScrolling, megabytes, timeNext, within } from './scale'

const NAME = '10,000 levels'

/** Numbered on through the whole game, with gates, a status and analytics. */
function liveProject() {
  const project = JSON.parse(largeProject(10_000))
  let number = 0
  for (const [index, pack] of project.packs.entries()) {
    Object.assign(pack, { locked: index > 0, starsToUnlock: 200 * index })
    for (const level of pack.levels) {
      number++
      const analytics = { 'Win rate (%)': 95 - number / 200 - ((number * 37) % 30) }
      Object.assign(level, { name: `Level ${number}`, status: ['final', 'review', 'idea'][number % 3], analytics })
    }
  }
  return JSON.stringify(project)
}

export async function benchOverview() {
  if (!process.env.PUZZLEWRIGHT_ELECTRON) return console.log('overview: skipped, since it needs Electron.')
  const folder = temporaryFolder()
  writeFileSync(join(folder, 'large.puzzles'), liveProject())
  const { page, app, stop } = await launchElectron({ folder, data: folder, file: 'large.puzzles' })
  const editor = driveEditor(page)
  const time = async (what, key, act, limit) => {
    await page.waitForTimeout(1000)
    await page.evaluate(timeNext(key ? 'keydown' : 'pointerdown', key))
    await act()
    const taken = await page.evaluate('window.timing')
    report(`${NAME}: ${what}`, `${taken.toFixed(0)} ms`, within(taken, limit, 'ms'))
  }
  const sheet = page.getByRole('grid', { name: 'Contact sheet' })
  // Pictures wait their turn in a scroll, and a sheet that drew none would drop no frames.
  const scroll = async (what) => {
    await measureScrolling(page, `${NAME}: ${what}`, sheet)
    const [cards, blanks] = await sheet.evaluate((view) => {
      const { top, bottom } = view.getBoundingClientRect()
      return ['.sheet_card', '.sheet_blank'].map(
        (selector) =>
          [...view.querySelectorAll(selector)].filter(
            (each) => each.getBoundingClientRect().bottom > top && each.getBoundingClientRect().top < bottom,
          ).length,
      )
    })
    report(`${NAME}: pictures drawn as that scroll ends`, `${cards - blanks} of ${cards}`, {
      text: 'all',
      isMet: blanks === 0,
    })
  }
  try {
    await page.getByText(`10,000 of ${NAME} proven`).waitFor({ timeout: 600_000 })
    await time('the contact sheet painted', '9', () => editor.press('Mod+9'), 500)
    await scroll('scrolling the contact sheet')
    await page.getByRole('slider', { name: 'Size' }).press('Home')
    await page.waitForTimeout(1000)
    await scroll('scrolling the smallest pictures')
    await sheet.press('Home')
    await time('the first level deleted, and the rest renumbered', 'Delete', () => editor.press('Delete'), 500)
    await editor.notice.filter({ hasText: 'Renumbered 9,999 levels' }).waitFor()
    await time('the curve painted', '', () => editor.tab('Curve').click(), 500)
    await editor.tab('Table').click()
    await page.getByLabel('Filter levels').fill('review win rate<5')
    await time('a filter of status and analytics', '0', () => editor.press('0'), 100)
    const size = await megabytes(app)
    report(`${NAME}: memory of all processes after the overview`, `${size} MB`, within(size, 600, 'MB'))
  } finally {
    await stop()
    rmSync(folder, { recursive: true, maxRetries: 5 })
  }
}
