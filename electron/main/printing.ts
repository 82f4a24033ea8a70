import type { WebContents } from 'electron'
import { InputError } from '@/core/text/input-error'
import type { DesktopService } from '@/host/contract'
import type { Paper } from '@/host/paper-contract'
import type { Access } from '../files/access'
import { writeChosen } from '../files/write-chosen'
import { withPaperWindow } from './paper-window'

function printOn(pageSize: Paper, pages: WebContents): Promise<boolean> {
  return new Promise((resolve, reject) => {
    pages.print({ pageSize, printBackground: true }, (isPrinted, reason) => {
      if (isPrinted || /cancel/i.test(reason)) resolve(isPrinted)
      else {
        const cause = /enumerate printers/i.test(reason)
          ? 'No printer was found'
          : `The system could not print: ${reason}`
        reject(new InputError(`${cause}. Save it as a PDF, and print that.`))
      }
    })
  })
}

export function printCalls(
  contents: WebContents,
  access: Access,
): Pick<DesktopService, 'savePdf' | 'cancelPdf' | 'print'> {
  let job: AbortController | undefined
  const closing = new AbortController()
  contents.once('destroyed', () => {
    job?.abort()
    closing.abort()
  })
  return {
    savePdf: async ({ path, overwrite, ...printable }) => {
      job = new AbortController()
      const { signal } = job
      const file = await access.resolve(path)
      signal.throwIfAborted()
      const options = { pageSize: printable.paper, preferCSSPageSize: true, printBackground: true }
      return writeChosen(file, overwrite, () =>
        withPaperWindow(printable, signal, (pages) => pages.printToPDF(options)),
      )
    },
    cancelPdf: async () => job?.abort(),
    print: (printable) => withPaperWindow(printable, closing.signal, (pages) => printOn(printable.paper, pages)),
  }
}
