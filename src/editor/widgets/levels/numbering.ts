import { namesInOrder } from '@/core/numbering/gaps'
import { renameLevels } from '@/core/numbering/rename'
import { updatePacks } from '@/core/project/edits'
import type { Pack } from '@/core/project/schema'
import { plural } from '@/core/text/words'
import { edit, projectOf } from '@/editor/document/document'
import { announceLoss, notify } from '@/editor/document/notices'
import { nameItems } from '@/editor/document/selected'
import { idsOf } from '@/editor/document/selection'

/** In these packs, or in all. */
export function closeGaps(packs?: readonly Pack[]): void {
  const names = namesInOrder(projectOf(), packs)
  edit(`Renumber ${plural(names.size, 'level')}`, renameLevels(names))
  if (names.size > 0) announceLoss(`Renumbered ${plural(names.size, 'level')}`)
  else notify('No numbers are out of order. To number other names, choose Level > Rename many')
}

export function setKeepsNames(packs: readonly Pack[], keepsNames: boolean): void {
  const label = `${keepsNames ? 'Keep the names' : 'Let numbers follow the order'} in ${nameItems(packs, 'pack')}`
  edit(label, updatePacks(idsOf(packs), { keepsNames: keepsNames || undefined }))
}
