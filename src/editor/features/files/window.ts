import { isModified, useDocument } from '@/editor/document/document'
import { notify } from '@/editor/document/notices'
import { currentWorkspace } from '@/editor/feature'
import { isDroppedMap } from '@/editor/io/read'
import { addImageFiles, isImageFile } from '@/editor/widgets/images/adding'
import { desktop } from '@/host/client'
import type { DesktopEvent } from '@/host/contract'
import { commitFields } from '@/ui/fields/typing'
import { importDropped, openFile } from './open'
import { dropRecoveryCopy } from './recovery/recovery-copy'
import { mayLeave } from './save'

/** Images go to the library, whichever workspace is open, unless they come with a map as its tiles. */
async function takeDropped(dropped: readonly File[]): Promise<void> {
  const areImages = await Promise.all(dropped.map(isImageFile))
  const others = dropped.filter((_, at) => !areImages[at])
  if ((await Promise.all(others.map(isDroppedMap))).includes(true)) return importDropped(others, dropped)
  const images = dropped.filter((_, at) => areImages[at])
  if (others.length > 0) await (currentWorkspace()?.dropFiles ?? importDropped)(others)
  if (images.length === 0) return
  if (useDocument.getState().isOpen) await addImageFiles(images)
  else notify('Open or start a project, and then drop its images')
}

/** Takes the files that are dropped on the window or sent to it, and asks before it closes with unsaved edits. */
export function connectWindow(): void {
  window.addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault())
  window.addEventListener('drop', (event) => {
    const dropped = [...(event.dataTransfer?.files ?? [])]
    if (dropped.length === 0) return
    event.preventDefault()
    void takeDropped(dropped)
  })
  if (desktop) desktop.listen(onDesktopEvent)
  else
    window.addEventListener('beforeunload', (event) => {
      commitFields()
      if (isModified()) event.preventDefault()
    })
}

let isClosing = false

async function onDesktopEvent(event: DesktopEvent): Promise<void> {
  if (event.type === 'open-file') await openFile(event.path)
  else if (event.type !== 'command' && !isClosing) {
    isClosing = true
    const mayClose = await mayLeave()
    if (mayClose) await dropRecoveryCopy()
    await desktop?.answerClose(mayClose)
    isClosing = false
  }
}
