import { fileName, listNames, plural } from '@/core/text/words'
import { type Bundle, describeOutcome } from '@/formats/export/bundle'
import { type EngineTarget, ownerOf } from '@/formats/export/engines'
import { desktop, files } from '@/host/client'
import { ask, browseFiles, reportingFaults } from '../state/dialogs'
import { projectOf, useDocument } from '../state/document'
import { notify } from '../state/notices'
import { closeExport } from './dialog-state'

export async function chooseFolder(current: string | undefined): Promise<string | undefined> {
  const own = useDocument.getState().file?.path
  const suggested = current ?? (own?.slice(0, -fileName(own).length) || undefined)
  return desktop ? desktop.chooseFolder({ suggested }) : (await browseFiles({ purpose: 'folder' }))[0]
}

export async function exportToFolder(target: EngineTarget, bundle: Bundle, folder: string): Promise<void> {
  await reportingFaults('The export was not finished', async () => {
    const request = {
      folder,
      owner: ownerOf(target, projectOf(), useDocument.getState().file?.path),
      files: [...bundle.files],
    }
    let result = await files.writeExport({ ...request, overwrite: false })
    if (!result.isWritten) {
      const answer = await ask({
        title: `Replace ${listNames(result.foreign)}?`,
        message: 'What is there was edited since the last export, or made by something else. Replacing loses it.',
        answers: ['Replace', 'Cancel'],
      })
      if (answer !== 'Replace') return
      result = await files.writeExport({ ...request, overwrite: true })
    }
    closeExport()
    const what = bundle.levels > 0 ? plural(bundle.levels, 'level') : plural(bundle.files.length, 'file')
    notify([`Exported ${what} to ${fileName(folder)}.`, ...describeOutcome({ ...result, foreign: [] })].join(' '))
  })
}
