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
/** Noise has the longest clues. Line logic solves the dense one, and leaves every cell of the other hatched. */
const BOARDS = [
  ['12×12', 12, 0.78],
  ['100×100', 100, 0.78],
  ['100×100 hatched', 100, 0.5],
]

/** The CPU time of the page's main thread: up to the frame after the release, and up to when the verdict has settled. */
async function clickTimes(page, grid) {
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' })
  const spent = async () =>
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value * 1000
  const painted = async (act) => {
    await act()
    await page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))')
    return spent()
  }
  const times = []
  for (let click = 0; click < CLICKS; click++) {
    const { x, y } = await page.locator(grid).evaluate((surface, at) => {
      const { x, y } = new DOMPoint(at + 0.5, at + 0.5).matrixTransform(surface.getScreenCTM())
      return { x, y }
    }, click + 2)
    const before = await painted(() => page.mouse.move(x, y))
    const pressed = await painted(() => page.mouse.down())
    const released = await painted(() => page.mouse.up())
    await page.waitForTimeout(700)
    times.push({ press: pressed - before, release: released - pressed, all: (await spent()) - before })
  }
  return ['press', 'release', 'all'].map((part) => median(times.map((time) => time[part])))
}

export async function benchNonogramClick() {
  for (const [name, side, density] of BOARDS) {
    const data = temporaryFolder()
    const file = join(data, 'bench.puzzles')
    const picture = randomPicture(new Random('click'), side, side, density)
    const fields = { kind: 'nonogram', parMoves: 0, budget: 20_000 }
    writeFileSync(file, projectText([pack('Bench', [level('Noise', { picture }, fields)])]))
    const launch = process.env.PUZZLEWRIGHT_ELECTRON ? launchElectron : launchBrowser
    const { page, stop } = await launch({ folder: data, data, file })
    const measure = async (where, grid) => {
      await page.locator(grid).waitFor()
      await page.waitForTimeout(2000)
      const [press, release, all] = await clickTimes(page, grid)
      report(
        `Nonogram click, ${name}, ${where}`,
        `press ${press.toFixed(0)} ms, release ${release.toFixed(0)}, in all ${all.toFixed(0)}`,
        { text: `${TWO_FRAMES} ms to show each`, isMet: Math.max(press, release) <= TWO_FRAMES },
      )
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
}
