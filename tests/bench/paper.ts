import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { driveEditor } from '../support/editor'
import { pack, temporaryFolder } from '../support/fixtures'
import { launchElectron, ROOT } from '../support/hosts'
import { report } from './report'

const PUZZLES = 1000

/** The sample's levels of every kind, again and again in one pack. */
function largeBooklet() {
  const sample = JSON.parse(readFileSync(join(ROOT, 'resources/sample.puzzles'), 'utf8'))
  const levels = sample.packs.flatMap((each) => each.levels).filter(({ draft }) => !draft)
  const copies = Array.from({ length: PUZZLES }, (_, at) => ({ ...levels[at % levels.length], id: `copy${at}` }))
  return JSON.stringify({ ...sample, objects: [], packs: [pack('Everything', copies)] })
}

export async function benchPaper() {
  if (!process.env.PUZZLEWRIGHT_ELECTRON) return console.log('paper: skipped, since it needs Electron.')
  const folder = temporaryFolder()
  writeFileSync(join(folder, 'large.puzzles'), largeBooklet())
  const { page, app, stop, chooseFile } = await launchElectron({ folder, data: folder, file: 'large.puzzles' })
  const editor = driveEditor(page)
  const time = async (what, act) => {
    await page.evaluate('window.longest = 0')
    const start = performance.now()
    await act()
    const [seconds, longest] = [(performance.now() - start) / 1000, await page.evaluate('window.longest')]
    report(
      `A booklet of 1,000 puzzles: ${what}`,
      `${seconds.toFixed(1)} s, with no pause over ${longest.toFixed(0)} ms`,
    )
  }
  try {
    await page.getByText('1,000 of 1,000 levels proven').waitFor({ timeout: 600_000 })
    await page.evaluate(`{
      let last = performance.now()
      setInterval(() => {
        window.longest = Math.max(window.longest, performance.now() - last)
        last = performance.now()
      }, 10)
    }`)
    const count = editor.dialog.getByText(/^[\d,]+ pages$/)
    await time('laid out', async () => {
      await editor.press('Mod+p')
      await count.waitFor({ timeout: 600_000 })
    })
    const pages = await count.textContent()
    await time(`${pages} saved as PDF`, async () => {
      await chooseFile('large.pdf', () => editor.button('Save as PDF…').click())
      await page.getByText('Saved large.pdf').waitFor({ timeout: 600_000 })
    })
    const peak = await app.evaluate(({ app }) =>
      Math.max(...app.getAppMetrics().map(({ memory }) => memory.peakWorkingSetSize)),
    )
    const size = statSync(join(folder, 'large.pdf')).size
    report(
      'A booklet of 1,000 puzzles: its file, and the most memory in one process',
      `${(size / 1e6).toFixed(0)} MB and ${(peak / 1024).toFixed(0)} MB`,
    )
  } finally {
    await stop()
    rmSync(folder, { recursive: true })
  }
}
