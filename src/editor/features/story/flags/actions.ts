import { describeDeletion } from '@/core/story/flag-edits'
import { nameOfEnd, removeWithLinks } from '@/core/story/links'
import { boxOf, waitingFor } from '@/core/story/needs'
import { listNames } from '@/core/text/words'
import { edit, projectOf } from '@/editor/document/document'
import { announceLoss } from '@/editor/document/notices'

export function removeFlag(flag: string): void {
  const project = projectOf()
  const { type, name } = boxOf(project, flag) ?? {}
  const waiting = waitingFor(project, flag).map((end) => `"${nameOfEnd(project, end)}"`)
  const freed = waiting.length > 0 ? `. ${listNames(waiting)} no longer need${waiting.length > 1 ? '' : 's'} it` : ''
  edit(name ? `Delete the ${type} "${name}"` : `Delete the flag ${flag}`, removeWithLinks(flag))
  announceLoss(name ? `Deleted "${name}"${freed}` : describeDeletion(project, flag))
}
