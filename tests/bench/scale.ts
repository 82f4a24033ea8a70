import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { checkProject } from '@/core/checks/project'
import { createProject } from '@/core/project/create'
import { readProject, writeProject } from '@/core/project/file'
import { importInto } from '@/formats/merge-in'
import { kinds } from '@/kinds/rules'
import { driveEditor } from '../support/editor'
import { keypad, level, pack, projectText, temporaryFolder } from '../support/fixtures'
import { launchElectron } from '../support/hosts'
import { median, report } from './report'
import { boardsOf } from './solver'

const SIZES = [
  [1000, 1000],
  [10_000, 3000],
]
const PACK_SIZE = 100
const EDITS = 20
const FRAME = 1000 / 60

/** Half are public Rush Hour boards, and half keypads in chains of flags. */
export function largeProject(count) {
  const boards = [...boardsOf('slide/rush-spread.txt'), ...boardsOf('slide/rush-hardest.txt')]
  const levelAt = (at) => {
    const config = {
      tag: `Puzzle.L${at}`,
      maxAttempts: 0,
      requiredFlag: at % PACK_SIZE > 1 ? `F${at - 2}` : '',
      onSolveFlag: `F${at}`,
    }
    return at % 2
      ? keypad(
          `L${at}`,
          config,
          [...at.toString(4)].map((digit) => Number(digit) + 1),
        )
      : level(`L${at}`, boards[(at / 2) % boards.length])
  }
  const packs = Array.from({ length: count / PACK_SIZE }, (_, index) =>
    pack(
      `Pack ${index}`,
      Array.from({ length: PACK_SIZE }, (_, at) => levelAt(index * PACK_SIZE + at)),
    ),
  )
  return writeProject(readProject(projectText(packs, { id: 'large' })))
}

/** From the event's own time to the end of the frame that shows what it did. */
export const timeNext = (
  type,
  key = '',
) => `void (window.timing = new Promise((resolve) => addEventListener('${type}', function start(event) {
  if ((event.key ?? '') !== '${key}') return
  removeEventListener('${type}', start, true)
  requestAnimationFrame(() => scheduler.postTask(() => resolve(performance.now() - event.timeStamp), { priority: 'user-blocking' }))
}, true)))`

const RECORD_FRAMES = `void ((times) => requestAnimationFrame(function tick(time) { times.push(time); if (times === window.frameTimes) requestAnimationFrame(tick) }))(window.frameTimes = [])`
export const within = (figure, limit, unit) => ({ text: `${limit} ${unit}`, isMet: figure <= limit })

export async function measureEdits(page, editor, name) {
  const times = { edit: [], undo: [] }
  const [{ rows }] = boardsOf('slide/rush-spread.txt')
  const y = rows.findIndex((row) => row.includes('.'))
  const cell = [rows[y].indexOf('.'), y]
  await editor.press('w')
  for (let turn = 0; turn < EDITS; turn++) {
    await editor.hold(await editor.cell(...cell))
    await page.waitForTimeout(100)
    await page.evaluate(timeNext('pointerup'))
    await page.mouse.up()
    times.edit.push(await page.evaluate('window.timing'))
    // A click that edited nothing would be quick to paint.
    await editor.title.filter({ hasText: 'edited' }).waitFor()
    await page.waitForTimeout(300)
    await page.evaluate(timeNext('keydown', 'z'))
    await editor.press('Mod+z')
    times.undo.push(await page.evaluate('window.timing'))
    await page.waitForTimeout(300)
  }
  for (const [what, all] of Object.entries(times)) {
    report(
      `${name}: ${what} painted`,
      `median ${median(all).toFixed(1)} ms, worst ${Math.max(...all).toFixed(0)} ms`,
      within(median(all), 16, 'ms'),
    )
  }
}

export async function measureScrolling(page, name, scroller) {
  await scroller.hover()
  await page.evaluate(RECORD_FRAMES)
  for (let turn = 0; turn < 120; turn++) await page.mouse.wheel(0, 100)
  const times = await page.evaluate('window.frameTimes')
  const dropped = times.slice(1).reduce((sum, time, at) => sum + Math.round((time - times[at]) / FRAME) - 1, 0)
  report(name, `${dropped} of ${times.length + dropped} frames dropped`, {
    text: 'none',
    isMet: dropped === 0,
  })
}

