import type { WebContents } from 'electron'
import { InputError } from '@/core/text/input-error'
import type { DesktopService } from '@/host/contract'
import type { Access } from '../files/access'
import { writeChosen } from '../files/write-chosen'
import { pdfOf } from './pdf-window'

export function printCalls(
  contents: WebContents,
  access: Access,
): Pick<DesktopService, 'savePdf' | 'cancelPdf' | 'print'> {
  let job: AbortController | undefined
  contents.once('destroyed', () => job?.abort())
  return {
    savePdf: async ({ path, overwrite, ...pages }) => {
      job = new AbortController()
      const { signal } = job
      const file = await access.resolve(path)
      signal.throwIfAborted()
      return writeChosen(file, overwrite, () => pdfOf(pages, signal))
    },
    cancelPdf: async () => job?.abort(),
    print: ({ paper }) =>
      new Promise((resolve, reject) => {
        contents.print({ pageSize: paper, printBackground: true }, (isPrinted, reason) => {
          if (isPrinted || /cancel/i.test(reason)) resolve(isPrinted)
          else reject(new InputError(`The system could not print: ${reason}. Save it as a PDF, and print that.`))
        })
      }),
  }
}
