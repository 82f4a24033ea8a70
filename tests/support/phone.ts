import { pathToFileURL } from 'node:url'
import { openSession } from './chromium'
import { driveEditor } from './editor'

/** Opens a web build from disk, at phone size, with the network off. `faults` gathers errors and attempted requests. */
export async function openOnPhone(path, { colorScheme, locale, viewport = { width: 375, height: 667 } } = {}) {
  const { context, close } = await openSession({
    viewport,
    locale,
    hasTouch: true,
    isMobile: true,
    offline: true,
    colorScheme,
  })
  const page = await context.newPage()
  const faults = []
  page.setDefaultTimeout(15_000)
  page.on('pageerror', (error) => faults.push(error.message))
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()))
  page.on('request', (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()))
  await page.goto(pathToFileURL(path).href)
  const screen = await context.newCDPSession(page)
  const { playCell, rows, figure } = driveEditor(page)
  const flick = async (start, end) => {
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [start] })
    for (const share of [0.3, 0.7, 1]) {
      const point = { x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share }
      await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] })
    }
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
    await page.waitForTimeout(250)
  }
  return {
    page,
    faults,
    rows,
    figure,
    tap: (name) => page.getByRole('button', { name }).tap(),
    flick,
    /** Flicks a finger from one cell of sliding blocks to another. */
    swipe: async (from, to) => flick(await playCell(...from), await playCell(...to)),
    close,
  }
}
