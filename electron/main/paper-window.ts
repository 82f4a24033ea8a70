import { BrowserWindow, type WebContents } from 'electron'
import type { Printable } from '@/host/paper-contract'
import { confine, PRINT_PAGE, PROTECTIONS } from './window'

/** Runs in the page, whose policy allows it no script of its own. It ends once all that is drawn has loaded. */
const SHOW = `async ({ title, html }) => {
  document.title = title
  document.body.innerHTML = html
  const loaded = (element) => new Promise((resolve, reject) => {
    element.onload = resolve
    element.onerror = () => reject(new Error('The styles of the pages did not load.'))
  })
  await Promise.all(Array.from(document.querySelectorAll('link'), loaded))
  const images = Array.from(document.querySelectorAll('img, image'), (each) => each.src ?? each.getAttribute('href'))
  const shown = (src) => loaded(Object.assign(new Image(), { src })).catch(() => {})
  await Promise.all(Array.from(new Set(images), shown))
  document.body.getBoundingClientRect()
  await document.fonts.ready
}`

/**
 * Shows the pages in a hidden window, whose own process is the one that is kept busy, or held by the system's dialog.
 * The window has no way to the host. It shares the editor's origin, so that it can read the styles, fonts and images.
 */
export async function withPaperWindow<Result>(
  { title, html }: Printable,
  signal: AbortSignal,
  output: (pages: WebContents) => Promise<Result>,
): Promise<Result> {
  const window = new BrowserWindow({ show: false, webPreferences: { ...PROTECTIONS, backgroundThrottling: false } })
  const { webContents } = window
  confine(window)
  const make = async (): Promise<Result> => {
    await window.loadURL(PRINT_PAGE)
    await webContents.executeJavaScript(`(${SHOW})(${JSON.stringify({ title, html })})`)
    signal.throwIfAborted()
    // It is left to finish even if cancelled: Electron queues PDFs, and one that fails makes all later ones fail.
    return output(webContents)
  }
  return new Promise<Result>((resolve, reject) => {
    const close = (): void => void (window.isDestroyed() || window.destroy())
    signal.addEventListener('abort', () => reject(signal.reason), { once: true })
    webContents.once('render-process-gone', () => {
      reject(new Error('The pages could not be put together. Set From and To, and print them in parts.'))
      close()
    })
    make().then(resolve, reject).finally(close)
  })
}
