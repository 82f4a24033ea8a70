import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Random } from '@/core/random'
import { driveEditor } from '../support/editor'
import { level, pack, projectText, temporaryFolder } from '../support/fixtures'
import { launchBrowser, launchElectron } from '../support/hosts'
import { randomPicture } from '../support/nonogram'
import { median, report } from './report'

const CLICKS = 9
const TWO_FRAMES = 33

/** The CPU time of the page's main thread, from before each click until the page has settled, verdict and all. */
async function clickTimes(page, grid, settle) {
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' })
  const spent = async () =>
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value * 1000
  const times = []
  for (let click = 0; click < CLICKS; click++) {
    const { x, y } = await page.locator(grid).evaluate((surface, at) => {
      const { x, y } = new DOMPoint(at + 0.5, at + 0.5).matrixTransform(surface.getScreenCTM())
      return { x, y }
    }, click + 2)
    await page.mouse.move(x, y)
    const before = await spent()
    await page.mouse.click(x, y, { delay: 60 })
    await settle()
    times.push((await spent()) - before)
  }
  return times
}

export async function benchNonogramClick() {
  const data = temporaryFolder()
  const file = join(data, 'bench.puzzles')
  // Noise has the longest clues, and at this density line logic still solves it.
  const picture = randomPicture(new Random('click'), 100, 100, 0.78)
  writeFileSync(file, projectText([pack('Bench', [level('Large', { picture }, { kind: 'nonogram' })])]))
  const launch = process.env.PUZZLEWRIGHT_ELECTRON ? launchElectron : launchBrowser
  const { page, stop } = await launch({ folder: data, data, file })
  const measure = async (where, grid) => {
    await page.locator(grid).waitFor()
    await page.waitForTimeout(2000)
    const time = median(await clickTimes(page, grid, () => page.waitForTimeout(900)))
    const target = { text: `${TWO_FRAMES} ms`, isMet: time <= TWO_FRAMES }
    report(`Nonogram: a click on 100×100, ${where}`, `${time.toFixed(0)} ms of CPU`, target)
  }
  try {
    await measure('in the editor', '[data-testid=board]')
    await driveEditor(page).press('F5')
    await measure('in play', '.nonogram_cells')
  } finally {
    await stop()
    rmSync(data, { recursive: true, maxRetries: 5 })
  }
}
