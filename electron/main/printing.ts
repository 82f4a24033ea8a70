import type { WebContents } from 'electron'
import { InputError } from '@/core/text/input-error'
import type { DesktopService } from '@/host/contract'
import type { Access } from '../files/access'
import { writeChosen } from '../files/write-chosen'

export function printCalls(contents: WebContents, access: Access): Pick<DesktopService, 'savePdf' | 'print'> {
  return {
    savePdf: async ({ path, overwrite, paper }) =>
      writeChosen(await access.resolve(path), overwrite, () =>
        contents.printToPDF({ pageSize: paper, preferCSSPageSize: true, printBackground: true }),
      ),
    print: ({ paper }) =>
      new Promise((resolve, reject) => {
        contents.print({ pageSize: paper, printBackground: true }, (isPrinted, reason) => {
          if (isPrinted || /cancel/i.test(reason)) resolve()
          else reject(new InputError(`The system could not print: ${reason}. Save it as a PDF, and print that.`))
        })
      }),
  }
}
