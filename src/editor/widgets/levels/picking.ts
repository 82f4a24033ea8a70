import { select, showWorkspace, useDocument } from '@/editor/document/document'
import { focusArea } from '@/editor/document/focus'
import { currentPack } from '@/editor/document/selected'
import { selectionOf } from '@/editor/document/selection'
import type { Entry } from './entries'

export function openSelectedLevel(): void {
  showWorkspace('level')
  focusArea('workspace')
}

export const levelIds = (entries: readonly Entry[]): string[] => entries.map(({ level }) => level.id)

/** With none, the open pack is selected. */
export function chooseLevels(ids: readonly string[], current = ids[0]): void {
  const pack = currentPack()
  if (ids.length > 0) select(selectionOf('levels', ids, current))
  else if (pack) select(selectionOf('packs', [pack.id]))
}

/** Selects as a file manager does, among entries in the order in which they are shown. The first id anchors a range. */
export function pickLevel(
  entries: readonly Entry[],
  id: string,
  { shiftKey }: { readonly shiftKey: boolean },
  toggles = false,
): void {
  const { of, ids } = useDocument.getState().selection
  const chosen = of === 'levels' ? ids : []
  const [anchor = id] = chosen
  const [from = -1, to = -1] = [anchor, id].map((each) => entries.findIndex(({ level }) => level.id === each))
  if (shiftKey && from >= 0)
    chooseLevels([...new Set([anchor, ...levelIds(entries.slice(Math.min(from, to), Math.max(from, to) + 1))])], id)
  else if (!toggles) chooseLevels([id])
  else chooseLevels(chosen.includes(id) ? chosen.filter((other) => other !== id) : [id, ...chosen])
}