/** On Linux the proportional size, which counts a page that several processes share once. */
export async function megabytes(app) {
  const processes = await app.evaluate(({ app: electron }) => electron.getAppMetrics())
  const sizeOf = ({ pid, memory }) =>
    process.platform === 'linux'
      ? Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1])
      : memory.workingSetSize
  return Math.round(processes.reduce((sum, each) => sum + sizeOf(each), 0) / 1024)
}

async function benchApp(count, openLimit) {
  const [folder, name] = [temporaryFolder(), `${count.toLocaleString('en')} levels`]
  writeFileSync(join(folder, 'large.puzzles'), largeProject(count))
  const { page, app, stop, chooseFile } = await launchElectron({ folder, data: folder })
  const editor = driveEditor(page)
  try {
    await page.getByText('Recent files').waitFor()
    await page.waitForTimeout(1000)
    await page.evaluate(`void (window.timing = new Promise((resolve) => addEventListener('keydown', ({ timeStamp }) => new MutationObserver((_, observer) => {
      if (!document.querySelector('[data-testid=board] [data-part]')) return
      observer.disconnect()
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)))
    }).observe(document.body, { subtree: true, childList: true }), { once: true, capture: true })))`)
    await chooseFile('large.puzzles', () => editor.press('Mod+o'))
    const opening = await page.evaluate('window.timing')
    report(`${name}: opened to a painted board`, `${opening.toFixed(0)} ms`, within(opening, openLimit, 'ms'))

    await page.getByRole('tree').focus()
    await editor.press('End', 'ArrowUp')
    await editor.verdict.filter({ hasText: 'Solvable' }).waitFor()
    const neighbour = await editor.row(`L${count - 4}`).innerText()
    report(
      `${name}: the last board, opened at once`,
      neighbour.includes('Solving') ? 'solved before its neighbours' : 'the queue got there',
      { text: 'first', isMet: neighbour.includes('Solving') },
    )
    let peak = 0
    const done = page.getByText(`${count.toLocaleString('en')} of ${name} proven`)
    for (; !(await done.isVisible()); await page.waitForTimeout(500)) peak = Math.max(peak, await megabytes(app))
    await editor.press('Home', 'ArrowDown', 'Enter')
    await measureEdits(page, editor, name)
    await measureScrolling(page, `${name}: scrolling the list`, page.getByRole('tree'))
    peak = Math.max(peak, await megabytes(app))
    report(`${name}: memory of all processes`, `${peak} MB at the peak`, within(peak, 600, 'MB'))
  } finally {
    await stop()
    rmSync(folder, { recursive: true, maxRetries: 5 })
  }
}

export async function benchScale() {
  if (!process.env.PUZZLEWRIGHT_ELECTRON) return console.log('scale: skipped, since it needs Electron.')
  for (const [count, openLimit] of SIZES) await benchApp(count, openLimit)
}

/** Each run gets a project of its own, so that nothing is cached. */
export function benchGrowth() {
  const lines = boardsOf('slide/rush-spread.txt').map(({ rows }) => rows.join('').replaceAll('#', 'x'))
  const listOf = (count) => Array.from({ length: count }, (_, at) => lines[at % lines.length]).join('\n')
  const solved = { type: 'solved', solution: [], moves: 3, optimal: true }
  const WORK = {
    import: [listOf, (text) => text, (text) => importInto(createProject('a', 'a', []), [{ path: 'list', text }])],
    open: [largeProject, (text) => text, readProject],
    save: [largeProject, readProject, writeProject],
    check: [
      largeProject,
      readProject,
      (project) => [createProject('a', 'a', []), project].map((each) => checkProject(each, () => solved, kinds)),
    ],
  }
  for (const [name, [make, prepare, work]] of Object.entries(WORK)) {
    const [, small, large] = [1000, 1000, 10_000].map((count) => {
      const inputs = Array(50_000 / count)
        .fill(make(count))
        .map((text) => prepare(text))
      const start = performance.now()
      for (const input of inputs) work(input)
      return (performance.now() - start) / inputs.length
    })
    report(
      `${name}: 1,000 and 10,000 levels`,
      `${small.toFixed(0)} ms, ${large.toFixed(0)} ms: ${(large / small).toFixed(1)} times`,
      within(large / small, 15, 'times'),
    )
  }
}
