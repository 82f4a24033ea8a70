import type { Project } from '@/core/project/schema'
import { fileName, listNames, plural } from '@/core/text/words'
import { type Bundle, describeOutcome } from '@/formats/export/bundle'
import { type EngineTarget, ownerOf } from '@/formats/export/engines'
import { desktop, files } from '@/host/client'
import { ask, browseFiles, reportingFaults } from '../state/dialogs'
import { useDocument } from '../state/document'
import { notify } from '../state/notices'
import { closeExport } from './dialog-state'
import { rememberPlace } from './places'

export async function chooseFolder(current: string | undefined): Promise<string | undefined> {
  const own = useDocument.getState().file?.path
  const suggested = current ?? (own?.slice(0, -fileName(own).length) || undefined)
  return desktop ? desktop.chooseFolder({ suggested }) : (await browseFiles({ purpose: 'folder' }))[0]
}

export async function exportToFolder(
  target: EngineTarget,
  project: Project,
  bundle: Bundle,
  folder: string,
): Promise<void> {
  await reportingFaults('The export was not finished', async () => {
    const request = { folder, owner: ownerOf(target, project), files: [...bundle.files] }
    let result = await files.writeExport({ ...request, overwrite: false })
    if (!result.isWritten) {
      const answer = await ask({
        title: `Replace ${listNames(result.foreign)}?`,
        message: `No export of this project left ${result.foreign.length > 1 ? 'them as they are' : 'it as it is'} now. Replacing loses what is there.`,
        answers: ['Replace', 'Cancel'],
      })
      if (answer !== 'Replace') return
      result = await files.writeExport({ ...request, overwrite: true })
    }
    await rememberPlace(target, folder)
    closeExport()
    const what = bundle.levels > 0 ? plural(bundle.levels, 'level') : plural(bundle.files.length, 'file')
    notify([`Exported ${what} to ${fileName(folder)}.`, ...describeOutcome({ ...result, foreign: [] })].join(' '))
  })
}
