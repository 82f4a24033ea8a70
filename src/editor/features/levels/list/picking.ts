import { projectOf, select, useDocument } from '@/editor/document/document'
import { type Row, rowsOf } from '@/editor/document/rows'
import { type Selection, selectionOf } from '@/editor/document/selection'
import { currentFiltering } from '@/editor/widgets/levels/filter'
import { useLevelsView } from '../state'

export function isSelected({ of, ids }: Selection, row: Row): boolean {
  return of === row.of && ids.includes(row.id)
}

/** The packs, or the levels, that have a row in the list. */
export function shownIds(of: Selection['of']): string[] {
  return currentRows().flatMap((row) => (row.of === of ? row.id : []))
}

/** Selects as a file manager does. The first id is the anchor of a range. Packs and levels are never selected together. */
export function pickRow(row: Row, how: 'only' | 'toggle' | 'range'): void {
  const { of, ids } = useDocument.getState().selection
  const others = ids.filter((id) => id !== row.id)
  if (how === 'only' || of !== row.of) select(selectionOf(row.of, [row.id]))
  else if (how === 'range') {
    const peers = shownIds(of)
    const to = peers.indexOf(row.id)
    const from = peers.includes(ids[0] ?? '') ? peers.indexOf(ids[0] ?? '') : to
    const range = peers.slice(Math.min(from, to), Math.max(from, to) + 1)
    select(selectionOf(of, from <= to ? range : range.reverse(), row.id))
  } else if (others.length === ids.length) select(selectionOf(of, [row.id, ...ids]))
  else if (others.length > 0) select(selectionOf(of, others))
}

/** Every row that the list shows of the sort that is selected. */
export function pickAllRows(): void {
  const { of, current } = useDocument.getState().selection
  const ids = shownIds(of)
  if (ids.length > 0) select(selectionOf(of, ids, current))
}

export function pickNeighbourLevel(by: 1 | -1): void {
  const rows = currentRows()
  const { of, current } = useDocument.getState().selection
  const index = rows.findIndex((row) => row.of === of && row.id === current)
  const onward = by > 0 ? rows.slice(index + 1) : rows.slice(0, Math.max(0, index)).reverse()
  const next = onward.find((row) => row.level)
  if (next) pickRow(next, 'only')
}

export function currentRows(): Row[] {
  return rowsOf(projectOf(), currentFiltering(), useLevelsView.getState().collapsedPacks)
}
