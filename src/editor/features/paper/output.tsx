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
async function withPages<Result>(typeset: Typeset, work: Work, print: () => Promise<Result>): Promise<Result> {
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
    // It names the PDF, and the job in the printer's queue.
    document.title = name
    return await print()
  } finally {
    if (document.title === name) document.title = title
    stage.remove()
  }
}

export async function savePdf(typeset: Typeset, work: Work): Promise<void> {
  await saveAs(typeset.name, 'pdf', (target) =>
    withPages(typeset, work, async () => (await desktop?.savePdf({ ...target, paper: typeset.paper })) ?? false),
  )
}

function printInBrowser(signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => {
    addEventListener('afterprint', resolve, { once: true })
    signal.addEventListener('abort', resolve, { once: true })
    window.print()
  })
}

export async function print(typeset: Typeset, work: Work): Promise<void> {
  await withPages(
    typeset,
    work,
    async () => desktop?.print({ paper: typeset.paper }) ?? void (await printInBrowser(work.signal)),
  )
}
