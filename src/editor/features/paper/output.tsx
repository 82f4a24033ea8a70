import { formatNumber } from '@/core/text/words'
import { WHITE } from '@/core/theme/theme'
import { desktop } from '@/host/client'
import type { Paper } from '@/host/paper-contract'
import { offstage } from './offstage'
import { Page } from './Page'
import styles from './page.module.css'
import { saveAs } from './save-file'
import type { Typeset } from './typeset'
import type { Work } from './work'

/** Pages that are drawn between two pauses. */
const BATCH = 4

/** They must outrank the styles that an open dialog sets. With no background, the window's own colour would be printed. */
const printRules = (paper: Paper): string => `
  @page { size: ${paper}; margin: 0 }
  @media print {
    :root, :root body { height: auto !important; margin: 0 !important; padding: 0 !important; overflow: visible !important; background: ${WHITE} !important; color-scheme: light !important }
    body > :not(.${styles.printed}) { display: none !important }
  }`

/** Makes the pages all that the window would print, for as long as `print` takes. */
async function withPages<Result>(
  typeset: Typeset,
  work: Work,
  print: (pages: HTMLElement) => Promise<Result>,
): Promise<Result> {
  const { pages, paper, name } = typeset
  const [stage, { title }] = [offstage(), document]
  stage.element.className = styles.printed ?? ''
  const nodes = [...pages.entries()].map(([at, page]) => <Page key={at} setting={typeset} page={page} />)
  try {
    for (let done = 0; done < pages.length; done += BATCH) {
      work.report({
        doing: `Drawing page ${formatNumber(done + 1)} of ${formatNumber(pages.length)}`,
        share: done / pages.length,
      })
      await stage.show(
        <>
          <style>{printRules(paper)}</style>
          {nodes.slice(0, done + BATCH)}
        </>,
      )
      work.signal.throwIfAborted()
    }
    work.report({ doing: 'Putting the pages together' })
    // It names a browser's PDF, and the job in the printer's queue.
    document.title = name
    return await print(stage.element)
  } finally {
    if (document.title === name) document.title = title
    stage.remove()
  }
}

/** For another window, where they are shown on the screen too, since only text that is laid out loads its fonts. */
function htmlOf(pages: HTMLElement): string {
  const sheets = Array.from(document.head.querySelectorAll('link[rel=stylesheet], style'), (each) => each.outerHTML)
  return `${sheets.join('')}<div class="${styles.printed}" style="display: block" data-theme="light">${pages.innerHTML}</div>`
}

/** Gives false if no file was chosen. */
export function savePdf(typeset: Typeset, work: Work): Promise<boolean> {
  const { name: title, paper } = typeset
  let html: string | undefined
  return saveAs(title, 'pdf', async (target) => {
    html ??= await withPages(typeset, work, async (pages) => htmlOf(pages))
    const cancel = (): void => void desktop?.cancelPdf()
    work.signal.throwIfAborted()
    work.signal.addEventListener('abort', cancel)
    try {
      return (await desktop?.savePdf({ ...target, paper, title, html })) ?? false
    } finally {
      work.signal.removeEventListener('abort', cancel)
    }
  })
}

/** A browser does not tell whether its dialog was cancelled. */
function printInBrowser(signal: AbortSignal): Promise<boolean> {
  return new Promise((resolve) => {
    addEventListener('afterprint', () => resolve(true), { once: true })
    signal.addEventListener('abort', () => resolve(false), { once: true })
    window.print()
  })
}

/** Gives false if nothing was printed. */
export async function print(typeset: Typeset, work: Work): Promise<boolean> {
  if (!desktop) return withPages(typeset, work, () => printInBrowser(work.signal))
  const html = await withPages(typeset, work, async (pages) => htmlOf(pages))
  work.report({ doing: 'Waiting for the system’s print dialog' })
  return desktop.print({ paper: typeset.paper, title: typeset.name, html })
}
