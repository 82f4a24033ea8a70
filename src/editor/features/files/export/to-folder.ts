import { contentsOf } from '@/core/releases/export-contents'
import { fileName, listNames, plural } from '@/core/text/words'
import { ask, browseFiles, reportingFaults } from '@/editor/document/dialogs'
import { projectOf, useDocument } from '@/editor/document/document'
import { notify } from '@/editor/document/notices'
import { openOwner, type Place } from '@/editor/io/export-places'
import { type Bundle, describeExportResult, describeForeign } from '@/formats/export/bundle'
import { desktop, files } from '@/host/client'
import { kinds } from '@/kinds/rules'
import { exportDialog } from '../state'

export async function chooseFolder(current: string | undefined): Promise<string | undefined> {
  const own = useDocument.getState().file?.path
  const suggested = current ?? (own?.slice(0, -fileName(own).length) || undefined)
  return desktop ? desktop.chooseFolder({ suggested }) : (await browseFiles({ purpose: 'folder' }))[0]
}

/** `chooseAnother` is for a folder that holds files which are not this project's. True once it is written. */
export async function exportToFolder(
  target: Place,
  bundle: Bundle,
  folder: string,
  chooseAnother: () => Promise<string | undefined>,
): Promise<boolean> {
  const isWritten = await reportingFaults('The export was not finished', async () => {
    const contents = bundle.levels > 0 ? contentsOf(projectOf(), kinds, bundle.leftOut) : undefined
    const request = { folder, owner: openOwner(target), files: [...bundle.files], contents }
    let result = await files.writeExport({ ...request, overwrite: false })
    if (!result.isWritten) {
      const answer = await ask({
        title: `Replace ${listNames(result.foreign.map(({ path }) => path))}?`,
        message: describeForeign(result.foreign).join('\n'),
        answers: ['Replace', 'Use another folder…', 'Cancel'],
      })
      const another = answer === 'Use another folder…' && (await chooseAnother())
      if (another) return exportToFolder(target, bundle, another, chooseAnother)
      if (answer !== 'Replace') return false
      result = await files.writeExport({ ...request, overwrite: true })
    }
    exportDialog.close()
    const what = bundle.levels > 0 ? plural(bundle.levels, 'level') : plural(bundle.files.length, 'file')
    notify([`Exported ${what} to ${fileName(folder)}.`, ...describeExportResult({ ...result, foreign: [] })].join(' '))
    return true
  })
  return isWritten ?? false
}
