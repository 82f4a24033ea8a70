import type { Level } from '@/core/project/schema'
import { editLevels } from '@/editor/document/document'
import { nameItems } from '@/editor/document/selected'

export function setKeepsPlace(levels: readonly Level[], keepsPlace: boolean): void {
  editLevels(`${keepsPlace ? 'Pin' : 'Unpin'} ${nameItems(levels, 'level')}`, levels, { keepsPlace })
}
