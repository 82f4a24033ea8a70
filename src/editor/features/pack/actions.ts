import { difficultyOf, suggestOrder } from '@/core/difficulty/curve'
import { reorderLevels } from '@/core/project/edits'
import type { Level, Pack } from '@/core/project/schema'
import { plural } from '@/core/text/words'
import { edit, projectOf } from '@/editor/document/document'
import { announceLoss, notify } from '@/editor/document/notices'
import { currentPack, nameItems } from '@/editor/document/selected'
import { hasFinalVerdict, proofOf } from '@/editor/solving/solver-state'
import { shownEntries } from '@/editor/widgets/levels/filter'
import { chooseLevels, levelIds } from '@/editor/widgets/levels/picking'

/** Select all reaches just what the table shows. */
export function pickPacksLevels(): void {
  const pack = currentPack()
  const entries = pack && shownEntries()[projectOf().packs.indexOf(pack)]
  chooseLevels(levelIds(entries ?? []))
}

export function applyOrder(pack: Pack, levels: readonly Level[]): void {
  const moved = levels.filter((level, index) => level !== pack.levels[index]).length
  edit(`Reorder "${pack.name}"`, reorderLevels(pack.id, levels))
  if (moved > 0) announceLoss(`Moved ${plural(moved, 'level')}`)
  else notify('The levels are in that order already')
}

export function applySuggestedOrder(): void {
  const pack = currentPack()
  if (!pack) return
  const waiting = pack.levels.filter(
    (level) => !level.draft && !level.keepsPlace && !level.difficultyOverride && !hasFinalVerdict(level),
  )
  const order = suggestOrder(pack.levels, (level) => difficultyOf(level, proofOf(level)), projectOf().gameFlags)
  if (waiting.length === 0) applyOrder(pack, order)
  else notify(`The solver has yet to measure ${nameItems(waiting, 'level')}. Wait for it, or give an override`)
}
